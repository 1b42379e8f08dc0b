/* Changes that a reprint names but does not print: a board's seams, and a kit's first page. */
#pragma once

#include "job/record/compare.h"

/* Names them in the summary, and writes them into @record, which starts with a part for each of @comparisons.
 */
void pnp_run_compare_unprinted(PnpRun *run, const GArray *comparisons, GPtrArray *record);
