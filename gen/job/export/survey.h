/* What can only be learnt about a part by drawing its faces. */
#pragma once

#include "job/run.h"

/* Reports cmyk() colours above @limit, in per cent, with their cards and places.
 * Returns: (transfer container): the names of the part's spot colours, as they first appear. */
GPtrArray *pnp_survey_inks(PnpRun *run, const PnpPart *part, double limit);

/* Returns the first piece with copies if all such pieces have the same back, or all have none; else -1. */
int pnp_survey_shared_back(const PnpPart *part);
