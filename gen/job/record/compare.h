/* Sets a run's parts beside those of a print record, and finds which copies are on paper. */
#pragma once

#include "job/record/record.h"
#include "job/record/version1.h"

/* A card as it is defined now, or the whole of another part. */
typedef struct {
    const char *name;
    PnpFingerprint fingerprint;
    PnpDrawnPrint drawn; /* blank unless the record has pieces of version 1 */
    int wanted, on_paper;
    gboolean selected;
} PnpWanted;

typedef struct {
    PnpPart *part;
    GArray *items;           /* PnpWanted */
    PnpPrintedPart *earlier; /* may be NULL; it keeps only the copies that are of no use any more */
} PnpPartComparison;

static inline PnpWanted *pnp_wanted_at(const PnpPartComparison *comparison, guint index)
{
    return &g_array_index(comparison->items, PnpWanted, index);
}

static inline PnpPrinted *pnp_printed_at(const PnpPrintedPart *part, guint index)
{
    return &g_array_index(part->pieces, PnpPrinted, index);
}

/* @unpaired lists the record's parts; each one that a part of the run is paired with is taken out of it.
 * Returns: (transfer full) (nullable): a PnpPartComparison for each entry; NULL after errors. */
GArray *pnp_run_compare(PnpRun *run, GPtrArray *unpaired);

/* Returns: (transfer full): the set of the items' fingerprints, of either version. */
GHashTable *pnp_part_comparison_list_looks(const PnpPartComparison *comparison);

/* doubt.c */
/* Notes the pieces that a version 1 record calls changed, where other libraries could be the only cause. */
void pnp_note_doubts(PnpRun *run, const GArray *comparisons, const GPtrArray *unpaired);
