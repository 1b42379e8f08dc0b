/* From the entries of a run to the sections of a document. */
#pragma once

#include "job/document.h"

/* Plans entries onto the end of the document; those that ask to share sheets become one section. With
 * @binding, all take its paper and sides, and for a duplex printer every front falls on an odd page. */
gboolean pnp_document_plan(PnpRun *run, PnpDocument *document, PnpEntry *const *entries, int count,
                           const PnpSheetOptions *binding);

/* For pages that are read. Where fronts and backs are separate files, they are then all among the fronts. */
void pnp_options_keep_pages_together(PnpSheetOptions *options);

/* Its own choice, which it keeps on shared sheets. A shape that has work to do is never cut straight. */
PnpCutChoice pnp_entry_get_cuts(PnpRun *run, const PnpEntry *entry);

/* How many of the run's entries from @first on are of one kit, or of none. */
int pnp_run_count_alike(const PnpRun *run, int first);
/* How many entries from the first on lie on the same sheets: 1 unless they are decks that share, which in a
 * kit must be made alike. */
int pnp_entries_count_sharing(PnpRun *run, PnpEntry *const *entries, int count);
/* What the files of such sheets are called: "ships+coins". No single stem holds a plus. */
const char *pnp_entries_join_stems(PnpRun *run, PnpEntry *const *entries, int count);
