/* Adds links to lists, and finds them again on a page. */
#include "draw/links.h"

void pnp_list_add_link(PnpList *list, const PnpLink *link)
{
    if (pnp_rect_is_none(link->box))
        return;

    PnpLink *copy = pnp_arena_copy(&list->arena, link, sizeof *link);
    if (link->address != NULL)
        copy->address = pnp_arena_strdup(&list->arena, link->address);
    copy->earlier = list->last_link;
    list->last_link = copy;
    list->has_links = TRUE;
}

/* Returns: (transfer container): in the order in which they were added. */
static GSList *list_own_links(const PnpList *list)
{
    GSList *links = NULL;
    for (const PnpLink *link = list->last_link; link != NULL; link = link->earlier)
        links = g_slist_prepend(links, (gpointer)link);
    return links;
}

void pnp_list_copy_links(PnpList *list, const PnpList *from)
{
    g_autoptr(GSList) links = list_own_links(from);
    for (const GSList *at = links; at != NULL; at = at->next)
        pnp_list_add_link(list, at->data);
}

static void collect(const PnpList *list, PnpOpState state, GArray *found)
{
    g_autoptr(GSList) links = list_own_links(list);
    for (const GSList *at = links; at != NULL; at = at->next) {
        PnpLink link = *(const PnpLink *)at->data;
        link.box = pnp_rect_intersect(pnp_matrix_rect(state.matrix, link.box), state.clip);
        if (pnp_rect_is_none(link.box))
            continue;

        link.address = g_strdup(link.address);
        link.earlier = NULL;
        g_array_append_val(found, link);
    }

    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        if (op->kind == PNP_OP_GROUP && op->group.list->has_links && !op->group.checked)
            collect(op->group.list, pnp_op_state_enter(state, &op->group), found);
}

static void clear_link(gpointer link)
{
    g_free((char *)((PnpLink *)link)->address);
}

GArray *pnp_list_collect_links(const PnpList *list)
{
    if (!list->has_links)
        return NULL;

    GArray *found = g_array_new(FALSE, FALSE, sizeof(PnpLink));
    g_array_set_clear_func(found, clear_link);
    collect(list, PNP_OUTERMOST_STATE, found);
    return found;
}
