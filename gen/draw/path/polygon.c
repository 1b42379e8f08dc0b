/* Paths as polygons: flattening, offsetting, hit testing and corners. */
#include "draw/path/path.h"

#include "draw/path/cross.h"

#include <math.h>

#define FINE (0.01 * PNP_MM)
#define MOST_STEPS 256
/* In radians. The mitre of a slighter turn adds a thousandth to its stroke. */
#define SMOOTH_TURN 0.09
/* A turn with a lower cosine makes a sharp corner. */
#define SHARP_COSINE (-0.6)
/* In lengths of the offset. */
#define LONGEST_LOOP 8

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

static PnpPoint direction(PnpPoint from, PnpPoint to)
{
    double length = pnp_point_distance(to, from);
    return (PnpPoint){(to.x - from.x) / length, (to.y - from.y) / length};
}

static void offset_corner(PnpPoint corner, PnpPoint in, PnpPoint out, double by, GArray *corners)
{
    double cosine = in.x * out.x + in.y * out.y;
    if (cosine > SHARP_COSINE) {
        double reach = by / (1 + cosine);
        PnpPoint mitre = {corner.x + (in.y + out.y) * reach, corner.y - (in.x + out.x) * reach};
        g_array_append_val(corners, mitre);
        return;
    }

    /* A sharp corner's mitre would reach far out, so it is cut square. */
    double past = (in.x * out.y - in.y * out.x) * by >= 0 ? fabs(by) : -fabs(by);
    PnpPoint ends[] = {{corner.x + in.y * by + in.x * past, corner.y - in.x * by + in.y * past},
                       {corner.x + out.y * by - out.x * past, corner.y - out.x * by - out.y * past}};
    g_array_append_vals(corners, ends, 2);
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

/* Where the edge that leaves the corner @first crosses one of the next few: that one's corner, or 0. */
static guint find_loop(const GArray *corners, guint first, double reach, PnpPoint *crossing)
{
    const PnpPoint *p = &g_array_index(corners, PnpPoint, 0);
    guint count = corners->len;
    double travelled = 0, share = 0;
    for (guint step = 2; step + 2 < count && travelled < reach; step++) {
        PnpPoint from = p[(first + step) % count], to = p[(first + step + 1) % count];
        travelled += pnp_point_distance(p[(first + step - 1) % count], from);
        if (travelled < reach && pnp_lines_cross(p[first], p[(first + 1) % count], from, to, &share)) {
            *crossing = pnp_point_between(p[first], p[(first + 1) % count], share);
            return step;
        }
    }
    return 0;
}

/* A bend that is tighter than the offset turns inside out, as a small loop. */
static void drop_loops(GArray *corners, double by)
{
    for (guint i = 0; i < corners->len; i++) {
        PnpPoint crossing;
        guint looped = find_loop(corners, i, LONGEST_LOOP * fabs(by), &crossing);
        if (looped == 0)
            continue;

        guint here = MIN(looped, corners->len - i - 1);
        g_array_remove_range(corners, i + 1, here);
        g_array_insert_val(corners, i + 1, crossing);
        g_array_remove_range(corners, 0, looped - here);
        i -= looped - here;
    }
}

void pnp_path_offset(const PnpPath *path, double by, PnpPath *out)
{
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(path, FINE, &flat);
    const PnpPoint *p = flat.points;
    int count = drop_repeats(flat.points, flat.point_count);
    if (count < 3)
        return;

    double outwards = polygon_area(p, count) >= 0 ? by : -by;
    gboolean turns_back = FALSE;
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(PnpPoint));
    for (int i = 0; i < count; i++) {
        PnpPoint in = direction(p[(i + count - 1) % count], p[i]);
        guint first = corners->len;
        offset_corner(p[i], in, direction(p[i], p[(i + 1) % count]), outwards, corners);

        const PnpPoint *moved = &g_array_index(corners, PnpPoint, first);
        turns_back |= first > 0 && (moved->x - moved[-1].x) * in.x + (moved->y - moved[-1].y) * in.y < 0;
    }

    if (turns_back)
        drop_loops(corners, by);
    pnp_path_polygon(out, (const PnpPoint *)(void *)corners->data, (int)corners->len);
}

void pnp_path_widen(const PnpPath *figure, double width, PnpPath *out)
{
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(figure, FINE, &flat);
    const PnpPoint *p = flat.points;
    int count = drop_repeats(flat.points, flat.point_count);
    if (count < 2)
        return;

    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(PnpPoint));
    for (int step = 0; step < 2 * count; step++) {
        int way = step < count ? 1 : -1, i = step < count ? step : 2 * count - 1 - step;
        gboolean starts = step % count == 0, ends = step % count == count - 1;
        PnpPoint in = starts ? direction(p[i], p[i + way]) : direction(p[i - way], p[i]);
        offset_corner(p[i], in, ends ? in : direction(p[i], p[i + way]), width / 2, corners);
    }
    pnp_path_polygon(out, (const PnpPoint *)(void *)corners->data, (int)corners->len);
}

static void round_corner(PnpPath *path, PnpPoint before, PnpPoint corner, PnpPoint after, double radius)
{
    PnpPoint in = direction(before, corner), out = direction(corner, after);
    double turn = acos(CLAMP(in.x * out.x + in.y * out.y, -1, 1));
    double room = MIN(pnp_point_distance(before, corner), pnp_point_distance(corner, after)) / 2;
    double setback = MIN(radius * tan(turn / 2), room);
    PnpPoint start = {corner.x - in.x * setback, corner.y - in.y * setback};
    PnpPoint end = {corner.x + out.x * setback, corner.y + out.y * setback};

    pnp_path_line(path, start.x, start.y);
    if (setback < PNP_EPSILON)
        return;

    /* Handles at this share of the way to the corner make an arc of a circle. */
    double pull = 4.0 / 3 * tan(turn / 4) / tan(turn / 2);
    pnp_path_curve(path, pnp_point_between(start, corner, pull), pnp_point_between(end, corner, pull), end);
}

void pnp_path_rounded(PnpPath *path, const PnpPath *polygon, double radius)
{
    g_auto(PnpPath) copy = {0}, rounded = {0};
    pnp_path_append(&copy, polygon, PNP_IDENTITY);
    const PnpPoint *p = copy.points;
    int count = drop_repeats(copy.points, copy.point_count);
    if (count < 3)
        return;

    for (int i = 0; i < count; i++)
        round_corner(&rounded, p[(i + count - 1) % count], p[i], p[(i + 1) % count], radius);
    pnp_path_close(&rounded);
    pnp_path_append(path, &rounded, PNP_IDENTITY);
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
        PnpPoint in = direction(p[(i + count - 1) % count], p[i]), out = direction(p[i], p[(i + 1) % count]);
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
