/* Which sheets of a plan hold which of its parts. */
#pragma once

#include "sheet/plan.h"

/* Returns: (transfer full): for each sheet, whether it has a piece of @part, which is one of the plan's. */
gboolean *pnp_plan_find_sheets_with(const PnpPlan *plan, const PnpPart *part);
