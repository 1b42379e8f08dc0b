/* Whether a clip comes out the same under another rule of filling. */
#pragma once

#include "draw/path/path.h"

typedef struct {
    PnpPath path;
    gboolean even_odd;
} PnpSvgArea;

/* Whether all the paths as one, under the last one's rule, fill what the @count areas do together. */
gboolean pnp_svg_areas_join(const PnpSvgArea *areas, guint count);

/* A display list clips by the non-zero rule alone, and drawing programs state the even-odd rule as a habit.
 * Whether @path is one figure that has no hole by that rule, as it would where it crossed itself. */
gboolean pnp_fills_alike_by_both_rules(const PnpPath *path);
