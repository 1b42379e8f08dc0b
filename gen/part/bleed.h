/* The part of preflight that finds backgrounds which reach the cut but not the bleed. */
#pragma once

#include "part/part.h"

/* One operation of a card, with the bounds @ink. Returns whether it was reported. */
gboolean pnp_bleed_check_op(const PnpPart *part, const PnpSubject *subject, PnpRect trim, const PnpOp *op,
                            const PnpOpState *state, PnpRect ink);

/* For other kinds, which know best which of their edges have a bleed: @list lies on @trim, and should reach
 * to @bleed. */
void pnp_bleed_check_list(const PnpPart *part, const PnpList *list, PnpRect trim, PnpRect bleed);
