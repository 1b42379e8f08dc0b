/* Fingerprints: equal for pieces of which the user asked the same, wherever their files and rows are. */
#pragma once

#include "job/run.h"

/* One for each card of a part that has cards, and one for the whole of any other. */
int pnp_part_count_fingerprints(const PnpPart *part);

/* A card without copies gets a blank one, as does a skipped card unless @with_skipped.
 * Returns: (transfer full) (nullable): NULL after errors. */
PnpFingerprint *pnp_part_fingerprint(PnpRun *run, const PnpPart *part, gboolean with_skipped);
