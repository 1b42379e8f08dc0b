/* The plan of a board, or of each large piece of a box or a deck, over several sheets or on one page of its
 * own size. */
#include "sheet/tiles/tiles.h"

#include "base/length.h"
#include "base/limits.h"
#include "sheet/tiles/plan.h"
#include "sheet/tiles/trim.h"
#include "sheet/tiles/words.h"

/* What is folded has no backing to hold its tiles together. */
#define FOLDED_OVERLAP (10 * PNP_MM)

static void free_plan(PnpPlan *plan)
{
    PnpTilePlan *self = (PnpTilePlan *)plan;
    pnp_list_unref(self->faces->lists[PNP_FRONT]);
    pnp_list_unref(self->faces->lists[PNP_BACK]);
    pnp_lock_clear(&self->faces->lock);
    pnp_tiling_clear(&self->tiling);
    g_array_unref(self->copies);
    g_free(self->faces);
    g_free(self);
}

/* A whole board is one tile on paper of its own size. */
static void settle_options(PnpSheetOptions *options, const PnpPart *part, gboolean whole)
{
    if (options->sides == PNP_SIDES_FOLD && pnp_part_has_backs(part))
        options->sides = PNP_SIDES_GLUE;
    if (options->overlap == 0 && !part->kind->is_mounted && pnp_part_has_die(part, pnp_die_has_folds))
        options->overlap = FOLDED_OVERLAP;
    if (!whole)
        return;

    PnpSize size = part->size;
    options->paper = (PnpSize){MIN(size.width, size.height), MAX(size.width, size.height)};
    options->orientation = size.width > size.height ? PNP_LANDSCAPE : PNP_PORTRAIT;
    options->margin = (PnpEdges){0};
    options->correction.printer = NULL;
    options->overview = FALSE;
}

static gboolean cut_into_tiles(PnpTilePlan *self)
{
    const PnpPart *part = self->set.part;
    const PnpSheetOptions *options = &self->plan.options;
    PnpPlace place = {part->context->diags, part->span, NULL};
    if (!pnp_tiling_find(&self->tiling, part, options, pnp_part_has_backs(part))) {
        pnp_error(place, "does-not-fit", "use larger paper, or a smaller --margin or --overlap",
                  "the margins and an overlap of %s mm leave too little of the paper for a tile",
                  pnp_mm(options->overlap).text);
        return FALSE;
    }

    gint64 sheets = (gint64)pnp_tiling_count(&self->tiling) * pnp_part_count_copies(part);
    if (sheets > PNP_MAX_CARDS) {
        pnp_error(place, "limit", "use larger paper",
                  "this takes %" G_GINT64_FORMAT " tiles, and the limit is 100,000 pieces in a run", sheets);
        return FALSE;
    }

    self->tile_sheets = (int)sheets;
    for (int piece = 0; piece < part->piece_count; piece++)
        for (int copy = 0; copy < part->pieces[piece].copies; copy++)
            g_array_append_val(self->copies, piece);
    if (self->copies->len == 0) /* for the overview */
        g_array_set_size(self->copies, 1);
    return TRUE;
}

/* @paper is the user's, also for a whole board. */
static void gather_facts(PnpTilePlan *self, PnpSize paper)
{
    const PnpPart *part = self->set.part;
    self->facts = (PnpTileFacts){.size = part->size,
                                 .columns = self->tiling.x.count,
                                 .rows = self->tiling.y.count,
                                 .overlap = pnp_tiling_count(&self->tiling) > 1 ? self->tiling.overlap : 0,
                                 .tiling = &self->tiling,
                                 .wording = part->wording};

    gboolean both_sides = pnp_part_has_backs(part) && pnp_sides_are_duplex(self->plan.options.sides);
    if (part->kind->is_mounted && !both_sides)
        self->facts.mounting = pnp_mounting_find(&self->tiling, paper);
}

static void report_bare_tiles(const PnpTilePlan *self)
{
    const PnpTiling *tiling = &self->tiling;
    int count = pnp_tiling_count(tiling), bare = 0;
    while (bare < count && !pnp_rect_is_none(pnp_tiling_place(tiling, bare).panel))
        bare++;
    if (bare == count || self->whole)
        return;

    g_autoptr(GString) text = g_string_new(
        count > 1 ? "tiles fill the paper to its margins, which leaves no room for their names and map"
                  : "this fills the paper to its margins, which leaves no room for its name");
    int gauge = pnp_tile_gauge_mm(tiling, bare);
    if (gauge > 0 && self->plan.options.marks != PNP_MARKS_NONE)
        g_string_append_printf(text, "; the ruler is a fine line of %d mm on the bottom cut", gauge);
    else if (count == 1)
        return;

    PnpPlace place = {self->set.part->context->diags, self->set.part->span, NULL};
    pnp_note(place, "no-room-for-marks", count > 1 ? "--overview adds a page that shows how they meet" : NULL,
             "%s", text->str);
}

static void report_compromises(const PnpTilePlan *self)
{
    const PnpTiling *tiling = &self->tiling;
    PnpPlace place = {self->set.part->context->diags, self->set.part->span, NULL};
    if (tiling->x.added_seams || tiling->y.added_seams)
        pnp_note(
            place, "seams-added", "use larger paper, a smaller --margin or --overlap, or more seams",
            "the board's own seams leave pieces too large for the paper, so it is cut into %d x %d tiles",
            tiling->x.count, tiling->y.count);

    report_bare_tiles(self);
}

static char *write_advice(const PnpTilePlan *self)
{
    const PnpSheetOptions *options = &self->plan.options;
    const PnpPart *part = self->set.part;
    int count = pnp_tiling_count(&self->tiling);
    GString *advice = pnp_plan_start_advice(&self->plan);
    gboolean has_marks = options->marks != PNP_MARKS_NONE;

    if (count > 1)
        g_string_append_printf(advice, " Trim the %d tiles%s and %s, as their maps show.", count,
                               has_marks ? " at their marks" : "",
                               options->overlap > 0 ? "glue each onto its neighbours' hatched flaps"
                                                    : "lay them edge to edge");
    else if (!self->whole && part->kind->is_mounted)
        g_string_append_printf(advice, " Trim the %s%s.", part->kind->name, has_marks ? " at its marks" : "");

    g_autofree char *mounting = pnp_mounting_say(NULL, &self->tiling, &self->facts.mounting);
    if (mounting != NULL)
        g_string_append_printf(advice, " %s", mounting);
    if (pnp_part_has_backs(part) && options->sides == PNP_SIDES_GLUE)
        g_string_append(advice, mounting != NULL ? " Glue each back onto the card, behind its front."
                                                 : " Glue each back behind its front.");
    if (pnp_part_has_die(part, pnp_die_has_folds) && has_marks)
        g_string_append(advice, " Cut the solid lines and fold the dashed ones.");
    else if (pnp_part_has_die(part, pnp_tiles_show_die) && has_marks)
        g_string_append(advice, " Then cut along the solid lines.");
    return g_string_free(advice, FALSE);
}

static const char *const *list_idle_keys(const PnpTilePlan *self)
{
    static const char *const of_tiles[] = {"gap",   "grid",    "origin", "slots", "registration",
                                           "share", "booklet", "whole",  "cuts",  NULL};
    static const char *const of_whole[] = {"gap",     "grid",     "origin", "slots",  "registration",
                                           "share",   "booklet",  "paper",  "margin", "orientation",
                                           "overlap", "overview", "cuts",   NULL};
    return self->whole ? of_whole : of_tiles;
}

PnpPlan *pnp_plan_tiles(const PnpPart *part, const PnpSheetOptions *options)
{
    PnpTilePlan *self = g_new0(PnpTilePlan, 1);
    g_autoptr(PnpPlan) plan = &self->plan;
    *plan = (PnpPlan){.options = *options,
                      .draw_page = pnp_tiles_draw_page,
                      .trace_sheet = pnp_tiles_trace_sheet,
                      .free = free_plan};
    self->copies = g_array_new(FALSE, TRUE, sizeof(int));
    self->faces = g_new0(PnpTileFaces, 1);
    pnp_lock_init(&self->faces->lock);
    self->set = (PnpTileSet){.part = part,
                             .options = &plan->options,
                             .tiling = &self->tiling,
                             .mounting = &self->facts.mounting,
                             .lettering = {part->context->fonts, part->wording, PNP_BLACK}};

    self->whole = options->whole && !options->bound;
    settle_options(&plan->options, part, self->whole);
    if (!cut_into_tiles(self))
        return NULL;
    gather_facts(self, options->paper);
    report_compromises(self);

    int sheets = plan->options.overview ? self->tile_sheets + 1 : self->tile_sheets;
    pnp_plan_set_sheets(plan, sheets, pnp_part_has_backs(part));
    plan->advice = write_advice(self);
    plan->idle_keys = list_idle_keys(self);
    return g_steal_pointer(&plan);
}

const PnpTileFacts *pnp_plan_get_tile_facts(const PnpPlan *plan)
{
    return plan->free == free_plan ? &((const PnpTilePlan *)plan)->facts : NULL;
}
