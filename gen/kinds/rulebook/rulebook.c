/* The kind "rulebook", and the ways to one: a definition, a Markdown file, or Markdown in memory. */
#include "kinds/rulebook/rulebook.h"

#include "kinds/rulebook/book.h"
#include "kinds/rulebook/source.h"

static PnpPart *make_rulebook(PnpDefinition *definition, PnpBookKeys *given, const PnpSource *source)
{
    if (source == NULL)
        return NULL;

    PnpContext *context = definition->context;
    int errors = pnp_diags_count(context->diags, PNP_ERROR);
    PnpPlace place = {context->diags, {source, 0, 0}, NULL};
    if (definition->load.as_figure) {
        pnp_error(place, "bad-figure", "a figure is a card, a board, a box, a diagram or a picture",
                  "a rulebook cannot be a figure in a rulebook");
        return NULL;
    }

    PnpBookLayout layout;
    if (!pnp_book_plan_layout(definition, given, &layout))
        return NULL;

    PnpMarkdownInput input = {source, definition, context->diags};
    PnpBlock *document = pnp_markdown_parse(&input);
    if (document == NULL)
        return NULL;
    if (document->children->len == 0)
        pnp_error(place, "empty-rulebook", "start it with a title, such as '# Rules'",
                  "there is no text to print");

    g_autoptr(PnpPart) part = pnp_book_new(definition, &pnp_rulebook_kind, given, &layout, document);
    return pnp_diags_count(context->diags, PNP_ERROR) > errors ? NULL : g_steal_pointer(&part);
}

static PnpPart *load_rulebook(PnpDefinition *definition)
{
    PnpBookKeys given;
    if (!pnp_book_choose_keys(definition, &given))
        return NULL;

    PnpPlace place = pnp_reader_place(&definition->reader, pnp_node_get(definition->root, "source"));
    const PnpSource *source = pnp_rulebook_read_source(definition, given.source, place, &given.untranslated);
    return make_rulebook(definition, &given, source);
}

static gboolean load_parts(PnpDefinition *definition, GPtrArray *parts)
{
    return pnp_parts_add(parts, load_rulebook(definition));
}

const PnpKind pnp_rulebook_kind = {
    .name = "rulebook",
    .keys = &pnp_book_keys,
    .load = load_parts,
    .pieces = PNP_PIECES_PAGES,
    .planner = PNP_PLANNER_LEAVES,
    .stock = PNP_STOCK_PAPER,
};

/* A definition for Markdown that has none; its `source` is not read. */
static PnpDefinition *define(const PnpLoad *load, const char *path, const char *look)
{
    g_autofree char *text = g_strconcat("pnpgen: 1\nkind: rulebook\nsource: .\n", look, NULL);
    return pnp_definition_from_text(load, path, path, text);
}

PnpPart *pnp_rulebook_load_markdown(const PnpLoad *load, const char *path, PnpPlace place)
{
    PnpDefinition *definition = define(load, path, "");
    PnpBookKeys given;
    if (definition == NULL || !pnp_book_read_keys(definition, load->booklet, &given))
        return NULL;

    const PnpSource *source = pnp_rulebook_read_source(definition, path, place, &given.untranslated);
    PnpPart *part = make_rulebook(definition, &given, source);
    if (part != NULL)
        part->span = (PnpSpan){source, 0, 0};
    return part;
}

PnpPart *pnp_rulebook_from_definition(PnpDefinition *definition, const char *markdown)
{
    PnpBookKeys given;
    if (definition == NULL || !pnp_book_read_keys(definition, FALSE, &given))
        return NULL;
    return make_rulebook(definition, &given, pnp_rulebook_make_source(definition, markdown));
}

PnpPart *pnp_rulebook_from_text(const PnpLoad *load, const char *path, const char *look, const char *markdown)
{
    return pnp_rulebook_from_definition(define(load, path, look), markdown);
}
