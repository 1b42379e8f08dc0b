/* Keeps PDF files within their limit of size, and finds out before they are written. */
#pragma once

#include "job/run.h"
#include "write/pdf/weight.h"

/* Call it when all faces were drawn once. Leaves @weights NULL where all pictures of the run together are
 * within the limit. Returns FALSE after an error. */
gboolean pnp_run_weigh(PnpRun *run, PnpPages pages, const PnpPdfOptions *options, PnpPdfWeights **weights);

/* Reports that @count pages from @first on cannot be one file, if that is so. @weights may be NULL. */
gboolean pnp_run_check_weight(PnpRun *run, const char *path, const PnpPdfWeights *weights, int first,
                              int count);
/* In a dry run, for a file of @count pages that cannot be divided, and that only writing it would judge. */
void pnp_run_note_near_limit(PnpRun *run, const char *path, const PnpPdfWeights *weights, int count);
