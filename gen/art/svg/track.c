/* Follows a flattened path, leg by leg. */
#include "art/svg/track.h"

#include <math.h>

/* Curves are followed to within the path's size over this. */
#define FINENESS 50000

typedef struct {
    PnpPoint from, to;
    double start, length;
} Leg;

static void add_leg(PnpSvgTrack *track, PnpPoint from, PnpPoint to)
{
    Leg leg = {from, to, track->length, pnp_point_distance(from, to)};
    if (leg.length > 0)
        g_array_append_val(track->legs, leg);
    track->length += leg.length;
}

void pnp_svg_track_init(PnpSvgTrack *track, const PnpPath *path)
{
    g_auto(PnpPath) flat = {0};
    PnpRect bounds = pnp_path_bounds(path);
    pnp_path_flatten(path, MAX(bounds.width + bounds.height, PNP_EPSILON) / FINENESS, &flat);
    *track = (PnpSvgTrack){.legs = g_array_new(FALSE, FALSE, sizeof(Leg))};

    PnpPoint start = {0, 0}, at = start;
    const PnpPoint *next = flat.points;
    for (int i = 0; i < flat.verb_count; i++) {
        track->is_closed = flat.verbs[i] == PNP_CLOSE;
        PnpPoint to = track->is_closed ? start : *next++;
        if (flat.verbs[i] == PNP_MOVE)
            start = to;
        else
            add_leg(track, at, to);
        at = to;
    }
}

void pnp_svg_track_clear(PnpSvgTrack *track)
{
    g_clear_pointer(&track->legs, g_array_unref);
}

gboolean pnp_svg_track_find(const PnpSvgTrack *track, double distance, PnpMatrix *matrix)
{
    if (track->legs->len == 0 || !(distance >= 0 && distance <= track->length))
        return FALSE;

    const Leg *legs = (const Leg *)track->legs->data;
    guint low = 0, high = track->legs->len - 1;
    while (low < high) {
        guint middle = (low + high + 1) / 2;
        if (legs[middle].start <= distance)
            low = middle;
        else
            high = middle - 1;
    }

    Leg leg = legs[low];
    PnpPoint way = {(leg.to.x - leg.from.x) / leg.length, (leg.to.y - leg.from.y) / leg.length};
    PnpPoint at = pnp_point_between(leg.from, leg.to, (distance - leg.start) / leg.length);
    *matrix = (PnpMatrix){way.x, way.y, -way.y, way.x, at.x, at.y};
    return TRUE;
}
