/* Sets a kit's Markdown in galleys, which the look keeps, since drawings point into them. */
#include "job/kit/prose.h"

#include "job/kit/bands.h"
#include "kinds/rulebook/faces.h"
#include "kinds/rulebook/pages.h"
#include "kinds/rulebook/source.h"

#include <string.h>

typedef struct {
    PnpGalley galley;
    PnpBlock *document; /* may be NULL */
} Prose;

static void free_prose(gpointer data)
{
    Prose *prose = data;
    pnp_galley_clear(&prose->galley);
    if (prose->document != NULL)
        pnp_block_free(prose->document);
    g_free(prose);
}

static Prose *start_prose(PnpKitLook *look, double ems)
{
    PnpBookLook book = look->book;
    book.size *= ems;
    book.plain_references = TRUE; /* these pages have no numbers */

    Prose *prose = g_new0(Prose, 1);
    pnp_galley_init(&prose->galley, look->definition, &book, (PnpSize){look->area.width, look->area.height});
    g_ptr_array_set_free_func(look->kept, free_prose);
    g_ptr_array_add(look->kept, prose);
    return prose;
}

static PnpBlock *parse(PnpKitLook *look, const char *markdown)
{
    const PnpDefinition *definition = look->definition;
    PnpMarkdownInput input = {pnp_rulebook_make_source(definition, markdown), definition, look->place.diags};
    return pnp_markdown_parse(&input);
}

static void add_page(const PnpGalley *galley, const PnpBookPage *page, double top, GArray *bands)
{
    g_autoptr(PnpList) drawn = pnp_list_new();
    pnp_book_draw_page(galley, page, drawn);

    double bottom = top;
    for (guint i = 0; i < page->placements->len; i++) {
        const PnpPlacement *placement = &g_array_index(page->placements, PnpPlacement, i);
        const PnpStrip *strip = pnp_galley_strip(galley, placement->strip);
        bottom = MAX(bottom, placement->at.y + strip->height + pnp_galley_panel_padding(galley, strip));
    }

    PnpKitBand band = {pnp_list_new(), bottom - top, .space = 0.8 * galley->look.size};
    pnp_list_place(band.list, drawn, pnp_matrix_translate(0, -top));
    pnp_kit_bands_add(bands, band);
}

void pnp_kit_add_prose(PnpKitLook *look, GArray *bands, const char *markdown, double ems, double room)
{
    Prose *prose = start_prose(look, ems);
    PnpGalley *galley = &prose->galley;
    prose->document = parse(look, markdown);
    if (prose->document == NULL || prose->document->children->len == 0)
        return;

    pnp_galley_draw_insets(galley, prose->document);
    pnp_galley_add_document(galley, prose->document, 0);

    PnpBookLayout layout = {.area = pnp_rect_of_size(galley->column), .columns = 1};
    double top = CLAMP(layout.area.height - room, 0, layout.area.height);
    g_autoptr(GArray) pages = pnp_book_pages_new();
    pnp_book_paginate(galley, &layout, 0, top, pages);
    pnp_galley_number_contents(galley);

    for (guint i = 0; i < pages->len; i++)
        add_page(galley, &g_array_index(pages, PnpBookPage, i), i == 0 ? top : 0, bands);
}

PnpSketch pnp_kit_draw_own_picture(PnpKitLook *look, PnpDescription *description)
{
    PnpBlock *block = pnp_arena_new(&look->arena, PnpBlock, 1);
    block->kind = PNP_BLOCK_FIGURE;
    block->span = pnp_node_get(look->definition->root, "picture")->span;
    block->target = pnp_arena_strdup(&look->arena, look->kit->picture);

    PnpGalley *galley = &start_prose(look, 1)->galley;
    const PnpFigureFace *face = pnp_galley_get_face(galley, block);
    PnpSketch drawing = {pnp_list_ref(face->list), face->size};
    if (description != NULL)
        pnp_figures_describe(galley->figures, description);
    return drawing;
}
