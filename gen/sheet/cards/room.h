/* Finds free places along the edges of a sheet. Arithmetic only. */
#pragma once

#include "base/geometry.h"

typedef struct {
    PnpRect printable;
    const GArray *pieces; /* PnpRect */
    double clearance;     /* from the pieces */
    const GArray *placed; /* PnpRect: what has found a place already */
} PnpRoom;

gboolean pnp_room_is_free(const PnpRoom *room, PnpRect rect);

/* Each returns PNP_NO_RECT where nothing is free. */

/* The longest free part of @strip. */
PnpRect pnp_room_trim_strip(const PnpRoom *room, PnpRect strip);
/* The longest free strip at an edge, or a few lines in from one. */
PnpRect pnp_room_find_strip(const PnpRoom *room, double thickness);
/* The free square at an edge that is nearest to a @corner, within this @share of the edge. Top left, top
 * right, bottom left and bottom right are 0 to 3. */
PnpRect pnp_room_find_corner(const PnpRoom *room, int corner, double size, double share);
