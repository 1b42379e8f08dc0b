/* Cuts a stroke into its dashes and dots. */
#include "draw/stroke.h"

#include "draw/path/measure.h"

#include <math.h>
#include <string.h>

/* A stroke with more dashes and gaps keeps its pattern, which bounds the size of a file. */
#define MOST_DASHES 8192
/* As shares of the stroke's width. A figure within the first is a dot. A dash that passes a corner by less
 * than the second ends there, so that rounding does not decide whether the corner is drawn. */
#define DOT_SIZE 1e-3
#define SLIVER 0.02
/* As a share of a small circle's size: how far the lines that stand for it may stray. */
#define BLOT_FLATNESS 0.002

/* Distances along a figure. On a closed one, a dash that runs through its start ends before it begins. */
typedef struct {
    double from, to;
} Dash;

static double pattern_length(const PnpStroke *stroke)
{
    double length = 0;
    for (int i = 0; i < stroke->dash_count; i++)
        length += fmax(stroke->dashes[i], 0);
    return length;
}

/* The least that any figure strays from its start, along either axis. */
static double smallest_figure(const PnpPath *path)
{
    const PnpPoint *point = path->points, *start = point;
    double smallest = INFINITY, size = 0;

    for (int i = 0; i < path->verb_count; i++) {
        if (path->verbs[i] == PNP_MOVE) {
            start = point++;
            size = 0;
            continue;
        }

        for (int n = pnp_verb_points(path->verbs[i]); n > 0; n--, point++)
            size = MAX(size, MAX(fabs(point->x - start->x), fabs(point->y - start->y)));
        if (i + 1 == path->verb_count || path->verbs[i + 1] == PNP_MOVE)
            smallest = MIN(smallest, size);
    }
    return smallest;
}

static gboolean has_verb(const PnpPath *path, PnpVerb verb)
{
    return path->verb_count > 0 && memchr(path->verbs, verb, (gsize)path->verb_count) != NULL;
}

/* Many programs leave a hole in the stroke of a circle that is smaller than its pen, but none in a polygon's.
 */
static gboolean has_blot(const PnpPath *path, const PnpStroke *stroke)
{
    if (!has_verb(path, PNP_CURVE) || !has_verb(path, PNP_CLOSE))
        return FALSE;

    const double size = smallest_figure(path);
    return size < stroke->width && size > SLIVER * stroke->width;
}

/* Cairo writes a move after each closed figure, and librsvg takes that for a dot if caps are square. */
static gboolean has_square_loop(const PnpPath *path, const PnpStroke *stroke)
{
    return stroke->cap == PNP_CAP_SQUARE && has_verb(path, PNP_CLOSE);
}

/* Fold lines are of this kind, and a shop's cutter wants them whole. */
static gboolean has_plain_dashes(const PnpPath *path, const PnpStroke *stroke)
{
    for (int i = 0; i < stroke->dash_count; i++)
        if (stroke->dashes[i] <= 0)
            return FALSE;
    for (int i = 0; i < path->verb_count; i++)
        if (path->verbs[i] != (i % 2 == 0 ? PNP_MOVE : PNP_LINE))
            return FALSE;
    return stroke->cap == PNP_CAP_BUTT;
}

static gboolean is_in_doubt(const PnpPath *path, const PnpStroke *stroke)
{
    const double period = pattern_length(stroke);
    if (!(period > 0))
        return smallest_figure(path) <= DOT_SIZE * stroke->width || has_square_loop(path, stroke) ||
               has_blot(path, stroke);

    const double count = pnp_path_estimate_length(path) / period * stroke->dash_count;
    return count <= MOST_DASHES && !has_plain_dashes(path, stroke);
}

/* Dashes with no gap between them are one. */
static void add_dash(GArray *dashes, Dash dash)
{
    Dash *last = dashes->len > 0 ? &g_array_index(dashes, Dash, dashes->len - 1) : NULL;
    if (last != NULL && dash.from <= last->to)
        last->to = dash.to;
    else
        g_array_append_val(dashes, dash);
}

static void lay_pattern(const PnpPathFigure *figure, const PnpStroke *stroke, GArray *dashes)
{
    const double tolerance = SLIVER * fmin(stroke->width, pattern_length(stroke));
    double at = 0;

    for (int i = 0; at <= figure->length + tolerance; i++) {
        const double length = fmax(stroke->dashes[i % stroke->dash_count], 0);
        const Dash dash = {pnp_path_figure_snap(figure, at, tolerance),
                           pnp_path_figure_snap(figure, fmin(at + length, figure->length), tolerance)};
        const gboolean fits = i == 0 || length == 0 || dash.from < figure->length;
        if (i % 2 == 0 && fits)
            add_dash(dashes, dash);
        at += length;
    }
}

static void join_across_start(const PnpPathFigure *figure, GArray *dashes)
{
    Dash *first = &g_array_index(dashes, Dash, 0);
    const Dash last = g_array_index(dashes, Dash, dashes->len - 1);
    if (dashes->len == 1 || last.to < figure->length)
        return;

    if (last.from < figure->length && first->to == 0)
        *first = last;
    else if (last.from < figure->length)
        first->from = last.from;
    g_array_set_size(dashes, dashes->len - 1);
}

static void list_dashes(const PnpPathFigure *figure, const PnpStroke *stroke, GArray *dashes)
{
    g_array_set_size(dashes, 0);
    if (pattern_length(stroke) > 0)
        lay_pattern(figure, stroke, dashes);
    else
        add_dash(dashes, (Dash){0, figure->length});

    if (figure->closed)
        join_across_start(figure, dashes);
}

static PnpPoint ahead(PnpBearing bearing, double by)
{
    return (PnpPoint){bearing.point.x + bearing.way.x * by, bearing.point.y + bearing.way.y * by};
}

/* A square cap is drawn as so much more line, which gives even a dot a direction. */
static double overhang(const PnpStroke *stroke)
{
    return stroke->cap == PNP_CAP_SQUARE ? stroke->width / 2 : 0;
}

/* With butt ends, even the shortest dash is a bar. */
static gboolean is_dot(Dash dash, const PnpStroke *stroke)
{
    const double size = stroke->cap == PNP_CAP_BUTT ? 0 : DOT_SIZE * stroke->width;
    return dash.to >= dash.from && dash.to - dash.from <= size;
}

static void trace_dot(PnpBearing bearing, const PnpStroke *stroke, PnpPath *out)
{
    if (stroke->cap != PNP_CAP_BUTT)
        pnp_path_segment(out, ahead(bearing, -overhang(stroke)), ahead(bearing, overhang(stroke)));
}

static void trace_dash(const PnpPathFigure *figure, Dash dash, const PnpStroke *stroke, PnpPath *out)
{
    const gboolean is_loop = figure->closed && dash.from == 0 && dash.to == figure->length;
    const double beyond = is_loop ? 0 : overhang(stroke);

    const PnpBearing start = pnp_path_figure_leave(figure, dash.from);
    if (beyond > 0)
        pnp_path_segment(out, ahead(start, -beyond), start.point);
    else
        pnp_path_move(out, start.point.x, start.point.y);

    /* Where a path has only upright lines, Cairo draws each as at least this long at a mitre. */
    const double least_line =
        stroke->join == PNP_JOIN_MITER && stroke->dash_count > 0 ? stroke->width / 2 : 0;
    if (dash.to < dash.from) {
        pnp_path_figure_trace(figure, dash.from, figure->length, least_line, out);
        dash.from = 0;
    }
    pnp_path_figure_trace(figure, dash.from, dash.to, least_line, out);

    if (is_loop) {
        pnp_path_close(out);
    } else if (beyond > 0) {
        const PnpPoint end = ahead(pnp_path_figure_reach(figure, dash.to), beyond);
        pnp_path_line(out, end.x, end.y);
    }
}

const PnpPath *pnp_stroke_spell_out(const PnpPath *path, PnpStroke *stroke, PnpPath *spelled)
{
    if (!is_in_doubt(path, stroke))
        return path;

    g_auto(PnpPath) lines = {0};
    if (has_blot(path, stroke)) {
        pnp_path_flatten(path, BLOT_FLATNESS * smallest_figure(path), &lines);
        path = &lines;
    }

    g_autoptr(GArray) dashes = g_array_new(FALSE, FALSE, sizeof(Dash));
    g_auto(PnpPathFigure) figure = pnp_path_figure_before(path);
    while (pnp_path_figure_next(&figure)) {
        list_dashes(&figure, stroke, dashes);
        for (guint i = 0; i < dashes->len; i++) {
            const Dash dash = g_array_index(dashes, Dash, i);
            if (is_dot(dash, stroke))
                trace_dot(pnp_path_figure_leave(&figure, dash.from), stroke, spelled);
            else
                trace_dash(&figure, dash, stroke, spelled);
        }
    }

    stroke->dash_count = 0;
    if (stroke->cap == PNP_CAP_SQUARE)
        stroke->cap = PNP_CAP_BUTT;
    return spelled;
}
