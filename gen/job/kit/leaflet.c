/* Makes a part of a kit's first page and guide, so that they are checked and planned like a rulebook. */
#include "job/kit/leaflet.h"

#include "job/kit/cover.h"
#include "job/kit/guide.h"

#define PAGE_SAFE (3 * PNP_MM)
#define SMALLEST_AREA 8 /* ems */

static const PnpKind leaflet_kind = {
    .name = "kit", .pieces = PNP_PIECES_PAGES, .planner = PNP_PLANNER_LEAVES};

typedef struct {
    PnpPart part;
    PnpKitLook *look;
    GPtrArray *pages; /* PnpList */
} Leaflet;

static PnpList *draw_page(const PnpPart *part, int piece, PnpSide side G_GNUC_UNUSED)
{
    return pnp_list_ref(((const Leaflet *)part)->pages->pdata[piece]);
}

static void clear_leaflet(PnpPart *part)
{
    Leaflet *leaflet = (Leaflet *)part;
    g_ptr_array_unref(leaflet->pages);
    pnp_kit_look_free(leaflet->look);
}

static Leaflet *start_leaflet(PnpKitLook *look)
{
    PnpPart *part = pnp_definition_new_part(look->definition, sizeof(Leaflet), &leaflet_kind);
    part->draw = draw_page;
    part->clear = clear_leaflet;
    part->size = look->page;
    part->bleed = look->kit->header != NULL ? PNP_KIT_HEADER_BLEED : 0;
    part->safe = PAGE_SAFE;
    pnp_die_set_rect(&part->die, part->size, 0);

    Leaflet *leaflet = (Leaflet *)part;
    leaflet->look = look;
    leaflet->pages = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_list_unref);
    return leaflet;
}

static void add_pieces(Leaflet *leaflet, guint first_of_guide)
{
    PnpPart *part = &leaflet->part;
    part->piece_count = (int)leaflet->pages->len;
    part->pieces = pnp_arena_new(&part->arena, PnpPiece, part->piece_count);
    for (int i = 0; i < part->piece_count; i++)
        part->pieces[i] = (PnpPiece){.name = pnp_arena_printf(&part->arena, "page %d", i + 1), .copies = 1};
    part->pieces[first_of_guide].bookmark = pnp_kit_say(leaflet->look, "guide.title");
}

PnpPart *pnp_kit_leaflet_new(PnpRun *run, const PnpKit *kit, const PnpKitIndex *index,
                             const PnpSheetOptions *binding, int leaflet_sheets, double slack)
{
    int errors = pnp_diags_count(run->diags, PNP_ERROR);
    PnpKitLook *look = pnp_kit_look_new(run, kit, binding);
    look->area.height -= slack;
    Leaflet *leaflet = start_leaflet(look);
    g_autoptr(PnpPart) part = &leaflet->part;

    if (MIN(look->area.width, look->area.height) < SMALLEST_AREA * look->book.size) {
        pnp_error(look->place, "page-too-small", "use larger paper, or a smaller --margin",
                  "a page of %s x %s mm leaves too little room for the kit's first page",
                  pnp_mm(look->page.width).text, pnp_mm(look->page.height).text);
        return NULL;
    }

    /* A file of backs has a leaflet only to say that there are none. */
    if (binding->pages != PNP_PAGES_BACKS)
        pnp_kit_draw_cover(look, index, leaflet_sheets, leaflet->pages);
    guint first_of_guide = leaflet->pages->len;
    pnp_kit_draw_guide(look, index, binding, leaflet->pages);

    add_pieces(leaflet, first_of_guide);
    return pnp_diags_count(run->diags, PNP_ERROR) > errors ? NULL : g_steal_pointer(&part);
}
