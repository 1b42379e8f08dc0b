/* Which keys of an element take which values, for it to lie somewhere else. */
#pragma once

#include "element/spot.h"

/* What the user takes hold of: an element's box, or the bounds of a line's points. */
typedef struct {
    PnpRect box;      /* from the corner that its numbers count from */
    PnpMatrix matrix; /* from there to the face, after it is turned about its centre */
    double rotate;
    gboolean is_centered; /* its numbers give its centre, not its corner */
} PnpGrip;

PnpGrip pnp_spot_get_grip(const PnpSpot *spot);

typedef struct {
    const PnpNode
        *values;         /* a map of the keys that change, which shares what stays with the element's node */
    const char *refusal; /* or else why it cannot, as a sentence for the user */
} PnpMove;

/* To @wanted in place of its grip's box. The result lives in @arena. */
PnpMove pnp_move_plan(const PnpSpot *spot, PnpRect wanted, PnpArena *arena);
