/* Halves only those curves that come near the place in question; for any other, its chord does as well. */
#include "draw/path/meet.h"

#include "draw/path/cross.h"

#include <math.h>

/* A curve that is halved so often is straight. */
#define MOST_HALVINGS 6

typedef struct Probe Probe;
struct Probe {
    PnpRect near;
    gboolean closes; /* open figures */
    void (*take)(Probe *probe, PnpPoint from, PnpPoint to);
    PnpPoint point;
    double reach;
    int count;
    gboolean is_settled;
};

/* A bit for each side of @rect that @point lies beyond. */
static unsigned find_sides(PnpPoint point, PnpRect rect)
{
    return (unsigned)(point.x < rect.x) | (unsigned)(point.x > rect.x + rect.width) << 1 |
           (unsigned)(point.y < rect.y) << 2 | (unsigned)(point.y > rect.y + rect.height) << 3;
}

static gboolean may_touch(const PnpPoint *points, int count, PnpRect rect)
{
    unsigned beyond = 0xf;
    for (int i = 0; i < count; i++)
        beyond &= find_sides(points[i], rect);
    return beyond == 0;
}

static void probe_curve(Probe *probe, const PnpPoint curve[4], int halvings)
{
    if (probe->is_settled)
        return;
    if (halvings == MOST_HALVINGS || !may_touch(curve, 4, probe->near)) {
        probe->take(probe, curve[0], curve[3]);
        return;
    }

    PnpPoint first = pnp_point_between(curve[0], curve[1], 0.5),
             middle = pnp_point_between(curve[1], curve[2], 0.5),
             last = pnp_point_between(curve[2], curve[3], 0.5);
    PnpPoint before = pnp_point_between(first, middle, 0.5), after = pnp_point_between(middle, last, 0.5);
    PnpPoint half = pnp_point_between(before, after, 0.5);

    probe_curve(probe, (PnpPoint[]){curve[0], first, before, half}, halvings + 1);
    probe_curve(probe, (PnpPoint[]){half, after, last, curve[3]}, halvings + 1);
}

static int probe_path(Probe *probe, const PnpPath *path)
{
    const PnpPoint *next = path->points;
    PnpPoint start = path->point_count > 0 ? *next : (PnpPoint){0}, last = start;

    for (int i = 0; i < path->verb_count; i++) {
        PnpVerb verb = path->verbs[i];
        if (verb == PNP_CLOSE || (verb == PNP_MOVE && probe->closes))
            probe->take(probe, last, start);
        else if (verb == PNP_LINE)
            probe->take(probe, last, next[0]);
        else if (verb == PNP_CURVE)
            probe_curve(probe, (PnpPoint[]){last, next[0], next[1], next[2]}, 0);

        next += pnp_verb_points(verb);
        last = verb == PNP_CLOSE ? start : next[-1];
        if (verb == PNP_MOVE)
            start = last;
    }

    if (probe->closes)
        probe->take(probe, last, start);
    return probe->count;
}

static void count_touching(Probe *probe, PnpPoint from, PnpPoint to)
{
    if (may_touch((PnpPoint[]){from, to}, 2, probe->near)) {
        probe->count++;
        probe->is_settled = TRUE;
    }
}

/* The quick answer for a frame or a panel: each segment with its handles lies beyond one side. */
static gboolean keeps_clear(const PnpPath *path, PnpRect rect)
{
    const PnpPoint *next = path->points;
    unsigned start = 0xf, last = 0xf;

    for (int i = 0; i < path->verb_count; i++) {
        PnpVerb verb = path->verbs[i];
        unsigned beyond = verb == PNP_MOVE || verb == PNP_CLOSE ? last & start : last;
        if (verb == PNP_CLOSE)
            last = start;
        else if (verb == PNP_MOVE)
            last = start = find_sides(*next++, rect);
        else
            for (const PnpPoint *end = next + pnp_verb_points(verb); next < end; next++) {
                last = find_sides(*next, rect);
                beyond &= last;
            }

        if (beyond == 0)
            return FALSE;
    }
    return (last & start) != 0;
}

gboolean pnp_path_may_cross(const PnpPath *path, PnpRect rect)
{
    if (keeps_clear(path, rect))
        return FALSE;
    return probe_path(&(Probe){.near = rect, .closes = TRUE, .take = count_touching}, path) > 0;
}

/* Of a ray to the right of the point. */
static void count_winding(Probe *probe, PnpPoint from, PnpPoint to)
{
    PnpPoint point = probe->point;
    if ((from.y <= point.y) == (to.y <= point.y))
        return;

    double x = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
    if (x > point.x)
        probe->count += to.y > from.y ? 1 : -1;
}

gboolean pnp_path_fills(const PnpPath *path, gboolean even_odd, PnpPoint point)
{
    Probe probe = {.near = {point.x, point.y, 0, 0}, .closes = TRUE, .take = count_winding, .point = point};
    int winding = probe_path(&probe, path);
    return even_odd ? winding % 2 != 0 : winding != 0;
}

static double distance_to_line(PnpPoint point, PnpPoint from, PnpPoint to)
{
    PnpPoint way = {to.x - from.x, to.y - from.y};
    double square = way.x * way.x + way.y * way.y;
    double share = square > 0 ? ((point.x - from.x) * way.x + (point.y - from.y) * way.y) / square : 0;
    return pnp_point_distance(point, pnp_point_between(from, to, CLAMP(share, 0, 1)));
}

static void count_near(Probe *probe, PnpPoint from, PnpPoint to)
{
    if (distance_to_line(probe->point, from, to) <= probe->reach)
        probe->count++;
}

gboolean pnp_path_passes(const PnpPath *path, PnpPoint point, double reach)
{
    Probe probe = {.near = pnp_rect_grow((PnpRect){point.x, point.y, 0, 0}, reach),
                   .take = count_near,
                   .point = point,
                   .reach = reach};
    return probe_path(&probe, path) > 0;
}

static double distance_to_rect(PnpPoint point, PnpRect rect)
{
    return pnp_point_distance(point, (PnpPoint){CLAMP(point.x, rect.x, rect.x + rect.width),
                                                CLAMP(point.y, rect.y, rect.y + rect.height)});
}

static void count_near_rect(Probe *probe, PnpPoint from, PnpPoint to)
{
    if (probe->is_settled || !may_touch((PnpPoint[]){from, to}, 2, probe->near))
        return;

    PnpRect rect = pnp_rect_grow(probe->near, -probe->reach);
    double right = rect.x + rect.width, bottom = rect.y + rect.height, share = 0;
    const PnpPoint corners[] = {{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}};

    probe->is_settled = MIN(distance_to_rect(from, rect), distance_to_rect(to, rect)) <= probe->reach;
    for (int i = 0; i < 4; i++)
        probe->is_settled |= distance_to_line(corners[i], from, to) <= probe->reach ||
                             pnp_lines_cross(from, to, corners[i], corners[(i + 1) % 4], &share);
    probe->count += probe->is_settled;
}

gboolean pnp_path_nears(const PnpPath *path, PnpRect rect, double reach)
{
    return probe_path(&(Probe){.near = pnp_rect_grow(rect, reach), .take = count_near_rect, .reach = reach},
                      path) > 0;
}
