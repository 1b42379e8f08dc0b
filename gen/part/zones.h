/* Whether enough of an operation lies in a zone: the cut, the safe zone or a clip. @ink is its bounds there.
 */
#pragma once

#include "draw/list.h"

/* What is nearer to an edge than this lies on it. */
#define PNP_NEAR_CUT (0.1 * PNP_MM)

/* Every letter, to within @slack. */
gboolean pnp_zone_holds_text(const PnpPath *zone, const PnpOp *op, const PnpOpState *state, PnpRect ink,
                             double slack);
gboolean pnp_zone_holds_icon(const PnpPath *zone, const PnpOp *op, const PnpOpState *state);
/* As much as its groups need. */
gboolean pnp_zone_meets_need(const PnpPath *zone, const PnpOp *op, const PnpOpState *state, PnpRect ink);
