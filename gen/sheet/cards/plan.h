/* Sheets of cards, tokens and boxes. */
#pragma once

#include "sheet/plan.h"

/* Several parts share sheets. */
PnpPlan *pnp_plan_cards(const PnpPart *const *parts, int count, const PnpSheetOptions *options);
/* Whether one piece of @part fits inside the margins, either way up. */
gboolean pnp_part_fits_paper(const PnpPart *part, const PnpSheetOptions *options);
