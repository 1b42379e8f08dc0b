/* Finds places on a figure by their distance from its start, and cuts its lines and curves there. */
#include "draw/path/measure.h"

#include <math.h>

/* A curve is measured along so many chords. */
#define CHORDS 32
/* A curve's direction is taken over this share of it, since a handle may lie on its end. */
#define GLANCE 1e-4

typedef struct {
    PnpPoint points[4]; /* a line has only the first and the last */
    gboolean curved;
    double from, to; /* along the figure */
    float chords[CHORDS];
} Segment;

PnpPathFigure pnp_path_figure_before(const PnpPath *path)
{
    return (PnpPathFigure){.path = path, .segments = g_array_new(FALSE, FALSE, sizeof(Segment))};
}

void pnp_path_figure_clear(PnpPathFigure *figure)
{
    g_array_unref(figure->segments);
}

/* De Casteljau's steps, each with its own share. Equal shares give a point of the curve, and the two shares
 * of a cut give its handles. */
static PnpPoint blossom(const PnpPoint *p, double first, double second, double third)
{
    PnpPoint a = pnp_point_between(p[0], p[1], first);
    PnpPoint b = pnp_point_between(p[1], p[2], first);
    PnpPoint c = pnp_point_between(p[2], p[3], first);
    return pnp_point_between(pnp_point_between(a, b, second), pnp_point_between(b, c, second), third);
}

static PnpPoint point_at(const Segment *segment, double share)
{
    if (share >= 1)
        return segment->points[3];
    if (segment->curved)
        return blossom(segment->points, share, share, share);
    return pnp_point_between(segment->points[0], segment->points[3], share);
}

/* Keeps the lengths of a curve's chords, too. */
static double measure_segment(Segment *segment)
{
    if (!segment->curved)
        return pnp_point_distance(segment->points[0], segment->points[3]);

    double length = 0;
    PnpPoint at = segment->points[0];
    for (int chord = 0; chord < CHORDS; chord++) {
        const PnpPoint next = point_at(segment, (chord + 1.0) / CHORDS);
        segment->chords[chord] = (float)pnp_point_distance(at, next);
        length += segment->chords[chord];
        at = next;
    }
    return length;
}

static double share_at(const Segment *segment, double distance)
{
    if (distance <= segment->from)
        return 0;
    if (distance >= segment->to)
        return 1;

    double left = distance - segment->from;
    if (!segment->curved)
        return left / (segment->to - segment->from);

    for (int chord = 0; chord < CHORDS; chord++) {
        const double length = segment->chords[chord];
        if (left < length)
            return (chord + left / length) / CHORDS;
        left -= length;
    }
    return 1;
}

/* Takes the next verb, which is no move, and returns where it ends. */
static PnpPoint take_segment(PnpPathFigure *figure, PnpPoint at)
{
    const PnpVerb verb = figure->path->verbs[figure->verb++];
    const int count = pnp_verb_points(verb);
    Segment segment = {{at, at, at, figure->start}, .curved = verb == PNP_CURVE, .from = figure->length};
    for (int i = 0; i < count; i++)
        segment.points[4 - count + i] = figure->path->points[figure->point++];

    segment.to = segment.from + measure_segment(&segment);
    if (segment.to > segment.from)
        g_array_append_val(figure->segments, segment);

    figure->length = segment.to;
    figure->closed = verb == PNP_CLOSE;
    return segment.points[3];
}

gboolean pnp_path_figure_next(PnpPathFigure *figure)
{
    const PnpPath *path = figure->path;
    for (; figure->verb < path->verb_count && path->verbs[figure->verb] == PNP_MOVE; figure->verb++)
        figure->start = path->points[figure->point++];
    if (figure->verb == path->verb_count)
        return FALSE;

    g_array_set_size(figure->segments, 0);
    figure->length = 0;
    figure->closed = FALSE;

    PnpPoint at = figure->start;
    while (figure->verb < path->verb_count && path->verbs[figure->verb] != PNP_MOVE && !figure->closed)
        at = take_segment(figure, at);
    return TRUE;
}

/* The first segment that goes on beyond @distance, or else the last. There must be one. */
static const Segment *find_segment(const PnpPathFigure *figure, double distance)
{
    const Segment *low = (const Segment *)figure->segments->data;
    const Segment *high = low + figure->segments->len - 1;
    while (low < high) {
        const Segment *middle = low + (high - low) / 2;
        if (middle->to > distance)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static PnpBearing bearing_on(const Segment *segment, double distance)
{
    const double share = share_at(segment, distance);
    const double glance = segment->curved ? GLANCE : 1;
    const PnpPoint behind = point_at(segment, fmax(share - glance, 0));
    const PnpPoint ahead = point_at(segment, fmin(share + glance, 1));

    PnpBearing bearing = {point_at(segment, share), {1, 0}};
    const double length = pnp_point_distance(behind, ahead);
    if (length > 0)
        bearing.way = (PnpPoint){(ahead.x - behind.x) / length, (ahead.y - behind.y) / length};
    return bearing;
}

PnpBearing pnp_path_figure_leave(const PnpPathFigure *figure, double distance)
{
    if (figure->segments->len == 0)
        return (PnpBearing){figure->start, {1, 0}};
    return bearing_on(find_segment(figure, distance), distance);
}

PnpBearing pnp_path_figure_reach(const PnpPathFigure *figure, double distance)
{
    return pnp_path_figure_leave(figure, nextafter(distance, 0));
}

double pnp_path_figure_snap(const PnpPathFigure *figure, double distance, double tolerance)
{
    if (figure->segments->len == 0)
        return distance;

    const Segment *segment = find_segment(figure, distance);
    const double nearest = distance - segment->from < segment->to - distance ? segment->from : segment->to;
    return fabs(distance - nearest) <= tolerance ? nearest : distance;
}

void pnp_path_figure_trace(const PnpPathFigure *figure, double from, double to, double least_line,
                           PnpPath *out)
{
    if (figure->segments->len == 0)
        return;

    const Segment *end = (const Segment *)figure->segments->data + figure->segments->len;
    for (const Segment *segment = find_segment(figure, from); segment < end && segment->from < to;
         segment++) {
        const double a = share_at(segment, from), b = share_at(segment, to);
        const PnpPoint left = point_at(segment, a), reached = point_at(segment, b);
        if (segment->curved)
            pnp_path_curve(out, blossom(segment->points, a, a, b), blossom(segment->points, a, b, b),
                           reached);
        else if (pnp_point_distance(left, reached) < least_line)
            pnp_path_curve(out, left, reached, reached);
        else
            pnp_path_line(out, reached.x, reached.y);
    }
}
