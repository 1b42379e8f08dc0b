/* Copies a list while a hook replaces some of its operations. */
#include "draw/map.h"

#include "draw/links.h"

static PnpList *map_list(PnpMapper *mapper, PnpList *list, PnpOpSite site, PnpRect area);

/* These return whether what they added differs from the site's operation. */
static gboolean map_group(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    const PnpGroup *group = &site->op->group;
    PnpOpSite inside = {.outer = site,
                        .matrix = pnp_matrix_then(group->matrix, site->matrix),
                        .opacity = site->opacity * group->opacity};
    g_autoptr(PnpList) inner = map_list(mapper, group->list, inside, site->bounds);
    if (mapper->leave != NULL)
        mapper->leave(mapper, site);

    PnpOp copy = *site->op;
    copy.group.list = inner;
    pnp_list_add_op(out, &copy);
    return inner != group->list;
}

static gboolean map_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    if (mapper->replace(mapper, site, out))
        return TRUE;

    switch (site->op->kind) {
    case PNP_OP_PATH:
    case PNP_OP_GLYPHS:
    case PNP_OP_IMAGE:
        pnp_list_add_op(out, site->op);
        break;
    case PNP_OP_GROUP:
        return map_group(mapper, site, out);
    }
    return FALSE;
}

static PnpList *map_list(PnpMapper *mapper, PnpList *list, PnpOpSite site, PnpRect area)
{
    g_autoptr(PnpList) out = pnp_list_new();
    gboolean changed = FALSE;
    site.list = list;

    for (site.op = list->first; site.op != NULL; site.op = site.op->next) {
        PnpRect bounds = pnp_matrix_rect(site.matrix, site.op->bounds);
        if (!pnp_rect_overlaps(bounds, area)) {
            changed |= mapper->drop_hidden;
            continue;
        }
        site.bounds = pnp_rect_intersect(bounds, area);
        changed |= map_op(mapper, &site, out);
    }

    pnp_list_copy_links(out, list);
    if (mapper->unshare)
        return g_steal_pointer(&out);
    if (!changed)
        return pnp_list_ref(list);
    if (list->shared_id != 0)
        pnp_list_share(out);
    return g_steal_pointer(&out);
}

PnpList *pnp_list_map(PnpMapper *mapper, PnpList *list, PnpRect area)
{
    return map_list(mapper, list, (PnpOpSite){.matrix = PNP_IDENTITY, .opacity = 1}, area);
}

gboolean pnp_list_add_recolored(PnpList *out, const PnpOp *op, PnpRecolor recolor, gpointer data)
{
    PnpOp copy = *op;
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&copy, colors))
        return FALSE;

    gboolean changed = recolor(colors[0], data);
    changed |= recolor(colors[1], data);

    PnpGradient gradient;
    g_autofree PnpStop *stops = NULL;
    if (pnp_op_get_gradient(op) != NULL) {
        gradient = *pnp_op_get_gradient(op);
        stops = g_memdup2(gradient.stops, sizeof *stops * gradient.stop_count);
        for (int i = 0; i < gradient.stop_count; i++)
            changed |= recolor(&stops[i].color, data);
        gradient.stops = stops;
        copy.shape.fill.gradient = &gradient;
    }

    if (changed)
        pnp_list_add_op(out, &copy);
    return changed;
}

typedef struct {
    PnpMapper mapper;
    PnpRect window;
} Cropping;

/* What lies wholly inside is not entered, so it stays shared. */
static gboolean keep_whole(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    PnpRect bounds = pnp_matrix_rect(site->matrix, site->op->bounds);
    if (!pnp_rect_contains(((const Cropping *)mapper)->window, bounds))
        return FALSE;

    pnp_list_add_op(out, site->op);
    return TRUE;
}

PnpList *pnp_list_crop(PnpList *list, PnpRect window)
{
    Cropping cropping = {{.replace = keep_whole, .unshare = TRUE}, window};
    return pnp_list_map(&cropping.mapper, list, window);
}

void pnp_list_add_cropped(PnpList *list, PnpList *inner, PnpMatrix matrix, PnpRect window)
{
    g_autoptr(PnpList) kept = pnp_list_crop(inner, window);
    pnp_list_add_clipped(list, kept, matrix, window);
}
