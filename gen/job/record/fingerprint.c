/* Has each piece describe itself, on all threads. */
#include "job/record/fingerprint.h"

typedef struct {
    const PnpPart *part;
    gboolean with_skipped;
    PnpFingerprint *results;
} Task;

static gpointer describe_piece(gpointer data, int index, GError **error G_GNUC_UNUSED)
{
    const Task *task = data;
    const PnpPart *part = task->part;
    const PnpPiece *piece = &part->pieces[index];
    if (piece->copies == 0 && (piece->skipped == 0 || !task->with_skipped))
        return NULL;

    g_autoptr(PnpDescription) description = pnp_description_new();
    part->describe(part, index, PNP_FRONT, description);
    if (piece->has_back) {
        pnp_describe_word(description, "other side");
        part->describe(part, index, PNP_BACK, description);
    }

    task->results[index] = pnp_description_finish(description);
    return NULL;
}

int pnp_part_count_fingerprints(const PnpPart *part)
{
    return pnp_part_has_cards(part) ? part->piece_count : 1;
}

PnpFingerprint *pnp_part_fingerprint(PnpRun *run, const PnpPart *part, gboolean with_skipped)
{
    int count = pnp_part_count_fingerprints(part);
    g_autofree PnpFingerprint *results = g_new0(PnpFingerprint, count);

    PnpWork work = {.count = count,
                    .threads = run->job->options.threads,
                    .make = describe_piece,
                    .progress = run->job->progress,
                    .data = &(Task){part, with_skipped, results}};
    pnp_work_run(&work, NULL);
    return pnp_run_has_errors(run) ? NULL : g_steal_pointer(&results);
}
