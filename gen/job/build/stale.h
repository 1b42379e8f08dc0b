/* The files of earlier builds that could pass for this one's, though it writes nothing in their place. */
#pragma once

#include "job/build/output.h"

/* Supersedes the document at @path: a PDF, or else its pages. */
void pnp_stale_supersede_document(PnpRun *run, PnpBuildOutput output, const char *path);

/* Where a reprint has nothing for a file that the build would write without --since, an old one could pass
 * for new. Supersedes all of those. Call it before the unchanged pieces are left out. */
void pnp_stale_supersede_sheets(PnpRun *run, PnpBuildOutput output);

/* Names the sheets that lie beside an earlier kit's file at @path and are no part of the kit now. */
void pnp_stale_note_former_parts(PnpRun *run, PnpBuildOutput output, const char *path);
