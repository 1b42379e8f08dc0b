/* A version 1 record does not say which libraries wrote it, and others give a piece another fingerprint. */
#include "base/words.h"
#include "job/record/compare.h"

/* Of the pieces that the record has in version 1. */
typedef struct {
    int changed, changed_with_svg;
    int unchanged_with_svg;
} Tally;

static void add_old_pieces(const PnpPrintedPart *earlier, GHashTable *names, GHashTable *looks)
{
    for (guint i = 0; i < earlier->pieces->len; i++) {
        PnpPrinted *printed = pnp_printed_at(earlier, i);
        if (printed->version != 1)
            continue;

        g_hash_table_add(looks, printed->fingerprint.text);
        if (printed->copies > 0)
            g_hash_table_add(names, (gpointer)printed->name);
    }
}

/* A part that found no partner may have missed it for the same cause. */
static void count_pieces(const PnpPartComparison *comparison, const GPtrArray *unpaired, Tally *tally)
{
    g_autoptr(GHashTable) left_over = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) looks = g_hash_table_new(g_str_hash, g_str_equal);
    if (comparison->earlier != NULL)
        add_old_pieces(comparison->earlier, left_over, looks);
    for (guint i = 0; comparison->earlier == NULL && i < unpaired->len; i++)
        add_old_pieces(unpaired->pdata[i], left_over, looks);

    for (guint i = 0; i < comparison->items->len; i++) {
        const PnpWanted *item = pnp_wanted_at(comparison, i);
        if (g_hash_table_contains(looks, item->drawn.fingerprint.text)) {
            tally->unchanged_with_svg += item->drawn.has_svg ? 1 : 0;
        } else if (item->on_paper < item->wanted && g_hash_table_contains(left_over, item->name)) {
            tally->changed++;
            tally->changed_with_svg += item->drawn.has_svg ? 1 : 0;
        }
    }
}

static gboolean is_doubtful(Tally tally)
{
    /* Newer libraries trace some letters and some art otherwise, so one piece that matches proves nothing. */
    if (!pnp_libraries_are_of_release_1())
        return tally.changed > 0;

    /* The record may come from newer ones, unless SVG art still matches. */
    return tally.changed_with_svg > 0 && tally.unchanged_with_svg == 0;
}

void pnp_note_doubts(PnpRun *run, const GArray *comparisons, const GPtrArray *unpaired)
{
    Tally tally = {0};
    for (guint i = 0; i < comparisons->len; i++)
        count_pieces(&g_array_index(comparisons, PnpPartComparison, i), unpaired, &tally);

    if (!is_doubtful(tally))
        return;

    pnp_note(
        pnp_run_place(run), "doubtful-record",
        "if you have not changed them, give --record the same file, and leave the sheets unprinted",
        "%d piece%s may not have changed: '%s' is of version 1, which also takes other drawing libraries for "
        "a change",
        tally.changed, pnp_plural(tally.changed), run->job->since);
}
