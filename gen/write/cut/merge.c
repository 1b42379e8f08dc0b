/* Takes the doubled lines out of a sheet's cuts. */
#include "write/cut/cut.h"

#include <math.h>

/* Lines nearer than this are one cut. */
#define NEAR (0.01 * PNP_MM)

typedef struct {
    PnpPoint from, to;
    gboolean curved;
    PnpPoint handles[2];
} Edge;

/* A run of edges. */
typedef struct {
    guint first, end;
    PnpRect bounds;
} Figure;

/* A stretch of a straight edge, by its distances from the edge's start. */
typedef struct {
    double from, to;
} Stretch;

typedef struct {
    GArray *edges, *figures; /* all so far */
    GArray *neighbors;       /* the earlier figures that touch the present one */
    GArray *covered;         /* the stretches of the present edge that are cut already */
    PnpPath *out;
    gboolean pen_down, whole; /* whole: the present figure has lost nothing */
} Merge;

static gboolean same_point(PnpPoint a, PnpPoint b)
{
    return pnp_point_distance(a, b) <= NEAR;
}

static gboolean same_curve(const Edge *a, const Edge *b)
{
    return (same_point(a->from, b->from) && same_point(a->to, b->to) &&
            same_point(a->handles[0], b->handles[0]) && same_point(a->handles[1], b->handles[1])) ||
           (same_point(a->from, b->to) && same_point(a->to, b->from) &&
            same_point(a->handles[0], b->handles[1]) && same_point(a->handles[1], b->handles[0]));
}

/* How far @point lies along the straight @edge (x), and beside it (y). */
static PnpPoint project(const Edge *edge, double length, PnpPoint point)
{
    double dx = (edge->to.x - edge->from.x) / length, dy = (edge->to.y - edge->from.y) / length;
    double x = point.x - edge->from.x, y = point.y - edge->from.y;
    return (PnpPoint){x * dx + y * dy, y * dx - x * dy};
}

static void cover(Merge *merge, const Edge *edge, double length, const Edge *earlier)
{
    Stretch stretch = {0, length};
    if (edge->curved != earlier->curved || (edge->curved && !same_curve(edge, earlier)))
        return;
    if (!edge->curved) {
        PnpPoint a = project(edge, length, earlier->from), b = project(edge, length, earlier->to);
        stretch = (Stretch){fmax(0, fmin(a.x, b.x)), fmin(length, fmax(a.x, b.x))};
        if (fabs(a.y) > NEAR || fabs(b.y) > NEAR || stretch.to - stretch.from <= NEAR)
            return;
    }
    g_array_append_val(merge->covered, stretch);
}

static int compare_stretches(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(((const Stretch *)a)->from, ((const Stretch *)b)->from);
}

static void follow(Merge *merge, const Edge *edge, double from_share, double to_share)
{
    PnpPoint from = pnp_point_between(edge->from, edge->to, from_share);
    PnpPoint to = pnp_point_between(edge->from, edge->to, to_share);
    if (!merge->pen_down)
        pnp_path_move(merge->out, from.x, from.y);
    merge->pen_down = TRUE;

    if (edge->curved)
        pnp_path_curve(merge->out, edge->handles[0], edge->handles[1], to);
    else
        pnp_path_line(merge->out, to.x, to.y);
}

/* Finds the stretches of @edge that are cut already, in order. */
static void find_covered(Merge *merge, const Edge *edge, double length)
{
    g_array_set_size(merge->covered, 0);
    for (guint i = 0; i < merge->neighbors->len; i++) {
        Figure figure = g_array_index(merge->neighbors, Figure, i);
        for (guint k = figure.first; k < figure.end; k++)
            cover(merge, edge, length, &g_array_index(merge->edges, Edge, k));
    }
    g_array_sort(merge->covered, compare_stretches);
}

static void add_edge(Merge *merge, Edge edge)
{
    double length = edge.curved ? 1 : pnp_point_distance(edge.from, edge.to);
    if (length < PNP_EPSILON)
        return;

    find_covered(merge, &edge, length);
    double done = 0;
    for (guint i = 0; i < merge->covered->len; i++) {
        Stretch stretch = g_array_index(merge->covered, Stretch, i);
        if (stretch.from - done > NEAR)
            follow(merge, &edge, done / length, stretch.from / length);
        merge->pen_down = merge->whole = FALSE;
        done = fmax(done, stretch.to);
    }
    if (merge->covered->len == 0 || length - done > NEAR)
        follow(merge, &edge, done / length, 1);

    g_array_append_val(merge->edges, edge);
}

static void find_neighbors(Merge *merge, PnpRect bounds)
{
    g_array_set_size(merge->neighbors, 0);
    for (guint i = 0; i < merge->figures->len; i++) {
        Figure earlier = g_array_index(merge->figures, Figure, i);
        if (pnp_rect_overlaps(earlier.bounds, bounds))
            g_array_append_val(merge->neighbors, earlier);
    }
}

/* @path is one figure. */
static void add_figure(Merge *merge, const PnpPath *path)
{
    Figure figure = {.first = merge->edges->len, .bounds = pnp_rect_grow(pnp_path_bounds(path), NEAR)};
    find_neighbors(merge, figure.bounds);
    merge->pen_down = FALSE;
    merge->whole = TRUE;

    const PnpPoint *at = path->points;
    for (int i = 1; i < path->verb_count; i++) {
        if (path->verbs[i] == PNP_CURVE) {
            add_edge(merge, (Edge){at[0], at[3], TRUE, {at[1], at[2]}});
            at += 3;
        } else if (path->verbs[i] == PNP_LINE) {
            add_edge(merge, (Edge){.from = at[0], .to = at[1]});
            at++;
        } else {
            add_edge(merge, (Edge){.from = at[0], .to = path->points[0]});
            if (merge->whole && merge->pen_down)
                pnp_path_close(merge->out);
            merge->pen_down = FALSE;
        }
    }

    figure.end = merge->edges->len;
    g_array_append_val(merge->figures, figure);
}

static void add_path(Merge *merge, const PnpPath *path, PnpPath *out)
{
    merge->out = out;
    for (PnpPath figure = {0}; pnp_path_next_figure(path, &figure);)
        add_figure(merge, &figure);
}

PnpCutSheet pnp_cut_sheet(PnpSize size, const PnpPath *cuts, const PnpPath *folds)
{
    PnpCutSheet sheet = {.size = size};
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GArray) figures = g_array_new(FALSE, FALSE, sizeof(Figure));
    g_autoptr(GArray) neighbors = g_array_new(FALSE, FALSE, sizeof(Figure));
    g_autoptr(GArray) covered = g_array_new(FALSE, FALSE, sizeof(Stretch));
    Merge merge = {.edges = edges, .figures = figures, .neighbors = neighbors, .covered = covered};

    add_path(&merge, cuts, &sheet.cuts);
    add_path(&merge, folds, &sheet.folds);
    return sheet;
}

void pnp_cut_sheet_clear(PnpCutSheet *sheet)
{
    pnp_path_clear(&sheet->cuts);
    pnp_path_clear(&sheet->folds);
}
