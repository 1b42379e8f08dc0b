/* What a kit's first page shows, for print records. */
#pragma once

#include "job/run.h"

/* Of the kit's own words and art, and of what it lists; not of page numbers or steps, which follow the paper.
 * @entries are all those of one kit. */
PnpFingerprint pnp_kit_fingerprint(PnpRun *run, PnpEntry *const *entries, int count);
