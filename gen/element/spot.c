/* Puts spots into lists as links, and finds them again on a face. */
#include "element/spot.h"

#include "draw/links.h"

#include <string.h>

static PnpRect find_own_room(const PnpInstance *instance, PnpRect room)
{
    const PnpFrame *frame = &instance->frame;
    gboolean is_settled = frame->nested || frame->canvas->is_cell || instance->keys->cell != NULL ||
                          instance->element->origin_beyond_cut > 0;
    return is_settled ? room : pnp_rect_grow(room, frame->definition->origin_beyond_cut);
}

void pnp_list_add_spot(PnpList *list, const PnpInstance *instance, PnpSpot spot, const PnpOp *before)
{
    spot.definition = instance->frame.definition;
    spot.element = instance->element->lasting;
    spot.group = instance->frame.group;
    spot.own_room = find_own_room(instance, spot.room);
    spot.whole = instance->whole;
    spot.offset = instance->keys->offset;
    spot.rotate = instance->keys->rotate;
    spot.flows = instance->flows;
    spot.grows = instance->flows && instance->keys->grow > 0;
    spot.has_cells = instance->frame.canvas->find_cell != NULL;

    spot.ink = PNP_NO_RECT;
    for (const PnpOp *op = before != NULL ? before->next : list->first; op != NULL; op = op->next)
        if (op->origin != &pnp_guide_origin)
            spot.ink = pnp_rect_union(spot.ink, op->bounds);

    PnpBytes source = {(const char *)&spot, sizeof spot};
    pnp_list_add_link(list, &(PnpLink){.kind = PNP_LINK_TO_SOURCE, .box = spot.box, .source = source});
}

static void collect(const PnpLink *link, const PnpOpState *state, gpointer spots)
{
    if (link->kind != PNP_LINK_TO_SOURCE)
        return;

    PnpSpot spot;
    memcpy(&spot, link->source.data, sizeof spot);
    spot.matrix = pnp_matrix_then(spot.matrix, state->matrix);
    spot.ink = pnp_rect_intersect(pnp_matrix_rect(state->matrix, spot.ink), state->clip);
    g_array_append_val(spots, spot);
}

static int compare(gconstpointer first, gconstpointer second)
{
    const PnpSpot *a = first, *b = second;
    return a->element->number - b->element->number;
}

GArray *pnp_list_collect_spots(const PnpList *face)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(PnpSpot));
    pnp_list_visit_links(face, collect, spots);
    g_array_sort(spots, compare);
    return spots;
}
