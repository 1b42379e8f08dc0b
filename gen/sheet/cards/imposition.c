/* Deals batches of cards onto sheets in each frame that the options allow, and keeps the best. */
#include "sheet/cards/imposition.h"

#include "sheet/cards/shelves.h"

void pnp_imposition_free(PnpImposition *imposition)
{
    if (imposition == NULL)
        return;
    g_ptr_array_unref(imposition->patterns);
    g_array_unref(imposition->sheets);
    g_free(imposition);
}

/* Returns the cards of the last sheet. */
static PnpLeftover deal_batch(PnpImposition *imposition, const PnpBatch *batch, int index, int capacity)
{
    PnpLeftover last = {.size = batch->size, .batch = index, .first = batch->first};
    for (int run = 0; run < batch->run_count; run++) {
        for (int dealt = 0; dealt < batch->runs[run]; dealt += capacity) {
            last.first += last.count;
            last.count = MIN(capacity, batch->runs[run] - dealt);
            last.starts_sheet = dealt == 0 && (run > 0 || batch->starts_sheet);

            PnpSheet sheet = {index, last.first, last.count};
            g_array_append_val(imposition->sheets, sheet);
        }
    }
    return last;
}

/* Replaces the batches' last sheets with shared ones, where that saves paper. */
static void share_leftovers(PnpImposition *imposition, const GArray *leftovers, PnpPoint gap)
{
    const PnpLeftover *all = &g_array_index(leftovers, PnpLeftover, 0);
    g_autoptr(GPtrArray) shared = pnp_shelves_pack(all, (int)leftovers->len, &imposition->frame, gap);
    if (shared->len >= leftovers->len)
        return;

    guint kept = 0, next = 0;
    for (guint i = 0; i < imposition->sheets->len; i++) {
        PnpSheet sheet = pnp_imposition_get_sheet(imposition, (int)i);
        if (next < leftovers->len && sheet.first == all[next].first)
            next++;
        else
            g_array_index(imposition->sheets, PnpSheet, kept++) = sheet;
    }
    g_array_set_size(imposition->sheets, kept);

    while (shared->len > 0) {
        PnpPattern *pattern = g_ptr_array_steal_index(shared, 0);
        PnpSheet sheet = {(int)imposition->patterns->len, 0, (int)pattern->slots->len};
        g_ptr_array_add(imposition->patterns, pattern);
        g_array_append_val(imposition->sheets, sheet);
    }
}

static PnpImposition *impose_in_frame(const PnpBatch *batches, int count, const PnpSheetOptions *options,
                                      const PnpSheetFrame *frame)
{
    PnpImposition *imposition = g_new0(PnpImposition, 1);
    imposition->frame = *frame;
    imposition->patterns = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_pattern_free);
    imposition->sheets = g_array_new(FALSE, FALSE, sizeof(PnpSheet));

    g_autoptr(GArray) leftovers = g_array_new(FALSE, FALSE, sizeof(PnpLeftover));
    for (int i = 0; i < count; i++) {
        PnpPattern *pattern = pnp_pattern_fit(&batches[i], frame, options);
        if (pattern == NULL) {
            pnp_imposition_free(imposition);
            return NULL;
        }

        g_ptr_array_add(imposition->patterns, pattern);
        for (guint slot = 0; slot < pattern->slots->len; slot++)
            g_array_index(pattern->slots, PnpSlot, slot).batch = i;
        PnpLeftover last = deal_batch(imposition, &batches[i], i, (int)pattern->slots->len);
        g_array_append_val(leftovers, last);
    }

    if (count > 1 && !pnp_layout_is_set(options))
        share_leftovers(imposition, leftovers, options->gap);
    return imposition;
}

static PnpPacking hardest_packing(const PnpImposition *imposition)
{
    PnpPacking hardest = PNP_PACKED_PLAIN;
    for (int i = 0; i < (int)imposition->sheets->len; i++) {
        const PnpPattern *pattern =
            imposition->patterns->pdata[pnp_imposition_get_sheet(imposition, i).pattern];
        hardest = MAX(hardest, pattern->packing);
    }
    return hardest;
}

static gboolean is_better(const PnpImposition *a, const PnpImposition *b)
{
    if (a->sheets->len != b->sheets->len)
        return a->sheets->len < b->sheets->len;
    return hardest_packing(a) < hardest_packing(b);
}

PnpImposition *pnp_impose(const PnpBatch *batches, int count, const PnpSheetOptions *options,
                          gboolean has_backs)
{
    PnpSheetFrame frames[PNP_MAX_FRAMES];
    int frame_count = pnp_sheet_frames_list(options, has_backs, frames);

    PnpImposition *best = NULL;
    for (int i = 0; i < frame_count; i++) {
        PnpImposition *imposition = impose_in_frame(batches, count, options, &frames[i]);
        if (imposition != NULL && (best == NULL || is_better(imposition, best))) {
            pnp_imposition_free(best);
            best = imposition;
        } else {
            pnp_imposition_free(imposition);
        }
    }
    return best;
}

gboolean pnp_batch_fits(const PnpBatch *batch, const PnpSheetOptions *options, gboolean has_backs)
{
    PnpImposition *imposition = pnp_impose(batch, 1, options, has_backs);
    gboolean fits = imposition != NULL;
    pnp_imposition_free(imposition);
    return fits;
}

gboolean pnp_piece_fits(PnpSize piece, const PnpSheetOptions *options, gboolean has_backs)
{
    const int one = 1;
    PnpBatch batch = {.size = piece, .runs = &one, .run_count = 1};
    PnpSheetOptions automatic = pnp_layout_unset(options);
    return pnp_batch_fits(&batch, &automatic, has_backs);
}
