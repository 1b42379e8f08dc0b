/* Sheets of cards, tokens and boxes. */
#pragma once

#include "sheet/plan.h"

/* Several parts share sheets. */
PnpPlan *pnp_plan_cards(const PnpPart *const *parts, int count, const PnpSheetOptions *options);
/* The same, where each part has its own choice of @cuts in place of that of the options. */
PnpPlan *pnp_plan_cards_with_cuts(const PnpPart *const *parts, const PnpCutChoice *cuts, int count,
                                  const PnpSheetOptions *options);
/* Whether one piece of @part fits inside the margins, either way up. */
gboolean pnp_part_fits_paper(const PnpPart *part, const PnpSheetOptions *options);
