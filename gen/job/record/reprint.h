/* --since and --record. */
#pragma once

#include "job/run.h"

/* Skips the copies that the --since record has on paper already, and says in the summary which to take out.
 * Returns: (transfer full) (nullable): what --record is to hold; NULL without that flag, or after errors. */
char *pnp_run_reprint(PnpRun *run);
