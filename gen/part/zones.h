/* Whether enough of an operation lies in a zone: the cut, the safe zone or a clip. @ink is its bounds there.
 */
#pragma once

#include "part/die.h"

/* What is nearer to an edge than this lies on it. */
#define PNP_NEAR_CUT (0.1 * PNP_MM)

/* Every letter, to within @slack. */
gboolean pnp_zone_holds_text(const PnpPath *zone, const PnpOp *op, const PnpOpState *state, PnpRect ink,
                             double slack);
gboolean pnp_zone_holds_icon(const PnpPath *zone, const PnpOp *op, const PnpOpState *state);
/* As much as its groups need. */
gboolean pnp_zone_meets_need(const PnpPath *zone, const PnpOp *op, const PnpOpState *state, PnpRect ink);

/* What has to show of an icon, in its own coordinates. */
PnpRect pnp_zone_icon_core(const PnpOp *op);

typedef enum { PNP_IS_CLEAR, PNP_IS_FOLDED, PNP_IS_NEAR_CUT, PNP_IS_CUT } PnpNearness;

/* How @box, in the coordinates of an operation, lies to the lines that are drawn on a die. Near a cut is
 * within
 * @margin of it. */
PnpNearness pnp_zone_find_nearness(const PnpDie *die, PnpSide side, PnpRect box, const PnpOpState *state,
                                   double margin);
