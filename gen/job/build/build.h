/* What others need of `build`, beside pnp_build(). */
#pragma once

#include "job/document.h"

/* Plans all of the run's entries, of which there must be one, as a single file, and adds to the summary.
 * Returns: (transfer full): without the parts that have errors. */
PnpDocument *pnp_build_plan_file(PnpRun *run, PnpFormat format);
