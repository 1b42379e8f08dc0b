/* A display list clips by the non-zero rule alone. Drawing programs state the even-odd rule as a habit. */
#pragma once

#include "draw/path/path.h"

/* Whether @path is one figure that has no hole by the even-odd rule, as it would where it crossed itself. */
gboolean pnp_fills_alike_by_both_rules(const PnpPath *path);
