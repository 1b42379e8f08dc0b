/* The printer test sheet. */
#pragma once

#include "sheet/plan.h"

PnpPlan *pnp_plan_calibration(PnpContext *context, const PnpWording *wording, const PnpSheetOptions *options);
