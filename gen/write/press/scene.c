/* Looks at the paint of one operation, and rebuilds the page round it. */
#include "write/press/scene.h"

#include "art/bitmap/image.h"

static gboolean is_sheer(PnpColor color)
{
    return color.alpha > 0 && color.alpha < 1;
}

static gboolean is_sheer_fill(const PnpFill *fill)
{
    if (fill->gradient == NULL)
        return is_sheer(fill->color);
    return !pnp_gradient_is_opaque(fill->gradient);
}

gboolean pnp_press_is_transparent(const PnpOp *op)
{
    switch (op->kind) {
    case PNP_OP_PATH:
        return is_sheer_fill(&op->shape.fill) || is_sheer(op->shape.stroke.color);
    case PNP_OP_GLYPHS:
        return is_sheer(op->run.color) || is_sheer(op->run.outline_color);
    case PNP_OP_IMAGE:
        return op->picture.image->has_alpha;
    case PNP_OP_GROUP:
        return op->group.opacity < 1;
    }
    return FALSE;
}

gboolean pnp_press_has_one_plain_color(PnpOp op)
{
    PnpColor *colors[2];
    return pnp_op_find_colors(&op, colors) && pnp_op_get_gradient(&op) == NULL &&
           (colors[0]->alpha <= 0 || colors[1]->alpha <= 0) && colors[0]->space != PNP_SPOT &&
           colors[1]->space != PNP_SPOT;
}

void pnp_press_add_opaque(PnpList *list, PnpGroup group, PnpList *inner)
{
    group.list = inner;
    group.opacity = 1;
    pnp_list_add_group(list, &group);
}

/* Adds what comes before the site's operation in its list, and reaches @area of the page. */
static void add_earlier(PnpList *list, const PnpOpSite *site, PnpRect area)
{
    const PnpRect inside = pnp_matrix_rect(pnp_matrix_invert(site->matrix), area);
    for (const PnpOp *op = site->list->first; op != site->op; op = op->next) {
        if (pnp_rect_overlaps(op->bounds, inside))
            pnp_list_add_op(list, op);
    }
}

PnpList *pnp_press_put_on_page(const PnpOpSite *site, PnpList *top, PnpRect area)
{
    for (const PnpOpSite *level = site; level != NULL; level = level->outer) {
        PnpList *list = pnp_list_new();
        if (!pnp_rect_is_none(area))
            add_earlier(list, level, area);
        if (level == site)
            pnp_list_place(list, top, PNP_IDENTITY);
        else
            pnp_press_add_opaque(list, level->op->group, top);

        pnp_list_unref(top);
        top = list;
    }
    return top;
}

PnpList *pnp_press_list_of(const PnpOp *op)
{
    PnpList *list = pnp_list_new();
    pnp_list_add_op(list, op);
    return list;
}
