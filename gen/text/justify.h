/* Breaks a justified paragraph as a whole, so that its spaces come out even. */
#pragma once

#include "text/layout.h"

/* For the paragraph whose items run from @first to its end at @last, in lines of @room ems, of which all but
 * the first lose @hang. It narrows the spaces of lines that are a little too long. Returns: (transfer full):
 * int: the item after each line, from the last line to the first. */
GArray *pnp_text_break_evenly(PnpText *text, int first, int last, float room, float hang);
