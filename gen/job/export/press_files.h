/* What an export for a shop does to the PDFs of earlier ones, which have the same names for every target. */
#pragma once

#include "job/export/exporters.h"

/* The entry's further files go only where they say that they are for this target. */
void pnp_press_files_supersede(const PnpExport *export, const PnpEntry *entry);
/* The same for its one file, where that now comes in numbered ones. */
void pnp_press_files_supersede_whole(const PnpExport *export, const PnpEntry *entry);

/* Names the files of other targets and other sides that are replaced, and keeps a copy of the opposite
 * side's. Call it when the parts' files are written. */
void pnp_press_files_check(const PnpExport *export);
