/* Flattens transparency for PDF/X-1a. A transparent thing on a flat colour becomes a mixed colour; any other
 * becomes a picture of itself and all beneath it, clipped to its own shape. What lies above is untouched. */
#include "text/font/font.h"
#include "write/press/patch.h"
#include "write/press/rewrite.h"
#include "write/press/steps.h"

/* An illustration with more transparent parts than this becomes one picture. */
#define CROWDED_GROUP 64
/* So does a page with more transparent things, or where looking beneath each would take too long. */
#define CROWDED_PAGE 2000
#define MAX_LOOKS 2e8

static gboolean is_sheer(PnpColor color)
{
    return color.alpha > 0 && color.alpha < 1;
}

/* By its own paint, not by that of the operations in it. */
static gboolean is_transparent(const PnpOp *op)
{
    if (op->kind == PNP_OP_GROUP)
        return op->group.opacity < 1;
    if (op->kind == PNP_OP_IMAGE)
        return op->picture.image->has_alpha;
    if (op->kind == PNP_OP_GLYPHS)
        return is_sheer(op->run.color) || is_sheer(op->run.outline_color);
    const PnpGradient *gradient = op->shape.fill.gradient;
    for (int i = 0; gradient != NULL && i < gradient->stop_count; i++) {
        if (gradient->stops[i].color.alpha < 1)
            return TRUE;
    }
    return is_sheer(op->shape.stroke.color) || (gradient == NULL && is_sheer(op->shape.fill.color));
}

typedef struct {
    gint64 transparent, runs;
} Census;

static void take_census(const PnpList *list, Census *census)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        census->transparent += is_transparent(op);
        census->runs += op->kind == PNP_OP_GLYPHS;
        if (op->kind == PNP_OP_GROUP)
            take_census(op->group.list, census);
    }
}

/* Takes @top, which is in the coordinates of the frame's list, and returns it as it lies on the page: within
 * its groups' clips, and over all that was painted in @area before it. */
static PnpList *put_on_page(const PnpPdfFrame *frame, PnpList *top, PnpRect area)
{
    for (const PnpPdfFrame *level = frame; level != NULL; level = level->outer) {
        PnpList *list = pnp_list_new();
        const PnpRect inside = pnp_matrix_rect(pnp_matrix_invert(level->matrix), area);
        for (const PnpOp *op = level->list->first; op != level->op && !pnp_rect_is_none(area);
             op = op->next) {
            if (pnp_rect_overlaps(op->bounds, inside))
                pnp_list_add_op(list, op);
        }
        if (level == frame)
            pnp_list_place(list, top, PNP_IDENTITY);
        else
            pnp_list_add_group(list, top, level->op->group.matrix, level->op->group.clip, 1);
        pnp_list_unref(top);
        top = list;
    }
    return top;
}

static PnpList *list_of(const PnpOp *op)
{
    PnpList *list = pnp_list_new();
    pnp_list_add_op(list, op);
    return list;
}

/* First each transparent thing is left with a single paint, and die lines are lifted out of harm's way. */

typedef struct {
    PnpPdfRewrite rewrite;
    PnpList *die_lines;
} Sorting;

static gboolean has_one_plain_color(PnpOp op)
{
    PnpColor *colors[2];
    return pnp_pdf_op_colors(&op, colors) && (op.kind != PNP_OP_PATH || op.shape.fill.gradient == NULL) &&
           (colors[0]->alpha <= 0 || colors[1]->alpha <= 0) && colors[0]->space != PNP_SPOT &&
           colors[1]->space != PNP_SPOT;
}

/* Whether fading each operation looks like fading them together: they do not lie on each other. */
static gboolean can_fade_apart(const PnpList *list)
{
    const gboolean alone = list->first == list->last;
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        if (op->kind == PNP_OP_GROUP ? !alone || !can_fade_apart(op->group.list)
                                     : !has_one_plain_color(*op) || (!alone && op->kind != PNP_OP_GLYPHS))
            return FALSE;
    }
    return TRUE;
}

static void add_faded(PnpList *out, PnpOp op, double opacity)
{
    PnpColor *colors[2];
    if (pnp_pdf_op_colors(&op, colors)) {
        colors[0]->alpha *= (float)opacity;
        colors[1]->alpha *= (float)opacity;
        pnp_list_add_op(out, &op);
        return;
    }
    g_autoptr(PnpList) faded = pnp_list_new();
    for (const PnpOp *inner = op.group.list->first; inner != NULL; inner = inner->next)
        add_faded(faded, *inner, opacity * op.group.opacity);
    pnp_list_add_group(out, faded, op.group.matrix, op.group.clip, 1);
}

static gboolean is_die_line(PnpColor color)
{
    return color.space == PNP_SPOT && color.overprint && color.alpha > 0;
}

static void sort_color(Sorting *sorting, const PnpPdfFrame *frame, int which, PnpList *out)
{
    PnpOp op = *frame->op;
    PnpColor *colors[2];
    if (!pnp_pdf_op_colors(&op, colors))
        return;
    *colors[!which] = PNP_NO_COLOR;
    if (op.kind == PNP_OP_PATH && which == 1)
        op.shape.fill.gradient = NULL;
    if (!is_die_line(*colors[which])) {
        pnp_list_add_op(out, &op);
        return;
    }
    colors[which]->alpha = 1;
    g_autoptr(PnpList) placed = put_on_page(frame, list_of(&op), PNP_NO_RECT);
    pnp_list_place(sorting->die_lines, placed, PNP_IDENTITY);
}

static gboolean sort_op(PnpPdfRewrite *rewrite, const PnpPdfFrame *frame, PnpList *out)
{
    PnpOp op = *frame->op;
    if (op.kind == PNP_OP_GROUP && op.group.opacity < 1 && can_fade_apart(op.group.list)) {
        add_faded(out, op, 1);
        return TRUE;
    }
    PnpColor *colors[2];
    if (!pnp_pdf_op_colors(&op, colors) ||
        !(is_transparent(&op) || is_die_line(*colors[0]) || is_die_line(*colors[1])))
        return FALSE;
    sort_color((Sorting *)rewrite, frame, 0, out);
    sort_color((Sorting *)rewrite, frame, 1, out);
    return TRUE;
}

/* Then they are replaced. */

typedef struct {
    PnpPdfRewrite rewrite;
    const PnpPdfContext *context;
    PnpRect page;
    int count;      /* of the transparent things still to come */
    PnpList *under; /* on a crowded page, the picture of all up to the last of them */
    GError *error;
} Flattening;

static PnpColor mix(const PnpSeparator *separator, PnpColor ground, PnpColor color)
{
    if (ground.space != PNP_RGB || color.space != PNP_RGB) {
        ground = pnp_separator_convert(separator, ground);
        color = pnp_separator_convert(separator, color);
    }
    for (int i = 0; i < 4; i++)
        ground.value[i] += (color.value[i] - ground.value[i]) * color.alpha;
    return ground;
}

/* Whether the inside of @path holds all of @area. */
static gboolean covers(const PnpPath *path, PnpMatrix matrix, PnpRect area)
{
    g_autoptr(GArray) edges = pnp_pdf_edge_boxes(path, matrix, 0, TRUE);
    for (guint i = 0; i < edges->len; i++) {
        if (pnp_rect_overlaps(g_array_index(edges, PnpRect, i), area))
            return FALSE;
    }
    return pnp_path_contains(path, pnp_matrix_point(pnp_matrix_invert(matrix), pnp_rect_center(area)));
}

/* Paints @list over @ground, the one colour of @area; it is no colour while there are several. */
static void paint_flat(const PnpSeparator *separator, const PnpList *list, PnpMatrix matrix, PnpRect area,
                       PnpColor *ground);

static void paint_flat_shape(const PnpSeparator *separator, const PnpOp *op, PnpMatrix matrix, PnpRect area,
                             PnpColor *ground)
{
    const PnpFill *fill = &op->shape.fill;
    if (fill->gradient != NULL || fill->color.alpha > 0) {
        if (fill->gradient != NULL || fill->even_odd || fill->color.overprint ||
            fill->color.space == PNP_SPOT || !covers(&op->shape.path, matrix, area))
            *ground = PNP_NO_COLOR;
        else
            *ground = fill->color.alpha >= 1 ? fill->color : mix(separator, *ground, fill->color);
    }
    if (op->shape.stroke.color.alpha <= 0)
        return;
    g_autoptr(GArray) boxes = pnp_pdf_stroke_boxes(&(PnpPdfFrame){.op = op, .matrix = matrix});
    for (guint i = 0; i < boxes->len; i++) {
        if (pnp_rect_overlaps(g_array_index(boxes, PnpRect, i), area))
            *ground = PNP_NO_COLOR;
    }
}

static void paint_flat(const PnpSeparator *separator, const PnpList *list, PnpMatrix matrix, PnpRect area,
                       PnpColor *ground)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        if (!pnp_rect_overlaps(pnp_matrix_rect(matrix, op->bounds), area))
            continue;
        if (op->kind == PNP_OP_PATH) {
            paint_flat_shape(separator, op, matrix, area, ground);
            continue;
        }
        const gboolean plain = op->kind == PNP_OP_GROUP && op->group.opacity >= 1;
        const PnpMatrix inner = plain ? pnp_matrix_then(op->group.matrix, matrix) : matrix;
        if (plain && (op->group.clip == NULL || covers(op->group.clip, inner, area)))
            paint_flat(separator, op->group.list, inner, area, ground);
        else
            *ground = PNP_NO_COLOR;
    }
}

static gboolean add_mixed(const Flattening *self, const PnpPdfFrame *frame, PnpList *out)
{
    PnpOp op = *frame->op;
    PnpColor *colors[2];
    if (!has_one_plain_color(op) || !pnp_pdf_op_colors(&op, colors))
        return FALSE;
    const PnpSeparator *separator = self->context->options.separator;
    g_autoptr(PnpList) beneath = put_on_page(frame, pnp_list_new(), frame->bounds);
    PnpColor ground = PNP_WHITE;
    paint_flat(separator, beneath, PNP_IDENTITY, frame->bounds, &ground);
    if (ground.alpha <= 0)
        return FALSE;
    PnpColor *color = colors[colors[1]->alpha > 0];
    *color = mix(separator, ground, *color);
    pnp_list_add_op(out, &op);
    return TRUE;
}

/* Adds the cells in which a picture shows to @shape. Returns whether it is opaque all over. */
static gboolean trace_picture(const PnpPdfSurvey *survey, PnpMatrix matrix, PnpPath *shape)
{
    enum { SIDE = PNP_PDF_SURVEY_SIDE };
    gboolean opaque = TRUE;
    for (int y = 0; y < SIDE; y++) {
        const PnpPdfCell *row = &survey->cells[y * SIDE];
        for (int x = 0, start = 0; x <= SIDE; x++) {
            opaque = opaque && (x == SIDE || row[x].least_alpha == 255);
            if (x < SIDE && row[x].most_alpha > 0)
                continue;
            if (x > start)
                pnp_path_rect(shape, pnp_rect_grow((PnpRect){start, y, x - start, 1}, 0.25), 0);
            start = x + 1;
        }
    }
    pnp_path_transform(shape, pnp_pdf_survey_matrix(matrix));
    return opaque;
}

/* Adds to @shape an area of the page that holds the frame's operation, and returns what to paint in it. Where
 * the area is exact, the paint spreads past it, and the clip alone makes the edge. */
static PnpList *trace_op(const PnpPdfFrame *frame, PnpPath *shape)
{
    const PnpOp *op = frame->op;
    PnpFill fill = {0};
    if (op->kind == PNP_OP_PATH && op->shape.stroke.color.alpha > 0) {
        g_autoptr(GArray) boxes = pnp_pdf_stroke_boxes(frame);
        for (guint i = 0; i < boxes->len; i++)
            pnp_path_rect(shape, g_array_index(boxes, PnpRect, i), 0);
    } else if (op->kind == PNP_OP_PATH) {
        pnp_path_append(shape, &op->shape.path, frame->matrix);
        fill = op->shape.fill.even_odd ? fill : op->shape.fill;
    } else if (op->kind == PNP_OP_GLYPHS && op->run.color.alpha > 0) {
        const PnpGlyphRun *run = &op->run;
        for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++)
            pnp_font_append_glyph(run->font, glyph->id, run->size,
                                  (PnpPoint){run->origin.x + glyph->x, run->origin.y + glyph->y}, shape);
        pnp_path_transform(shape, frame->matrix);
        fill.color = run->color;
    } else if (op->kind != PNP_OP_IMAGE) {
        pnp_path_rect(shape, frame->bounds, 0);
    }
    if (fill.gradient == NULL && fill.color.alpha <= 0)
        return list_of(op);
    PnpList *spread = pnp_list_new();
    g_auto(PnpPath) box = {0};
    pnp_path_rect(&box, pnp_rect_grow(op->bounds, 1 / pnp_matrix_zoom(frame->matrix)), 0);
    pnp_list_add_path(spread, &box, &fill, NULL);
    return spread;
}

/* Whether the operation is replaced as a whole. */
static gboolean needs_flattening(const PnpOp *op)
{
    Census census = {0};
    if (op->kind == PNP_OP_GROUP && op->group.list->operations > CROWDED_GROUP)
        take_census(op->group.list, &census);
    return is_transparent(op) || (census.transparent > CROWDED_GROUP && census.runs == 0);
}

static gboolean flatten_op(PnpPdfRewrite *rewrite, const PnpPdfFrame *frame, PnpList *out)
{
    Flattening *self = (Flattening *)rewrite;
    const PnpOp *op = frame->op;
    if (self->error != NULL || !needs_flattening(op))
        return FALSE;
    if (add_mixed(self, frame, out))
        return TRUE;
    g_auto(PnpPath) shape = {0};
    if (op->kind == PNP_OP_IMAGE) {
        const PnpPdfSurvey *survey =
            pnp_pdf_pictures_survey(self->context->pictures, op->picture.image, &self->error);
        if (survey == NULL ||
            trace_picture(survey, pnp_matrix_then(op->picture.matrix, frame->matrix), &shape))
            return FALSE;
    }
    g_autoptr(PnpList) top = trace_op(frame, &shape);
    const PnpRect area = pnp_rect_intersect(frame->bounds, pnp_path_bounds(&shape));
    if (area.width <= PNP_EPSILON || area.height <= PNP_EPSILON)
        return TRUE;
    g_autoptr(PnpList) scene = put_on_page(frame, g_steal_pointer(&top), area);
    g_autoptr(PnpList) patch = pnp_list_new();
    pnp_pdf_add_patch(self->context, scene, area, patch);
    pnp_list_add_group(out, patch, pnp_matrix_invert(frame->matrix), &shape, 1);
    return TRUE;
}

static gboolean count_op(PnpPdfRewrite *rewrite, const PnpPdfFrame *frame, PnpList *out G_GNUC_UNUSED)
{
    const gboolean counts = needs_flattening(frame->op);
    ((Flattening *)rewrite)->count += counts;
    return counts;
}

static gboolean merge_op(PnpPdfRewrite *rewrite, const PnpPdfFrame *frame, PnpList *out G_GNUC_UNUSED)
{
    Flattening *self = (Flattening *)rewrite;
    if (self->count == 0)
        return FALSE;
    if (!needs_flattening(frame->op))
        return frame->op->kind != PNP_OP_GROUP;
    if (--self->count == 0) {
        g_autoptr(PnpList) scene = put_on_page(frame, list_of(frame->op), self->page);
        pnp_pdf_add_patch(self->context, scene, pnp_rect_intersect(scene->bounds, self->page), self->under);
    }
    return TRUE;
}

PnpList *pnp_pdf_flatten(const PnpPdfContext *context, PnpList *list, PnpSize page, GError **error)
{
    Census census = {0};
    take_census(list, &census);
    if (census.transparent == 0)
        return pnp_list_ref(list);
    const PnpRect whole = pnp_rect_of_size(page);
    g_autoptr(PnpList) die_lines = pnp_list_new();
    Sorting sorting = {{.replace = sort_op}, die_lines};
    g_autoptr(PnpList) sorted = pnp_pdf_rewrite(&sorting.rewrite, list, whole);

    g_autoptr(PnpList) result = pnp_list_new();
    Flattening flattening = {{.replace = count_op, .drop_hidden = TRUE}, context, whole, .under = result};
    pnp_list_unref(pnp_pdf_rewrite(&flattening.rewrite, sorted, whole));
    const gboolean crowded =
        flattening.count > CROWDED_PAGE || (double)flattening.count * (double)sorted->operations > MAX_LOOKS;
    flattening.rewrite.replace = crowded ? merge_op : flatten_op;
    g_autoptr(PnpList) flat = pnp_pdf_rewrite(&flattening.rewrite, sorted, whole);
    if (flattening.error != NULL) {
        g_propagate_error(error, flattening.error);
        return NULL;
    }
    pnp_list_place(result, flat, PNP_IDENTITY);
    pnp_list_place(result, die_lines, PNP_IDENTITY);
    return g_steal_pointer(&result);
}
