/* Covers lines with small rectangles, to tell what lies near them. */
#include "write/press/edges.h"

#include <math.h>

/* In points. A slanting line is covered by boxes of about this size. */
#define EDGE_TOLERANCE 0.1
#define BOX_SIZE 6.0
#define MAX_BOXES_PER_LINE 256

static void add_line_boxes(GArray *boxes, PnpPoint from, PnpPoint to, double reach)
{
    const double slant = fmin(fabs(to.x - from.x), fabs(to.y - from.y));
    const int count = (int)CLAMP(ceil(slant / BOX_SIZE), 1, MAX_BOXES_PER_LINE);
    const PnpPoint step = {(to.x - from.x) / count, (to.y - from.y) / count};
    for (int i = 0; i < count; i++) {
        const PnpRect box = {from.x + step.x * i + fmin(step.x, 0), from.y + step.y * i + fmin(step.y, 0),
                             fabs(step.x), fabs(step.y)};
        const PnpRect grown = pnp_rect_grow(box, reach);
        g_array_append_val(boxes, grown);
    }
}

GArray *pnp_press_edge_boxes(const PnpPath *path, PnpMatrix matrix, double reach, gboolean close_all)
{
    g_auto(PnpPath) placed = {0};
    g_auto(PnpPath) lines = {0};
    pnp_path_append(&placed, path, matrix);
    pnp_path_flatten(&placed, EDGE_TOLERANCE, &lines);

    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    const PnpPoint *next = lines.points;
    PnpPoint start = {0, 0};
    PnpPoint at = {0, 0};
    for (int i = 0; i < lines.verb_count; i++) {
        const PnpPoint to = lines.verbs[i] == PNP_CLOSE ? start : *next++;
        if (lines.verbs[i] == PNP_MOVE)
            start = to;
        else
            add_line_boxes(boxes, at, to, reach);
        at = to;

        if (close_all && lines.verbs[i] == PNP_LINE &&
            (i + 1 == lines.verb_count || lines.verbs[i + 1] == PNP_MOVE))
            add_line_boxes(boxes, at, start, reach);
    }
    return boxes;
}

GArray *pnp_press_stroke_boxes(const PnpOpSite *site)
{
    const PnpStroke *stroke = &site->op->shape.stroke;
    const PnpMatrix m = site->matrix;
    const double half = stroke->width / 2 * fmax(hypot(m.xx, m.yx), hypot(m.xy, m.yy));
    const double reach = half * (stroke->join == PNP_JOIN_MITER ? PNP_MITER_LIMIT : G_SQRT2);
    return pnp_press_edge_boxes(&site->op->shape.path, m, reach + EDGE_TOLERANCE, FALSE);
}
