/* Says why pieces could not be placed, and what would help. */
#pragma once

#include "part/part.h"
#include "sheet/options.h"

/* An error that names the smallest paper on which one piece would fit. */
void pnp_report_too_large(const PnpPart *part, PnpSize piece, const PnpSheetOptions *options,
                          gboolean has_backs);
/* The user's grid, origin or slots cannot hold this part: an error, or a note where they give way. */
void pnp_report_layout_misfit(const PnpPart *part, const PnpSheetOptions *options);
