/* Plans card sheets: numbers the cards, sorts them into batches of one cut, and has them imposed. */
#include "sheet/cards/cards.h"

#include "base/length.h"
#include "sheet/cards/misfit.h"
#include "sheet/cards/plan.h"

#include <math.h>

static const char *const idle_keys[] = {"overlap", "whole", "overview", "booklet", NULL};

const PnpCardEntry *pnp_cards_find_entry(const PnpCardPlan *cards, int card)
{
    const PnpCardEntry *entries = &g_array_index(cards->entries, PnpCardEntry, 0);
    guint low = 0, high = cards->entries->len;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        if (entries[middle].first <= card)
            low = middle;
        else
            high = middle;
    }
    return &entries[low];
}

static void free_die(gpointer die)
{
    pnp_die_clear(die);
    g_free(die);
}

/* Returns: (transfer none): what @die of @part becomes on these sheets. */
static const PnpDie *find_die(PnpCardPlan *cards, const PnpPart *part, const PnpDie *die, PnpCutChoice cuts)
{
    gboolean is_shaped = !pnp_die_is_straight(die) || die->radius > 0;
    if (cuts != PNP_CUTS_STRAIGHT || !is_shaped || !pnp_part_has_cards(part))
        return die;

    PnpDie *square = g_hash_table_lookup(cards->squares, die);
    if (square == NULL) {
        square = g_new(PnpDie, 1);
        *square = pnp_die_copy(die);
        pnp_die_set_rect(square, die->size, 0);
        g_hash_table_insert(cards->squares, (gpointer)die, square);
    }
    return square;
}

/* Batches while they are gathered. Their runs follow each other in one array. */
typedef struct {
    GArray *batches; /* PnpBatch */
    GArray *runs;    /* int */
    int cards;
} Gathered;

static void add_pieces(PnpCardPlan *cards, const PnpPart *part, PnpCutChoice cuts, PnpBatch *batch,
                       Gathered *gathered)
{
    gboolean new_sheet = FALSE;
    for (int i = 0; i < part->piece_count; i++) {
        const PnpPiece *piece = &part->pieces[i];
        new_sheet |= piece->new_sheet; /* that of a piece which is left out passes to the next */
        if (piece->copies == 0)
            continue;

        const PnpDie *own = pnp_part_get_die(part, i), *die = find_die(cards, part, own, cuts);
        if (batch->run_count == 0)
            batch->starts_sheet = new_sheet;
        else
            cards->has_mixed_dies |=
                !pnp_die_equal(die, g_array_index(cards->entries, PnpCardEntry, cards->entries->len - 1).die);
        if (batch->run_count == 0 || new_sheet) {
            g_array_set_size(gathered->runs, gathered->runs->len + 1);
            batch->run_count++;
        }
        new_sheet = FALSE;

        PnpCardEntry entry = {part, i, gathered->cards, die, die != own};
        g_array_append_val(cards->entries, entry);
        g_array_index(gathered->runs, int, gathered->runs->len - 1) += piece->copies;
        gathered->cards += piece->copies;
    }

    cards->bleed = fmax(cards->bleed, part->bleed);
}

static void gather_batches(PnpCardPlan *cards, const PnpPart *const *parts, const PnpCutChoice *cuts,
                           int count, Gathered *gathered)
{
    g_autoptr(GPtrArray) dies = g_ptr_array_new(), batched = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        g_ptr_array_add(dies, (gpointer)find_die(cards, parts[i], &parts[i]->die, cuts[i]));

    for (int i = 0; i < count; i++) {
        const PnpDie *die = dies->pdata[i];
        if (pnp_part_count_copies(parts[i]) == 0 ||
            g_ptr_array_find_with_equal_func(batched, die, (GEqualFunc)pnp_die_equal, NULL))
            continue;

        PnpBatch batch = {.size = parts[i]->size, .outline = die->kind, .first = gathered->cards};
        for (int j = i; j < count; j++) {
            if (pnp_die_equal(die, dies->pdata[j]))
                add_pieces(cards, parts[j], cuts[j], &batch, gathered);
        }
        g_ptr_array_add(batched, (gpointer)die);
        g_ptr_array_add(cards->batch_parts, (gpointer)parts[i]);
        g_array_append_val(gathered->batches, batch);
    }

    for (guint i = 0, run = 0; i < gathered->batches->len; i++) {
        PnpBatch *batch = &g_array_index(gathered->batches, PnpBatch, i);
        batch->runs = &g_array_index(gathered->runs, int, run);
        run += (guint)batch->run_count;
    }
}

/* Reports each batch that cannot be placed even by itself. Returns whether the automatic layout may be tried.
 */
static gboolean report_misfits(const PnpCardPlan *cards, const PnpBatch *batches, gboolean has_backs)
{
    const PnpSheetOptions *options = &cards->plan.options;
    int too_large = 0, misfits = 0;
    for (guint i = 0; i < cards->batch_parts->len; i++) {
        const PnpPart *part = cards->batch_parts->pdata[i];
        if (!pnp_piece_fits(part->size, options, has_backs)) {
            pnp_report_too_large(part, part->size, options, has_backs);
            too_large++;
        } else if (!pnp_batch_fits(&batches[i], options, has_backs)) {
            pnp_report_layout_misfit(part, options);
            misfits++;
        }
    }

    if (too_large + misfits == 0)
        pnp_error((PnpPlace){cards->context->diags, options->layout_span, NULL}, "does-not-fit",
                  "build them without --share",
                  "these parts need the paper in different ways, so cannot share it");
    return too_large == 0 && misfits > 0 && options->layout_yields;
}

static PnpImposition *impose(PnpCardPlan *cards, const GArray *batches, gboolean has_backs)
{
    const PnpBatch *all = (const PnpBatch *)batches->data;
    PnpImposition *imposition = pnp_impose(all, (int)batches->len, &cards->plan.options, has_backs);
    while (imposition == NULL && report_misfits(cards, all, has_backs)) {
        cards->plan.options = pnp_layout_unset(&cards->plan.options);
        imposition = pnp_impose(all, (int)batches->len, &cards->plan.options, has_backs);
    }
    return imposition;
}

/* Full sheets of one pattern have the same marks, which the file then stores once. */
static void dress_repeated_sheets(PnpCardPlan *cards)
{
    const PnpImposition *imposition = cards->imposition;
    int *uses = g_new0(int, imposition->patterns->len + 1);
    g_ptr_array_set_size(cards->dressings, (int)imposition->patterns->len);

    for (int i = 0; i < cards->plan.sheet_count && !cards->has_mixed_dies; i++) {
        PnpSheet sheet = pnp_imposition_get_sheet(imposition, i);
        const PnpPattern *pattern = imposition->patterns->pdata[sheet.pattern];
        if (sheet.count < (int)pattern->slots->len)
            continue;
        uses[sheet.pattern]++;
        if (uses[sheet.pattern] != 2)
            continue;

        PnpDressing *dressing = pnp_dressing_new(cards, sheet);
        cards->dressings->pdata[sheet.pattern] = dressing;
        pnp_list_share(dressing->marks[PNP_FRONT]);
        if (dressing->marks[PNP_BACK] != NULL)
            pnp_list_share(dressing->marks[PNP_BACK]);
    }
    g_free(uses);
}

/* By what the sheets have to prick. */
static const char *advise_on_gluing(const PnpCardPlan *cards)
{
    if (cards->plan.options.marks == PNP_MARKS_NONE)
        return " Glue each back behind its front, with the paper's edges together, then cut.";

    for (guint i = 0; i < cards->entries->len; i++)
        if (!pnp_die_is_straight(g_array_index(cards->entries, PnpCardEntry, i).die))
            return " Prick the targets of fronts and backs, glue them hole on hole, then cut.";
    return " Prick the fronts' corner crosses, glue the backs behind the holes, then cut.";
}

static char *write_advice(const PnpCardPlan *cards)
{
    const PnpSheetOptions *options = &cards->plan.options;
    const PnpSheetFrame *frame = &cards->imposition->frame;
    if (options->press)
        return g_strdup("The marks print on every plate.");

    GString *advice = pnp_plan_start_advice(&cards->plan);
    if (frame->folded)
        g_string_append(advice, " Fold each sheet on its middle line and glue it, then cut.");
    else if (cards->plan.has_back_pages && options->sides == PNP_SIDES_GLUE)
        g_string_append(advice, advise_on_gluing(cards));

    if (options->registration != PNP_REGISTRATION_NONE)
        g_string_append_printf(
            advice, " Tell the cutter that its marks are %s mm long and %s mm from the edges.",
            pnp_mm(PNP_SILHOUETTE_ARM).text, pnp_mm(pnp_silhouette_rect(options, frame->page).x).text);
    return g_string_free(advice, FALSE);
}

static void free_cards(PnpPlan *plan)
{
    PnpCardPlan *cards = (PnpCardPlan *)plan;
    pnp_imposition_free(cards->imposition);
    g_array_unref(cards->entries);
    g_ptr_array_unref(cards->batch_parts);
    g_hash_table_unref(cards->squares);
    g_ptr_array_unref(cards->dressings);
    g_free(cards);
}

PnpPlan *pnp_plan_cards_with_cuts(const PnpPart *const *parts, const PnpCutChoice *cuts, int count,
                                  const PnpSheetOptions *options)
{
    PnpCardPlan *cards = g_new0(PnpCardPlan, 1);
    PnpPlan *plan = &cards->plan;
    *plan = (PnpPlan){.options = *options,
                      .draw_page = pnp_cards_draw_page,
                      .trace_sheet = pnp_cards_trace_sheet,
                      .free = free_cards};
    cards->context = parts[0]->context;
    cards->entries = g_array_new(FALSE, FALSE, sizeof(PnpCardEntry));
    cards->batch_parts = g_ptr_array_new();
    cards->squares = g_hash_table_new_full(NULL, NULL, NULL, free_die);
    cards->dressings = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_dressing_free);

    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(PnpBatch));
    g_autoptr(GArray) runs = g_array_new(FALSE, TRUE, sizeof(int));
    gather_batches(cards, parts, cuts, count, &(Gathered){batches, runs, 0});

    gboolean has_backs = FALSE;
    for (int i = 0; i < count; i++)
        has_backs |= pnp_part_has_backs(parts[i]);

    cards->imposition = impose(cards, batches, has_backs);
    if (cards->imposition == NULL) {
        free_cards(plan);
        return NULL;
    }

    pnp_plan_set_sheets(plan, (int)cards->imposition->sheets->len,
                        has_backs && !cards->imposition->frame.folded);
    plan->advice = write_advice(cards);
    plan->idle_keys = idle_keys;
    dress_repeated_sheets(cards);
    return plan;
}

PnpPlan *pnp_plan_cards(const PnpPart *const *parts, int count, const PnpSheetOptions *options)
{
    PnpCutChoice *cuts = g_new(PnpCutChoice, count);
    for (int i = 0; i < count; i++)
        cuts[i] = options->cuts;

    PnpPlan *plan = pnp_plan_cards_with_cuts(parts, cuts, count, options);
    g_free(cuts);
    return plan;
}

gboolean pnp_part_fits_paper(const PnpPart *part, const PnpSheetOptions *options)
{
    return pnp_piece_fits(part->size, options, pnp_part_has_backs(part));
}
