/* The fingerprints of version 1 records, which hash a piece's display lists. They are made only to be
 * compared with such a record. */
#pragma once

#include "job/run.h"

typedef struct {
    PnpFingerprint fingerprint;
    gboolean has_svg; /* which other versions of Cairo and librsvg turn into other lists */
} PnpDrawnPrint;

/* As pnp_part_fingerprint(), with the skipped cards. */
PnpDrawnPrint *pnp_part_hash_drawing(PnpRun *run, const PnpPart *part);

/* Whether the libraries in use are of the series that release 1.0 was made for. */
gboolean pnp_libraries_are_of_release_1(void);
