/* Tells a rulebook's text block by block, so that neither the Markdown's line ends nor the names of files
 * count. */
#include "kinds/rulebook/galley.h"

static const char *name_block(PnpBlockKind kind)
{
    switch (kind) {
    case PNP_BLOCK_DOCUMENT:
        return "document";
    case PNP_BLOCK_PARAGRAPH:
        return "paragraph";
    case PNP_BLOCK_HEADING:
        return "heading";
    case PNP_BLOCK_CODE:
        return "code";
    case PNP_BLOCK_RULE:
        return "rule";
    case PNP_BLOCK_QUOTE:
        return "quote";
    case PNP_BLOCK_BULLETS:
        return "bullets";
    case PNP_BLOCK_NUMBERS:
        return "numbers";
    case PNP_BLOCK_ITEM:
        return "item";
    case PNP_BLOCK_TABLE:
        return "table";
    case PNP_BLOCK_ROW:
        return "row";
    case PNP_BLOCK_CELL:
        return "cell";
    case PNP_BLOCK_FIGURES:
        return "figures";
    case PNP_BLOCK_FIGURE:
        return "figure";
    case PNP_BLOCK_INSET:
        return "inset";
    case PNP_BLOCK_PAGE_BREAK:
        return "page break";
    }
    return "";
}

static void tell_align(PnpAlign align, PnpDescription *description)
{
    if (align == PNP_ALIGN_LEFT)
        pnp_describe_word(description, "left");
    if (align == PNP_ALIGN_CENTER)
        pnp_describe_word(description, "center");
    if (align == PNP_ALIGN_RIGHT)
        pnp_describe_word(description, "right");
}

/* Only what is printed of it: where a link leads on a screen is no reason to print again. */
static void tell_references(const PnpGalley *galley, const PnpBlock *block, PnpDescription *description)
{
    if (block->target_number > 0 && !galley->look.plain_references)
        pnp_describe_measure(description, "target", block->target_number);

    for (guint i = 0; block->links != NULL && i < block->links->len; i++) {
        const PnpBlockLink *link = &g_array_index(block->links, PnpBlockLink, i);
        if (!pnp_book_prints_page(&galley->look, block, link))
            continue;

        pnp_describe_measure(description, "reference", link->target->target_number);
        pnp_describe_number(description, link->start);
        pnp_describe_number(description, link->end);
        pnp_wording_describe(galley->definition->wording, "rulebook.page", description);
    }
}

static void tell_block(const PnpGalley *galley, const PnpBlock *block, PnpDescription *description)
{
    pnp_describe_measure(description, name_block(block->kind), block->number);
    tell_align(block->align, description);
    if (block->loose)
        pnp_describe_word(description, "loose");
    if (block->label != NULL)
        pnp_describe_word(description, block->label);
    if (block->title != NULL)
        pnp_describe_word(description, block->title);
    if (block->shares_paragraph && pnp_figures_get_side(block) != PNP_ALIGN_START)
        pnp_describe_word(description, "beside its paragraph");
    tell_references(galley, block, description);

    PnpTextStyle style = {
        .font = galley->look.font, .hyphenate = galley->look.hyphenate, .language = galley->look.language};
    if (block->rich.text != NULL && block->rich.text->len > 0)
        pnp_rich_describe(galley->definition->fonts, &block->rich, &style, description);

    for (guint i = 0; block->children != NULL && i < block->children->len; i++)
        tell_block(galley, pnp_block_child(block, i), description);
    pnp_describe_word(description, "end of block");
}

void pnp_galley_describe(const PnpGalley *galley, const PnpBlock *document, PnpDescription *description)
{
    const PnpFonts *fonts = galley->definition->fonts;
    pnp_fonts_describe(fonts, galley->look.font, description);
    pnp_fonts_describe(fonts, galley->look.heading_font, description);
    pnp_fonts_describe_replacements(fonts, description);

    tell_block(galley, document, description);
    pnp_figures_describe(galley->figures, description);
}
