/* Pads a gradient's stops, and makes room for the colours at its ends. */
#include "draw/gradient.h"

#include <string.h>

/* As a share of a gradient's length. Viewers sample it at as few as 256 places, and must not miss this. */
#define END_ROOM (1.0 / 64)

void pnp_gradient_set_stops(PnpGradient *gradient, const PnpStop *stops, int count, PnpArena *arena)
{
    PnpStop *padded = pnp_arena_new(arena, PnpStop, count + 2);
    int used = 0;

    if (stops[0].offset > 0)
        padded[used++] = (PnpStop){0, stops[0].color};
    memcpy(padded + used, stops, sizeof *stops * (gsize)count);
    used += count;
    if (stops[count - 1].offset < 1)
        padded[used++] = (PnpStop){1, stops[count - 1].color};

    gradient->stops = padded;
    gradient->stop_count = used;
}

static double radius_at(const PnpGradient *gradient, double offset)
{
    return gradient->from_radius + (gradient->to_radius - gradient->from_radius) * offset;
}

/* The room to add beyond the stop @end, whose neighbour is @next. @outwards is -1 or 1. */
static double room_beyond(const PnpGradient *gradient, const PnpStop *end, const PnpStop *next, int outwards)
{
    gboolean abrupt =
        outwards * (end->offset - next->offset) < END_ROOM / 2 && !pnp_color_equal(end->color, next->color);
    /* Where the circles shrink to a point, nothing lies beyond. */
    gboolean goes_on = !gradient->radial || radius_at(gradient, end->offset + outwards * END_ROOM) >= 0;
    return abrupt && goes_on ? END_ROOM : 0;
}

PnpGradient pnp_gradient_widen_ends(const PnpGradient *gradient, PnpArena *arena)
{
    const int count = gradient->stop_count;
    const PnpStop *first = gradient->stops, *last = first + count - 1;
    const double before = room_beyond(gradient, first, first + 1, -1);
    const double after = room_beyond(gradient, last, last - 1, 1);
    if (before == 0 && after == 0)
        return *gradient;

    PnpGradient wider = *gradient;
    wider.from = pnp_point_between(gradient->from, gradient->to, -before);
    wider.to = pnp_point_between(gradient->from, gradient->to, 1 + after);
    wider.from_radius = radius_at(gradient, -before);
    wider.to_radius = radius_at(gradient, 1 + after);

    PnpStop *moved = pnp_arena_copy(arena, first, sizeof *first * (gsize)count);
    for (int i = 0; i < count; i++)
        moved[i].offset = (before + moved[i].offset) / (before + 1 + after);
    pnp_gradient_set_stops(&wider, moved, count, arena);
    return wider;
}
