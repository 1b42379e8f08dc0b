/* Keeps figures with the text that they belong to. */
#pragma once

#include "kinds/rulebook/galley.h"

/* Forbids a break between each figure and the text before it, or after it where it follows a heading, unless
 * no column could hold them together. The strips from @first on flow, starting in a column of @first_height.
 */
void pnp_galley_tie_figures(PnpGalley *galley, int first, double first_height);
