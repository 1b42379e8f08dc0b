/* Copies a list while a hook replaces some of its operations. */
#include "write/press/rewrite.h"

#include <math.h>

/* In points. A slanting line is covered by boxes of about this size. */
#define EDGE_TOLERANCE 0.1
#define BOX_SIZE 6.0
#define MAX_BOXES_PER_LINE 256

static PnpList *rewrite_list(PnpPdfRewrite *rewrite, PnpList *list, PnpPdfFrame frame, PnpRect area);

static gboolean rewrite_group(PnpPdfRewrite *rewrite, const PnpPdfFrame *frame, PnpList *out)
{
    const PnpOp *op = frame->op;
    const PnpPdfFrame inside = {.outer = frame,
                                .matrix = pnp_matrix_then(op->group.matrix, frame->matrix),
                                .opacity = frame->opacity * op->group.opacity};
    g_autoptr(PnpList) inner = rewrite_list(rewrite, op->group.list, inside, frame->bounds);
    if (rewrite->leave != NULL)
        rewrite->leave(rewrite, frame);
    pnp_list_add_group(out, inner, op->group.matrix, op->group.clip, op->group.opacity);
    return inner != op->group.list;
}

static PnpList *rewrite_list(PnpPdfRewrite *rewrite, PnpList *list, PnpPdfFrame frame, PnpRect area)
{
    g_autoptr(PnpList) out = pnp_list_new();
    gboolean changed = FALSE;
    frame.list = list;
    for (frame.op = list->first; frame.op != NULL; frame.op = frame.op->next) {
        const PnpRect bounds = pnp_matrix_rect(frame.matrix, frame.op->bounds);
        if (!pnp_rect_overlaps(bounds, area)) {
            changed |= rewrite->drop_hidden;
            continue;
        }
        frame.bounds = pnp_rect_intersect(bounds, area);
        if (rewrite->replace(rewrite, &frame, out))
            changed = TRUE;
        else if (frame.op->kind == PNP_OP_GROUP)
            changed |= rewrite_group(rewrite, &frame, out);
        else
            pnp_list_add_op(out, frame.op);
    }
    if (changed && list->shared_id != 0)
        pnp_list_share(out);
    return pnp_list_ref(changed ? out : list);
}

PnpList *pnp_pdf_rewrite(PnpPdfRewrite *rewrite, PnpList *list, PnpRect area)
{
    return rewrite_list(rewrite, list, (PnpPdfFrame){.matrix = PNP_IDENTITY, .opacity = 1}, area);
}

gboolean pnp_pdf_op_colors(PnpOp *op, PnpColor *colors[2])
{
    if (op->kind != PNP_OP_PATH && op->kind != PNP_OP_GLYPHS)
        return FALSE;
    colors[0] = op->kind == PNP_OP_PATH ? &op->shape.fill.color : &op->run.outline_color;
    colors[1] = op->kind == PNP_OP_PATH ? &op->shape.stroke.color : &op->run.color;
    return TRUE;
}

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

GArray *pnp_pdf_edge_boxes(const PnpPath *path, PnpMatrix matrix, double reach, gboolean close_all)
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

GArray *pnp_pdf_stroke_boxes(const PnpPdfFrame *frame)
{
    const PnpStroke *stroke = &frame->op->shape.stroke;
    const PnpMatrix m = frame->matrix;
    const double half = stroke->width / 2 * fmax(hypot(m.xx, m.yx), hypot(m.xy, m.yy));
    const double reach = half * (stroke->join == PNP_JOIN_MITER ? PNP_MITER_LIMIT : G_SQRT2);
    return pnp_pdf_edge_boxes(&frame->op->shape.path, m, reach + EDGE_TOLERANCE, FALSE);
}
