/* Figures that stand at the side of the column, with text beside them. */
#pragma once

#include "kinds/rulebook/galley.h"

/* Returns FALSE, and sets nothing, unless @figures ask for a side and leave room for text there. */
gboolean pnp_galley_start_aside(PnpGalley *galley, const PnpBlock *figures);
/* How many lines of @height, from the next strip on, have a figure beside them. */
int pnp_galley_count_narrow_lines(const PnpGalley *galley, double height);
/* The next strip will lie below the figure. Does nothing without one. */
void pnp_galley_end_aside(PnpGalley *galley);
