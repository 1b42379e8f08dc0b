/* Crop marks: the lines of straight cuts, carried on beyond the pieces. Arithmetic only. */
#pragma once

#include "sheet/frame.h"

/* Adds a segment wherever a cut of one of @cut, carried on for @reach, lies inside @limit and clear of all
 * @pieces. Both are arrays of PnpRect. Returns FALSE if some cut is left without a mark. */
gboolean pnp_ticks_append(const GArray *cut, const GArray *pieces, double reach, PnpRect limit,
                          PnpPath *path);
