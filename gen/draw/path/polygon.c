/* Paths as polygons: flattening, hit testing and corners. */
#include "draw/path/path.h"

#include <math.h>

#define FINE (0.01 * PNP_MM)
#define MOST_STEPS 256
/* In radians. The mitre of a slighter turn adds a thousandth to its stroke. */
#define SMOOTH_TURN 0.09

static void flatten_curve(PnpPoint start, const PnpPoint *p, double tolerance, PnpPath *out)
{
    double bend = MAX(hypot(start.x - 2 * p[0].x + p[1].x, start.y - 2 * p[0].y + p[1].y),
                      hypot(p[0].x - 2 * p[1].x + p[2].x, p[0].y - 2 * p[1].y + p[2].y));
    double needed = ceil(sqrt(0.75 * bend / tolerance));
    int steps = needed >= 1 ? (int)MIN(needed, MOST_STEPS) : 1;

    for (int step = 1; step <= steps; step++) {
        double t = (double)step / steps, u = 1 - t;
        double a = u * u * u, b = 3 * u * u * t, c = 3 * u * t * t, d = t * t * t;
        pnp_path_line(out, a * start.x + b * p[0].x + c * p[1].x + d * p[2].x,
                      a * start.y + b * p[0].y + c * p[1].y + d * p[2].y);
    }
}

void pnp_path_flatten(const PnpPath *path, double tolerance, PnpPath *out)
{
    const PnpPoint *p = path->points;
    for (int i = 0; i < path->verb_count; i++) {
        switch ((PnpVerb)path->verbs[i]) {
        case PNP_MOVE:
            pnp_path_move(out, p->x, p->y);
            break;
        case PNP_LINE:
            pnp_path_line(out, p->x, p->y);
            break;
        case PNP_CURVE:
            flatten_curve(p[-1], p, tolerance, out);
            break;
        case PNP_CLOSE:
            pnp_path_close(out);
            break;
        }
        p += pnp_verb_points(path->verbs[i]);
    }
}

static gboolean coincide(PnpPoint a, PnpPoint b)
{
    return pnp_point_distance(a, b) < PNP_EPSILON;
}

/* Drops repeated corners in place, and returns how many are left. */
static int drop_repeats(PnpPoint *corners, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (kept == 0 || !coincide(corners[i], corners[kept - 1]))
            corners[kept++] = corners[i];
    return kept > 1 && coincide(corners[0], corners[kept - 1]) ? kept - 1 : kept;
}

int pnp_path_list_corners(const PnpPath *figure, PnpPath *corners)
{
    pnp_path_flatten(figure, FINE, corners);
    return drop_repeats(corners->points, corners->point_count);
}

static double polygon_area(const PnpPoint *p, int count)
{
    double area = 0;
    for (int i = 0; i < count; i++)
        area += p[i].x * p[(i + 1) % count].y - p[(i + 1) % count].x * p[i].y;
    return area / 2;
}

double pnp_path_area(const PnpPath *figure)
{
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(figure, FINE, &flat);
    return polygon_area(flat.points, flat.point_count);
}

/* What the edge from @a to @b adds to the winding number of @point. */
static int crossing(PnpPoint a, PnpPoint b, PnpPoint point)
{
    double side = (b.x - a.x) * (point.y - a.y) - (point.x - a.x) * (b.y - a.y);
    if (a.y <= point.y)
        return b.y > point.y && side > 0 ? 1 : 0;
    return b.y <= point.y && side < 0 ? -1 : 0;
}

gboolean pnp_path_contains(const PnpPath *path, PnpPoint point)
{
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(path, FINE, &flat);

    const PnpPoint *next = flat.points;
    PnpPoint start = {0}, last = {0};
    int winding = 0;
    for (int i = 0; i < flat.verb_count; i++) {
        winding += crossing(last, flat.verbs[i] == PNP_LINE ? *next : start, point);
        last = flat.verbs[i] == PNP_CLOSE ? start : *next++;
        if (flat.verbs[i] == PNP_MOVE)
            start = last;
    }
    return winding + crossing(last, start, point) != 0;
}

/* A convex figure turns once round in all, and any other more. Curves lie within their handles. */
gboolean pnp_path_is_convex(const PnpPath *path)
{
    for (int i = 1; i < path->verb_count; i++)
        if (path->verbs[i] == PNP_MOVE)
            return FALSE;

    g_auto(PnpPath) copy = {0};
    pnp_path_append(&copy, path, PNP_IDENTITY);
    const PnpPoint *p = copy.points;
    int count = drop_repeats(copy.points, copy.point_count);

    double turned = 0;
    for (int i = 0; i < count; i++) {
        PnpPoint in = pnp_point_way(p[(i + count - 1) % count], p[i]),
                 out = pnp_point_way(p[i], p[(i + 1) % count]);
        turned += fabs(atan2(in.x * out.y - in.y * out.x, in.x * out.x + in.y * out.y));
    }
    return turned < 2 * G_PI + PNP_EPSILON;
}

/* The corners of one figure, as its points and handles come in. */
typedef struct {
    PnpPoint at, first_way, way; /* the ways have length 1, or 0 before the figure has moved */
    gboolean at_corner, spiked;
} Corners;

static void turn(Corners *corners, PnpPoint way)
{
    PnpPoint in = corners->way;
    gboolean smooth = pnp_point_distance(way, in) < SMOOTH_TURN;
    gboolean upright = fabs(in.x * in.y) + fabs(way.x * way.y) < PNP_EPSILON;

    if (in.x == 0 && in.y == 0)
        corners->first_way = way;
    else if (corners->at_corner && !smooth && !upright)
        corners->spiked = TRUE;
    corners->way = way;
    corners->at_corner = FALSE;
}

static void go_to(Corners *corners, PnpPoint point)
{
    double length = pnp_point_distance(point, corners->at);
    if (length > PNP_EPSILON)
        turn(corners, (PnpPoint){(point.x - corners->at.x) / length, (point.y - corners->at.y) / length});
    corners->at = point;
}

gboolean pnp_path_has_spikes(const PnpPath *path)
{
    const PnpPoint *next = path->points, *start = next;
    Corners corners = {0};
    for (int i = 0; i < path->verb_count && !corners.spiked; i++) {
        if (path->verbs[i] == PNP_MOVE) {
            start = next++;
            corners = (Corners){.at = *start};
        } else if (path->verbs[i] == PNP_CLOSE) {
            go_to(&corners, *start);
            corners.at_corner = TRUE;
            turn(&corners, corners.first_way);
        } else {
            for (int k = 0; k < pnp_verb_points(path->verbs[i]); k++)
                go_to(&corners, *next++);
        }
        corners.at_corner = TRUE;
    }
    return corners.spiked;
}
