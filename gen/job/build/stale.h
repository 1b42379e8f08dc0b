/* The files of earlier runs that could pass for this run's. They go when its own files take their names. */
#pragma once

#include "job/build/output.h"

/* Retires the document at @path: a PDF, or else its pages. */
void pnp_stale_retire_document(PnpRun *run, const char *path, PnpFormat format);

/* Where a reprint has nothing for a file that a whole build would write, an old one could pass for new.
 * Retires all of those, and adds the paths that exist to @earlier, which owns them. */
void pnp_stale_retire_sheets(PnpRun *run, PnpBuildOutput output, GPtrArray *earlier);

/* Once the run is finished, tells which of @earlier are gone. */
void pnp_stale_report_removed(PnpSummary *summary, const GPtrArray *earlier);
