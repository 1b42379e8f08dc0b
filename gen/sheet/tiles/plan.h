/* A board, or a box too large for the paper, over several sheets or whole. */
#pragma once

#include "sheet/plan.h"

PnpPlan *pnp_plan_tiles(const PnpPart *part, const PnpSheetOptions *options);
