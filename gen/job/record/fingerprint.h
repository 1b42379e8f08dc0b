/* Fingerprints: equal for pieces that look the same on paper, wherever their files and rows are. */
#pragma once

#include "job/run.h"

#define PNP_FINGERPRINT_DIGITS 32

typedef struct {
    char text[PNP_FINGERPRINT_DIGITS + 1]; /* hexadecimal */
} PnpFingerprint;

/* One for each card of a deck, and one for the whole of any other part. A card without copies gets a blank
 * one, as does a skipped card unless @with_skipped. Returns: (transfer full) (nullable): NULL after errors.
 */
PnpFingerprint *pnp_part_fingerprint(PnpRun *run, const PnpPart *part, gboolean with_skipped);
