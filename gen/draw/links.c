/* Adds links to lists, and finds them again on a page. */
#include "draw/links.h"

void pnp_list_add_link(PnpList *list, const PnpLink *link)
{
    if (pnp_rect_is_none(link->box))
        return;

    PnpLink *copy = pnp_arena_copy(&list->arena, link, sizeof *link);
    if (link->address != NULL)
        copy->address = pnp_arena_strdup(&list->arena, link->address);
    if (link->source.data != NULL)
        copy->source.data = pnp_arena_copy(&list->arena, link->source.data, link->source.length);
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

static void visit_links(const PnpList *list, PnpOpState state, PnpLinkVisitor visit, gpointer data)
{
    g_autoptr(GSList) links = list_own_links(list);
    for (const GSList *at = links; at != NULL; at = at->next)
        visit(at->data, &state, data);

    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        if (op->kind == PNP_OP_GROUP && op->group.list->has_links && !op->group.checked &&
            !pnp_op_is_shadow(op))
            visit_links(op->group.list, pnp_op_state_enter(state, &op->group), visit, data);
}

void pnp_list_visit_links(const PnpList *list, PnpLinkVisitor visit, gpointer data)
{
    visit_links(list, PNP_OUTERMOST_STATE, visit, data);
}

static void collect(const PnpLink *own, const PnpOpState *state, gpointer found)
{
    PnpLink link = *own;
    link.box = pnp_rect_intersect(pnp_matrix_rect(state->matrix, link.box), state->clip);
    if (link.kind == PNP_LINK_TO_SOURCE || pnp_rect_is_none(link.box))
        return;

    link.address = g_strdup(link.address);
    link.earlier = NULL;
    g_array_append_val(found, link);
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
    pnp_list_visit_links(list, collect, found);
    return found;
}
