/* What the sorts of entry in `place` share: sizes, pens, words, and adding a finished thing. */
#include "kinds/diagram/entry.h"

#include "part/fonts.h"
#include "part/preflight.h"

#include <math.h>

/* Stones and marks at a point are as large as on a cell of this side. */
#define POINT_CELL (15 * PNP_MM)

double pnp_entry_side(PnpSize cell)
{
    return cell.width > 0 ? MIN(cell.width, cell.height) : POINT_CELL;
}

PnpColor pnp_entry_color(const PnpPlaceEntry *entry, PnpColor usual)
{
    return entry->color.alpha > 0 ? entry->color : usual;
}

PnpMarkPen pnp_entry_pen(const PnpPlaceEntry *entry, guint32 color, double width)
{
    if (entry->stroke_width > 0)
        width = entry->stroke_width;
    return (PnpMarkPen){
        .color = pnp_entry_color(entry, pnp_color_hex(color)), .width = width, .halo = width / 4};
}

gboolean pnp_entry_refuse(const PnpEntryPlacing *placing, const char *code, const char *hint,
                          const char *message)
{
    pnp_error(pnp_reader_place(&placing->ground->reader, placing->node), code, hint, "%s", message);
    return FALSE;
}

gboolean pnp_entry_draw_words(const PnpEntryPlacing *placing, const PnpNode *value, PnpTextStyle style,
                              double room, PnpList *list)
{
    const PnpGround *ground = placing->ground;
    const PnpPlaceEntry *entry = &placing->entry;
    const char *words = pnp_read_prose(&ground->reader, value);
    if (words == NULL)
        return FALSE;

    if (entry->font_size > 0)
        style.size = entry->font_size;
    style.font = pnp_read_font(&ground->reader, pnp_node_get(placing->node, "font"));
    style.weight = 700;
    style.align = PNP_ALIGN_CENTER;
    style.valign = PNP_VALIGN_MIDDLE;
    style.language = ground->definition->language;

    g_autoptr(PnpText) text =
        pnp_text_new(ground->definition->fonts, words, &style, (PnpSize){INFINITY, INFINITY},
                     pnp_reader_place(&ground->reader, value));
    PnpSize extent = pnp_text_get_metrics(text)->extent;
    double zoom = entry->font_size == 0 && extent.width > room ? room / extent.width : 1;
    if (entry->font_size == 0)
        zoom = MAX(zoom, ground->label_size / style.size);

    g_autoptr(PnpList) upright = pnp_list_new();
    if (entry->font_size == 0) /* the size is our choice, not a flaw of the definition */
        upright->origin = &pnp_unchecked_origin;
    pnp_text_draw(text, upright,
                  (PnpRect){-extent.width / 2, -extent.height / 2, extent.width, extent.height});
    pnp_list_place(
        list, upright,
        pnp_matrix_then(pnp_matrix_scale(zoom, zoom), pnp_matrix_rotate(entry->rotate, (PnpPoint){0, 0})));
    return TRUE;
}

gboolean pnp_entry_add(const PnpEntryPlacing *placing, PnpList *thing, PnpPoint at, PnpList *list)
{
    const PnpGround *ground = placing->ground;
    PnpMatrix matrix = pnp_matrix_translate(at.x + placing->entry.offset.x, at.y + placing->entry.offset.y);

    PnpRect ink = pnp_matrix_rect(matrix, thing->bounds);
    double rim = 0.1 * MIN(ink.width, ink.height); /* halos and outlines may be lost */
    if (!ground->cropped && thing->first != NULL && !pnp_rect_contains(pnp_rect_grow(ground->page, rim), ink))
        pnp_warning(pnp_reader_place(&ground->reader, placing->node), "outside-diagram",
                    "move it, or make room with 'margin'", "this reaches past the edge of the diagram");

    pnp_list_place(list, thing, matrix);
    return pnp_diagram_check_weight(&ground->reader, placing->node, list->weight);
}
