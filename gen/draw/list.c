/* Building and walking display lists. */
#include "draw/list.h"

#include <math.h>
#include <stdatomic.h>

/* Weights multiply through shared lists; this keeps their sums from overflowing. */
#define HEAVIEST G_GINT64_CONSTANT(1000000000000)
/* A map that shrinks lengths further flattens the plane. */
#define LEAST_ZOOM 1e-9

PnpList *pnp_list_new(void)
{
    PnpList *list = g_new0(PnpList, 1);
    list->bounds = PNP_NO_RECT;
    atomic_init(&list->references, 1);
    return list;
}

PnpList *pnp_list_ref(PnpList *list)
{
    atomic_fetch_add_explicit(&list->references, 1, memory_order_relaxed);
    return list;
}

static void release(const PnpOp *op)
{
    switch (op->kind) {
    case PNP_OP_PATH:
    case PNP_OP_GLYPHS:
    case PNP_OP_IMAGE:
        break;
    case PNP_OP_GROUP:
        pnp_list_unref(op->group.list);
        break;
    }
}

void pnp_list_unref(PnpList *list)
{
    if (list == NULL || atomic_fetch_sub_explicit(&list->references, 1, memory_order_acq_rel) > 1)
        return;

    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        release(op);
    pnp_arena_clear(&list->arena);
    g_free(list);
}

PnpList *pnp_list_share(PnpList *list)
{
    static _Atomic guint64 last_id;
    if (list->shared_id == 0)
        list->shared_id = atomic_fetch_add(&last_id, 1) + 1;
    return list;
}

static PnpOp *append(PnpList *list, PnpOpKind kind, PnpRect bounds, gint64 operations, gint64 weight)
{
    PnpOp *op = pnp_arena_new(&list->arena, PnpOp, 1);
    op->kind = kind;
    op->bounds = bounds;
    op->origin = list->origin;
    op->role = list->role;

    if (list->last != NULL)
        list->last->next = op;
    else
        list->first = op;
    list->last = op;

    list->bounds = pnp_rect_union(list->bounds, bounds);
    list->operations = MIN(list->operations + operations, HEAVIEST);
    list->weight = MIN(list->weight + weight, HEAVIEST);
    return op;
}

static PnpPath copy_path(PnpArena *arena, const PnpPath *path)
{
    return (PnpPath){.verbs = pnp_arena_copy(arena, path->verbs, (gsize)path->verb_count),
                     .points =
                         pnp_arena_copy(arena, path->points, (gsize)path->point_count * sizeof(PnpPoint)),
                     .verb_count = path->verb_count,
                     .point_count = path->point_count};
}

static const PnpGradient *copy_gradient(PnpArena *arena, const PnpGradient *gradient)
{
    PnpGradient *copy = pnp_arena_copy(arena, gradient, sizeof *copy);
    copy->stops = pnp_arena_copy(arena, gradient->stops, (gsize)gradient->stop_count * sizeof(PnpStop));
    return copy;
}

static double stroke_reach(const PnpPath *path, const PnpStroke *stroke)
{
    if (stroke->join == PNP_JOIN_MITER && pnp_path_has_spikes(path))
        return stroke->width / 2 * PNP_MITER_LIMIT;
    return stroke->width / 2 * (stroke->cap == PNP_CAP_SQUARE ? G_SQRT2 : 1);
}

/* Roughly, from the line through all of the path's points. */
static double count_dashes(const PnpPath *path, const PnpStroke *stroke)
{
    double period = 0;
    for (int i = 0; i < stroke->dash_count; i++)
        period += stroke->dashes[i];
    if (!(period > 0))
        return 0;
    return fmin(pnp_path_estimate_length(path) / period, (double)HEAVIEST);
}

void pnp_list_add_path(PnpList *list, const PnpPath *path, const PnpFill *fill, const PnpStroke *stroke)
{
    gboolean filled = fill != NULL && (fill->gradient != NULL || fill->color.alpha > 0);
    gboolean stroked = stroke != NULL && stroke->width > 0 && stroke->color.alpha > 0;
    if (path->point_count < 2 || (!filled && !stroked))
        return;

    gint64 details = path->verb_count;
    double reach = 0;
    if (stroked) {
        details += (gint64)count_dashes(path, stroke);
        reach = stroke_reach(path, stroke);
    }

    PnpRect bounds = pnp_rect_grow(pnp_path_bounds(path), reach);
    PnpOp *op = append(list, PNP_OP_PATH, bounds, 1, 1 + details / PNP_DETAILS_PER_WEIGHT);
    op->shape.path = copy_path(&list->arena, path);
    if (stroked)
        op->shape.stroke = *stroke;
    if (filled)
        op->shape.fill = *fill;
    if (filled && fill->gradient != NULL)
        op->shape.fill.gradient = copy_gradient(&list->arena, fill->gradient);
}

void pnp_list_fill(PnpList *list, const PnpPath *path, PnpColor color)
{
    pnp_list_add_path(list, path, &(PnpFill){.color = color}, NULL);
}

void pnp_list_stroke(PnpList *list, const PnpPath *path, PnpColor color, double width)
{
    pnp_list_add_path(list, path, NULL, &(PnpStroke){.color = color, .width = width});
}

void pnp_list_fill_rect(PnpList *list, PnpRect rect, PnpColor color)
{
    if (pnp_rect_is_none(rect))
        return;
    g_auto(PnpPath) path = {0};
    pnp_path_rect(&path, rect, 0);
    pnp_list_fill(list, &path, color);
}

void pnp_list_fill_picture(PnpList *list, PnpMatrix matrix, PnpColor color)
{
    g_auto(PnpPath) outline = {0};
    pnp_path_rect(&outline, (PnpRect){0, 0, 1, 1}, 0);
    pnp_path_transform(&outline, matrix);
    pnp_list_fill(list, &outline, color);
}

void pnp_list_add_glyphs(PnpList *list, const PnpGlyphRun *run, PnpRect ink)
{
    if (run->glyph_count == 0 ||
        (run->color.alpha <= 0 && (run->outline_width <= 0 || run->outline_color.alpha <= 0)))
        return;

    PnpOp *op = append(list, PNP_OP_GLYPHS, ink, 1, 1 + run->glyph_count / PNP_DETAILS_PER_WEIGHT);
    op->run = *run;
    op->run.glyphs = pnp_arena_copy(&list->arena, run->glyphs, (gsize)run->glyph_count * sizeof(PnpGlyph));
    op->run.text = pnp_arena_strndup(&list->arena, run->text, (gsize)run->text_length);
}

static gboolean flattens(PnpMatrix matrix)
{
    return !(pnp_matrix_zoom(matrix) > LEAST_ZOOM);
}

void pnp_list_add_image(PnpList *list, const PnpImage *image, PnpMatrix matrix)
{
    if (flattens(matrix))
        return;

    PnpOp *op = append(list, PNP_OP_IMAGE, pnp_matrix_rect(matrix, (PnpRect){0, 0, 1, 1}), 1, 1);
    op->picture.image = image;
    op->picture.matrix = matrix;
}

PnpGroup pnp_group(PnpList *inner, PnpMatrix matrix)
{
    return (PnpGroup){.list = inner, .matrix = matrix, .opacity = 1};
}

void pnp_list_add_group(PnpList *list, const PnpGroup *group)
{
    const PnpList *inner = group->list;
    if (inner->first == NULL || group->opacity <= 0 || flattens(group->matrix))
        return;

    const PnpPath *clip = group->clip;
    PnpRect bounds = inner->bounds;
    if (clip != NULL) {
        PnpRect window = pnp_path_bounds(clip);
        if (pnp_path_is_rect(clip) && pnp_rect_contains(window, bounds))
            clip = NULL;
        else
            bounds = pnp_rect_intersect(bounds, window);
    }
    if (clip != NULL && pnp_rect_is_none(bounds))
        return;

    PnpOp *op =
        append(list, PNP_OP_GROUP, pnp_matrix_rect(group->matrix, bounds), inner->operations, inner->weight);
    op->group = *group;
    op->group.opacity = MIN(group->opacity, 1);
    op->group.clip = NULL;
    if (group->words != NULL)
        op->group.words = pnp_arena_strdup(&list->arena, group->words);
    pnp_list_ref(op->group.list);
    list->has_links |= inner->has_links;

    if (clip != NULL) {
        PnpPath copy = copy_path(&list->arena, clip);
        op->group.clip = pnp_arena_copy(&list->arena, &copy, sizeof copy);
    }
}

void pnp_list_place(PnpList *list, PnpList *inner, PnpMatrix matrix)
{
    pnp_list_place_within(list, inner, matrix, NULL);
}

void pnp_list_place_within(PnpList *list, PnpList *inner, PnpMatrix matrix, const PnpPath *clip)
{
    PnpGroup group = pnp_group(inner, matrix);
    group.clip = clip;
    pnp_list_add_group(list, &group);
}

void pnp_list_add_clipped(PnpList *list, PnpList *inner, PnpMatrix matrix, PnpRect window)
{
    g_auto(PnpPath) clip = {0};
    pnp_path_rect(&clip, window, 0);
    pnp_list_place_within(list, inner, matrix, &clip);
}

void pnp_list_add_op(PnpList *list, const PnpOp *op)
{
    const PnpSpan *origin = list->origin;
    PnpOpRole role = list->role;
    list->origin = op->origin;
    list->role = op->role;

    switch (op->kind) {
    case PNP_OP_PATH:
        pnp_list_add_path(list, &op->shape.path, &op->shape.fill, &op->shape.stroke);
        break;
    case PNP_OP_GLYPHS:
        pnp_list_add_glyphs(list, &op->run, op->bounds);
        break;
    case PNP_OP_IMAGE:
        pnp_list_add_image(list, op->picture.image, op->picture.matrix);
        break;
    case PNP_OP_GROUP:
        pnp_list_add_group(list, &op->group);
        break;
    }
    list->origin = origin;
    list->role = role;
}

void pnp_list_add_faded(PnpList *list, const PnpOp *op, double opacity)
{
    g_autoptr(PnpList) alone = pnp_list_new();
    pnp_list_add_op(alone, op);

    PnpGroup faded = pnp_group(alone, PNP_IDENTITY);
    faded.opacity = opacity;
    pnp_list_add_group(list, &faded);
}

gboolean pnp_op_find_colors(PnpOp *op, PnpColor *colors[2])
{
    switch (op->kind) {
    case PNP_OP_PATH:
        colors[PNP_LOWER_COLOR] = &op->shape.fill.color;
        colors[PNP_UPPER_COLOR] = &op->shape.stroke.color;
        return TRUE;
    case PNP_OP_GLYPHS:
        colors[PNP_LOWER_COLOR] = &op->run.outline_color;
        colors[PNP_UPPER_COLOR] = &op->run.color;
        return TRUE;
    case PNP_OP_IMAGE:
    case PNP_OP_GROUP:
        break;
    }
    return FALSE;
}

gboolean pnp_gradient_is_opaque(const PnpGradient *gradient)
{
    for (int i = 0; i < gradient->stop_count; i++)
        if (gradient->stops[i].color.alpha < 1)
            return FALSE;
    return TRUE;
}

const PnpGradient *pnp_op_get_gradient(const PnpOp *op)
{
    switch (op->kind) {
    case PNP_OP_PATH:
        return op->shape.fill.gradient;
    case PNP_OP_GLYPHS:
    case PNP_OP_IMAGE:
    case PNP_OP_GROUP:
        break;
    }
    return NULL;
}

PnpOpState pnp_op_state_enter(PnpOpState state, const PnpGroup *group)
{
    state.matrix = pnp_matrix_then(group->matrix, state.matrix);
    state.opacity *= group->opacity;
    state.need = MAX(state.need, group->need);
    state.checked |= group->checked;
    state.is_extended |= group->is_extended;
    state.is_glyph |= group->is_glyph;

    if (group->clip != NULL)
        state.clip =
            pnp_rect_intersect(state.clip, pnp_matrix_rect(state.matrix, pnp_path_bounds(group->clip)));
    return state;
}

static void walk(const PnpOp *op, PnpOpState state, PnpOpVisitor visit, gpointer data)
{
    if (op->origin != NULL)
        state.origin = op->origin;
    if (state.role == PNP_NO_ROLE)
        state.role = op->role;

    switch (op->kind) {
    case PNP_OP_PATH:
    case PNP_OP_GLYPHS:
    case PNP_OP_IMAGE:
        visit(op, &state, data);
        break;
    case PNP_OP_GROUP:
        state = pnp_op_state_enter(state, &op->group);
        for (const PnpOp *inner = op->group.list->first; inner != NULL; inner = inner->next)
            walk(inner, state, visit, data);
        break;
    }
}

void pnp_op_walk(const PnpOp *op, PnpOpVisitor visit, gpointer data)
{
    walk(op, PNP_OUTERMOST_STATE, visit, data);
}

void pnp_list_walk(const PnpList *list, PnpOpVisitor visit, gpointer data)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        pnp_op_walk(op, visit, data);
}
