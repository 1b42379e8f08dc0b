/* A board, or the pieces of a box or a deck that are too large for the paper, over several sheets or whole.
 */
#pragma once

#include "sheet/plan.h"

PnpPlan *pnp_plan_tiles(const PnpPart *part, const PnpSheetOptions *options);
