/* Reads traced lines as a blade would follow them, and compares them. */
#include "part/die_shape.h"

#include "base/limits.h"
#include "draw/path/cross.h"
#include "draw/path/meet.h"

/* Figures that differ by less are one. */
#define SAME_LINE (0.05 * PNP_MM)

static void clear_shape(gpointer shape)
{
    pnp_path_clear(&((PnpDieShape *)shape)->path);
}

static PnpPoint find_farthest(const PnpPath *figure, PnpPoint from)
{
    PnpPoint farthest = from;
    for (int i = 0; i < figure->point_count; i++)
        if (pnp_point_distance(figure->points[i], from) > pnp_point_distance(farthest, from))
            farthest = figure->points[i];
    return farthest;
}

static gboolean lies_on(const PnpPath *figure, const PnpPath *other)
{
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(figure, SAME_LINE / 2, &flat);
    for (int i = 0; i < flat.point_count; i++)
        if (!pnp_path_passes(other, flat.points[i], SAME_LINE))
            return FALSE;
    return TRUE;
}

/* A closed figure without breadth is a slit, and a line that ends where it starts is closed. */
static void add_figure(const PnpPath *figure, PnpMatrix matrix, PnpPath *path)
{
    PnpPoint start = figure->points[0], end = find_farthest(figure, start);
    gboolean comes_back = figure->point_count > 3 &&
                          pnp_point_distance(start, figure->points[figure->point_count - 1]) < SAME_LINE;

    g_auto(PnpPath) longest = {0};
    pnp_path_segment(&longest, find_farthest(figure, end), end);
    gboolean is_flat = (comes_back || pnp_path_is_closed(figure)) && lies_on(figure, &longest);

    pnp_path_append(path, is_flat ? &longest : figure, matrix);
    if (comes_back && !is_flat && !pnp_path_is_closed(figure))
        pnp_path_close(path);
}

typedef struct {
    GArray *shapes;
    int points;
} Gathering;

/* Those after the one that passes the limit would only take memory. */
static void take_shape(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Gathering *gathering = data;
    if ((op->role != PNP_AS_CUT && op->role != PNP_AS_FOLD) || gathering->points > PNP_MAX_DIE_POINTS)
        return;

    PnpMatrix matrix = state->matrix;
    PnpDieShape shape = {.is_fold = op->role == PNP_AS_FOLD,
                         .even_odd = op->shape.fill.even_odd,
                         .is_from_back = matrix.xx * matrix.yy < matrix.xy * matrix.yx,
                         .origin = state->origin};

    for (PnpPath figure = {0}; pnp_path_next_figure(&op->shape.path, &figure);)
        add_figure(&figure, matrix, &shape.path);
    shape.bounds = pnp_path_bounds(&shape.path);
    g_array_append_val(gathering->shapes, shape);
    gathering->points += shape.path.point_count;
}

GArray *pnp_die_shapes_gather(const PnpList *lines)
{
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(PnpDieShape));
    g_array_set_clear_func(shapes, clear_shape);
    pnp_list_walk(lines, take_shape, &(Gathering){shapes, 0});
    return shapes;
}

gboolean pnp_die_shapes_coincide(const PnpDieShape *a, const PnpDieShape *b)
{
    return a->is_fold == b->is_fold && a->path.verb_count == b->path.verb_count &&
           pnp_rect_contains(pnp_rect_grow(a->bounds, SAME_LINE), b->bounds) && lies_on(&a->path, &b->path) &&
           lies_on(&b->path, &a->path);
}

gboolean pnp_die_shapes_stand_alike(const PnpDieShape *a, const PnpDieShape *b, const PnpDie *blank)
{
    PnpMatrix mirror = pnp_die_mirror(blank, PNP_BACK);
    PnpDieShape turned = {.is_fold = b->is_fold, .bounds = pnp_matrix_rect(mirror, b->bounds)};
    if (a->is_from_back == b->is_from_back ||
        !pnp_rect_contains(pnp_rect_grow(a->bounds, SAME_LINE), turned.bounds))
        return FALSE;

    pnp_path_append(&turned.path, &b->path, mirror);
    gboolean alike = pnp_die_shapes_coincide(a, &turned);
    clear_shape(&turned);
    return alike;
}

gboolean pnp_die_shape_is_point(const PnpDieShape *shape)
{
    return MAX(shape->bounds.width, shape->bounds.height) < SAME_LINE;
}

gboolean pnp_die_shape_takes_all(const PnpDieShape *shape, const PnpDie *blank)
{
    if (shape->is_fold ||
        !pnp_rect_contains(pnp_rect_grow(shape->bounds, SAME_LINE), pnp_path_bounds(&blank->outline)))
        return FALSE;

    for (PnpPath figure = {0}; pnp_path_next_figure(&shape->path, &figure);) {
        g_auto(PnpPath) kept = {0};
        if (pnp_path_is_closed(&figure) &&
            pnp_path_crop_to_area(&blank->outline, &figure, SAME_LINE, &kept) == PNP_LIES_WITHIN)
            return TRUE;
    }
    return FALSE;
}

gboolean pnp_die_shape_is_tangled(const PnpDieShape *shape)
{
    for (PnpPath figure = {0}; !shape->is_fold && pnp_path_next_figure(&shape->path, &figure);)
        if (pnp_path_is_closed(&figure) && pnp_path_crosses_itself(&figure))
            return TRUE;
    return FALSE;
}
