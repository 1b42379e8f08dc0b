/* Compares seams and first pages with those of a record. One that does not hold them says nothing of them. */
#include "job/record/unprinted.h"

#include "job/kit/describe.h"
#include "job/kit/kit.h"

#include <string.h>

static const PnpPartComparison *comparison_at(const GArray *comparisons, guint index)
{
    return &g_array_index(comparisons, PnpPartComparison, index);
}

static void tell_cuts(PnpDescription *description, const char *axis, PnpCuts cuts)
{
    for (int i = 0; i < cuts.count; i++)
        pnp_describe_measure(description, axis, cuts.at[i]);
}

static const char *fingerprint_seams(PnpRun *run, const PnpPart *part)
{
    g_autoptr(PnpDescription) description = pnp_description_new();
    tell_cuts(description, "x", part->seams_x);
    tell_cuts(description, "y", part->seams_y);

    PnpFingerprint fingerprint = pnp_description_finish(description);
    return pnp_arena_strdup(&run->arena, fingerprint.text);
}

static void compare_seams(PnpRun *run, const PnpPartComparison *comparison, PnpPrintedPart *next)
{
    const PnpPart *part = comparison->part;
    const char *recorded = comparison->earlier != NULL ? comparison->earlier->seams : NULL;
    next->seams = recorded;
    if (part->kind->planner != PNP_PLANNER_TILES || !pnp_wanted_at(comparison, 0)->selected)
        return;

    const PnpWanted *item = pnp_wanted_at(comparison, 0);
    next->seams = fingerprint_seams(run, part);
    if (recorded != NULL && strcmp(recorded, next->seams) != 0 && item->on_paper > 0)
        g_ptr_array_add(
            run->summary->changes,
            g_strdup_printf("The %s: seams changed: %s. The printed tiles still make the same %s; "
                            "for new ones, build it without --since.",
                            part->kind->name, part->name, part->kind->name));
}

/* Each part remembers the first page of its kit, so a kit is known by its parts, whatever it is called. */
static void compare_first_page(PnpRun *run, const GArray *comparisons, GPtrArray *record, guint first,
                               guint end)
{
    PnpEntry *const *entries = (PnpEntry *const *)run->entries->pdata;
    PnpFingerprint fingerprint = pnp_kit_fingerprint(run, entries + first, (int)(end - first));
    gboolean recorded = FALSE, same = FALSE;

    for (guint i = first; i < end; i++) {
        PnpPrintedPart *next = record->pdata[i];
        const PnpPrintedPart *earlier = comparison_at(comparisons, i)->earlier;
        if (earlier != NULL && earlier->first_page != NULL) {
            recorded = TRUE;
            same |= strcmp(earlier->first_page, fingerprint.text) == 0;
        }
        next->first_page = pnp_arena_strdup(&run->arena, fingerprint.text);
    }

    if (recorded && !same)
        g_ptr_array_add(run->summary->changes,
                        g_strdup_printf("The kit: first page changed: %s. A reprint has none; for a new one, "
                                        "build the kit without --since.",
                                        entries[first]->kit->definition->name));
}

void pnp_run_compare_unprinted(PnpRun *run, const GArray *comparisons, GPtrArray *record)
{
    for (guint i = 0; i < comparisons->len; i++) {
        const PnpPartComparison *comparison = comparison_at(comparisons, i);
        PnpPrintedPart *next = record->pdata[i];
        compare_seams(run, comparison, next);
        next->first_page = comparison->earlier != NULL ? comparison->earlier->first_page : NULL;
    }

    PnpEntry *const *entries = (PnpEntry *const *)run->entries->pdata;
    for (guint first = 0, end = 0; run->job->only == NULL && first < comparisons->len; first = end) {
        while (end < comparisons->len && entries[end]->kit == entries[first]->kit)
            end++;
        if (entries[first]->kit != NULL)
            compare_first_page(run, comparisons, record, first, end);
    }
}
