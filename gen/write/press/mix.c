/* Finds the one colour that lies under a transparent thing, and mixes the two. */
#include "write/press/mix.h"

#include "write/press/edges.h"
#include "write/press/scene.h"

typedef struct {
    const PnpSeparator *separator;
    PnpBlending blending;
} Mixer;

static PnpColor mix(const Mixer *mixer, PnpColor ground, PnpColor color)
{
    if (mixer->blending == PNP_BLEND_INKS || ground.space != PNP_RGB || color.space != PNP_RGB) {
        ground = pnp_separator_convert(mixer->separator, ground);
        color = pnp_separator_convert(mixer->separator, color);
    }
    for (int i = 0; i < 4; i++)
        ground.value[i] += (color.value[i] - ground.value[i]) * color.alpha;
    return ground;
}

/* Whether the inside of @path holds all of @area. */
static gboolean covers(const PnpPath *path, PnpMatrix matrix, PnpRect area)
{
    g_autoptr(GArray) edges = pnp_press_edge_boxes(path, matrix, 0, TRUE);
    for (guint i = 0; i < edges->len; i++) {
        if (pnp_rect_overlaps(g_array_index(edges, PnpRect, i), area))
            return FALSE;
    }
    return pnp_path_contains(path, pnp_matrix_point(pnp_matrix_invert(matrix), pnp_rect_center(area)));
}

/* Paints @list over @ground, the one colour of @area; it is no colour while there are several. */
static void paint_flat(const Mixer *mixer, const PnpList *list, PnpMatrix matrix, PnpRect area,
                       PnpColor *ground);

static void paint_flat_shape(const Mixer *mixer, const PnpOp *op, PnpMatrix matrix, PnpRect area,
                             PnpColor *ground)
{
    const PnpFill *fill = &op->shape.fill;
    if (fill->gradient != NULL || fill->color.alpha > 0) {
        if (fill->gradient != NULL || fill->even_odd || fill->color.overprint ||
            fill->color.space == PNP_SPOT || !covers(&op->shape.path, matrix, area))
            *ground = PNP_NO_COLOR;
        else
            *ground = fill->color.alpha >= 1 ? fill->color : mix(mixer, *ground, fill->color);
    }

    if (op->shape.stroke.color.alpha <= 0)
        return;
    g_autoptr(GArray) boxes = pnp_press_stroke_boxes(&(PnpOpSite){.op = op, .matrix = matrix});
    for (guint i = 0; i < boxes->len; i++) {
        if (pnp_rect_overlaps(g_array_index(boxes, PnpRect, i), area))
            *ground = PNP_NO_COLOR;
    }
}

static void paint_flat_group(const Mixer *mixer, const PnpGroup *group, PnpMatrix matrix, PnpRect area,
                             PnpColor *ground)
{
    const PnpMatrix inner = pnp_matrix_then(group->matrix, matrix);
    if (group->opacity >= 1 && (group->clip == NULL || covers(group->clip, inner, area)))
        paint_flat(mixer, group->list, inner, area, ground);
    else
        *ground = PNP_NO_COLOR;
}

static void paint_flat(const Mixer *mixer, const PnpList *list, PnpMatrix matrix, PnpRect area,
                       PnpColor *ground)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        if (!pnp_rect_overlaps(pnp_matrix_rect(matrix, op->bounds), area))
            continue;

        switch (op->kind) {
        case PNP_OP_PATH:
            paint_flat_shape(mixer, op, matrix, area, ground);
            break;
        case PNP_OP_GLYPHS:
        case PNP_OP_IMAGE:
            *ground = PNP_NO_COLOR;
            break;
        case PNP_OP_GROUP:
            paint_flat_group(mixer, &op->group, matrix, area, ground);
            break;
        }
    }
}

gboolean pnp_press_add_mixed(const PnpSeparator *separator, PnpBlending blending, const PnpOpSite *site,
                             PnpList *out)
{
    PnpOp op = *site->op;
    PnpColor *colors[2];
    if (!pnp_press_has_one_plain_color(op) || !pnp_op_find_colors(&op, colors))
        return FALSE;

    const Mixer mixer = {separator, blending};
    g_autoptr(PnpList) beneath = pnp_press_put_on_page(site, pnp_list_new(), site->bounds);
    PnpColor ground = PNP_WHITE;
    paint_flat(&mixer, beneath, PNP_IDENTITY, site->bounds, &ground);
    if (ground.alpha <= 0)
        return FALSE;

    PnpColor *color = colors[PNP_UPPER_COLOR]->alpha > 0 ? colors[PNP_UPPER_COLOR] : colors[PNP_LOWER_COLOR];
    *color = mix(&mixer, ground, *color);
    pnp_list_add_op(out, &op);
    return TRUE;
}
