/* Where a figure that runs over pages is cut. */
#pragma once

#include "draw/list.h"

/* Each cut lies in the widest blank band between @step and twice that below the last cut.
 * Returns: (element-type double): the cuts from the top down, of which the last is @height. */
GArray *pnp_figure_find_cuts(const PnpList *face, double height, double step);
