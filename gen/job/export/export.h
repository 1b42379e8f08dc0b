/* `export` and `check --for`: files for a shop, a vendor, a cutter or a virtual table. */
#pragma once

#include "job/export/target.h"
#include "job/job.h"

/* Returns whether the run succeeded; @summary is filled either way. */
gboolean pnp_export(const PnpJob *job, const PnpTarget *target, PnpDiags *diags, PnpSummary *summary);
