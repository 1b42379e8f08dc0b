/* Plans card sheets: numbers the cards, sorts them into batches of one cut, and has them imposed. */
#include "sheet/cards/cards.h"

#include "base/length.h"
#include "sheet/cards/misfit.h"
#include "sheet/cards/plan.h"
#include "sheet/piece_marks.h"

#include <math.h>
#include <string.h>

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

static gboolean same_path(const PnpPath *a, const PnpPath *b)
{
    if (a->verb_count != b->verb_count || a->point_count != b->point_count)
        return FALSE;

    for (int i = 0; i < a->point_count; i++) {
        if (fabs(a->points[i].x - b->points[i].x) + fabs(a->points[i].y - b->points[i].y) > PNP_EPSILON)
            return FALSE;
    }
    return a->verb_count == 0 || memcmp(a->verbs, b->verbs, (gsize)a->verb_count) == 0;
}

static gboolean same_cut(gconstpointer first, gconstpointer second)
{
    const PnpPart *a = first, *b = second;
    return a->outline_kind == b->outline_kind && same_path(&a->outline, &b->outline) &&
           same_path(&a->slits, &b->slits) && same_path(&a->folds, &b->folds);
}

/* A view of @part with a rectangle for its outline. It borrows all else. */
static PnpPart *square_new(const PnpPart *part)
{
    PnpPart *square = g_memdup2(part, sizeof *part);
    square->outline_kind = PNP_OUTLINE_RECT;
    square->radius = 0;
    square->outline = (PnpPath){0};
    pnp_path_rect(&square->outline, pnp_rect_of_size(part->size), 0);
    return square;
}

static void square_free(gpointer square)
{
    pnp_path_clear(&((PnpPart *)square)->outline);
    g_free(square);
}

/* Returns: (transfer none): a part with the cut that @part gets on these sheets. */
static const PnpPart *find_shape(PnpCardPlan *cards, const PnpPart *part, PnpCutChoice cuts)
{
    gboolean is_shaped = part->outline_kind != PNP_OUTLINE_RECT || part->radius > 0;
    if (cuts != PNP_CUTS_STRAIGHT || !is_shaped || !pnp_part_has_cards(part))
        return part;

    PnpPart *square = square_new(part);
    g_ptr_array_add(cards->squares, square);
    return square;
}

/* Batches while they are gathered. Their runs follow each other in one array. */
typedef struct {
    GArray *batches; /* PnpBatch */
    GArray *runs;    /* int */
    int cards;
} Gathered;

static void add_pieces(PnpCardPlan *cards, const PnpPart *part, gboolean squared, PnpBatch *batch,
                       Gathered *gathered)
{
    gboolean new_sheet = FALSE;
    for (int i = 0; i < part->piece_count; i++) {
        const PnpPiece *piece = &part->pieces[i];
        new_sheet |= piece->new_sheet; /* that of a piece which is left out passes to the next */
        if (piece->copies == 0)
            continue;

        if (batch->run_count == 0)
            batch->starts_sheet = new_sheet;
        if (batch->run_count == 0 || new_sheet) {
            g_array_set_size(gathered->runs, gathered->runs->len + 1);
            batch->run_count++;
        }
        new_sheet = FALSE;

        PnpCardEntry entry = {part, i, gathered->cards, squared};
        g_array_append_val(cards->entries, entry);
        g_array_index(gathered->runs, int, gathered->runs->len - 1) += piece->copies;
        gathered->cards += piece->copies;
    }

    cards->bleed = fmax(cards->bleed, part->bleed);
}

static void gather_batches(PnpCardPlan *cards, const PnpPart *const *parts, const PnpCutChoice *cuts,
                           int count, Gathered *gathered)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        g_ptr_array_add(found, (gpointer)find_shape(cards, parts[i], cuts[i]));
    const PnpPart *const *shapes = (const PnpPart *const *)found->pdata;

    for (int i = 0; i < count; i++) {
        if (pnp_part_count_copies(parts[i]) == 0 ||
            g_ptr_array_find_with_equal_func(cards->shapes, shapes[i], same_cut, NULL))
            continue;

        PnpBatch batch = {
            .size = parts[i]->size, .outline = shapes[i]->outline_kind, .first = gathered->cards};
        for (int j = i; j < count; j++) {
            if (same_cut(shapes[i], shapes[j]))
                add_pieces(cards, parts[j], shapes[j] != parts[j], &batch, gathered);
        }
        g_ptr_array_add(cards->shapes, (gpointer)shapes[i]);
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
    for (guint i = 0; i < cards->shapes->len; i++) {
        const PnpPart *part = cards->shapes->pdata[i];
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

    for (int i = 0; i < cards->plan.sheet_count; i++) {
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

    for (guint i = 0; i < cards->shapes->len; i++)
        if (!pnp_part_has_straight_cuts(cards->shapes->pdata[i]))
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
    g_ptr_array_unref(cards->shapes);
    g_ptr_array_unref(cards->squares);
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
    cards->shapes = g_ptr_array_new();
    cards->squares = g_ptr_array_new_with_free_func(square_free);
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
