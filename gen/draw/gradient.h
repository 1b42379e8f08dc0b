/* The stops of a gradient, as those who make one and those who write one need them. */
#pragma once

#include "draw/list.h"

/* Gives @gradient a copy of @count stops (one or more, rising within 0 to 1), in @arena. The first and last
 * colours are repeated at 0 and 1 where they lie short of those. */
void pnp_gradient_set_stops(PnpGradient *gradient, const PnpStop *stops, int count, PnpArena *arena);

/* The same picture, in which the colour beyond each end also has a stretch of its own between the ends. PDF
 * knows no stops, only such stretches, so a colour that starts at the very end would be lost. Any new stops
 * are in @arena. */
PnpGradient pnp_gradient_widen_ends(const PnpGradient *gradient, PnpArena *arena);
