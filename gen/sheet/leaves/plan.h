/* Pieces that are pages already: a rulebook's, or a diagram. */
#pragma once

#include "sheet/plan.h"

PnpPlan *pnp_plan_leaves(const PnpPart *part, const PnpSheetOptions *options);
