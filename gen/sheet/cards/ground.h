/* A shaped token that is cut out as a rectangle: its ground goes on into the corners. */
#pragma once

#include "part/die.h"

/* Returns: (transfer full): @face over its own ground, out to the bleed. The ground is the lowest opaque fill
 * that covers the token; a face without one stays as it is. */
PnpList *pnp_face_on_square_ground(const PnpDie *die, double bleed, PnpSide side, PnpList *face);
