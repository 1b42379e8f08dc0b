/* The plan of a board, or of a large box, over several sheets or on one page of its own size. */
#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"
#include "draw/map.h"
#include "platform/threads.h"
#include "sheet/furniture.h"
#include "sheet/piece_marks.h"
#include "sheet/printer.h"
#include "sheet/tiles/bleed.h"
#include "sheet/tiles/crop.h"
#include "sheet/tiles/facts.h"
#include "sheet/tiles/marks.h"
#include "sheet/tiles/plan.h"
#include "sheet/tiles/trim.h"
#include "sheet/tiles/words.h"

/* Leaves room in a caption for the tile's own name. */
#define LONGEST_TITLE 40

/* Each face is drawn by the first page that needs it. */
typedef struct {
    PnpLock lock;
    PnpList *lists[2];
} Faces;

typedef struct {
    PnpPlan plan;
    PnpTileSet set;
    PnpTiling tiling;
    PnpTileFacts facts;
    int tile_sheets; /* of all copies; the overview follows them */
    gboolean whole;
    Faces *faces;
} TilePlan;

static PnpList *get_face(const TilePlan *self, PnpSide side)
{
    Faces *faces = self->faces;
    pnp_lock(&faces->lock);
    if (faces->lists[side] == NULL)
        faces->lists[side] = pnp_part_draw(self->set.part, 0, side);
    PnpList *face = faces->lists[side];
    pnp_unlock(&faces->lock);
    return face;
}

/* From the front face to the page. */
static PnpMatrix face_to_page(const TilePlan *self, int tile)
{
    PnpRect region = pnp_tiling_region(&self->tiling, tile), art = pnp_tiling_place(&self->tiling, tile).art;
    return pnp_matrix_then(pnp_matrix_translate(art.x - region.x, art.y - region.y),
                           pnp_sheet_frame_to_page(&self->tiling.frame));
}

static gboolean is_shaped(const PnpPart *part)
{
    return !pnp_part_has_straight_cuts(part) || part->folds.verb_count > 0;
}

/* What a tile prints of a side, bleed included, as seen from the front. From behind, a flap hides its
 * neighbour, so the back runs on across it. */
static PnpRect find_window(const TilePlan *self, int tile, PnpSide side)
{
    PnpRect region = pnp_tiling_region(&self->tiling, tile);
    PnpTilePlace place = pnp_tiling_place(&self->tiling, tile);
    PnpRect window = place.bleed;
    if (side == PNP_BACK) {
        const PnpSheetFrame *frame = &self->tiling.frame;
        window.width += place.cut.width - place.art.width;
        window.height += place.cut.height - place.art.height;
        PnpRect printable =
            pnp_matrix_rect(pnp_matrix_invert(pnp_sheet_frame_to_page(frame)), frame->printable);
        window = pnp_rect_union(place.bleed, pnp_rect_intersect(window, printable));
    }
    return pnp_matrix_rect(pnp_matrix_translate(region.x - place.art.x, region.y - place.art.y), window);
}

/* A box's net has its own bleed, which follows its outline. */
static void draw_art(const TilePlan *self, PnpSide side, PnpMatrix matrix, PnpRect window, PnpList *list)
{
    const PnpPart *part = self->set.part;
    PnpRect trim = is_shaped(part) ? window : pnp_rect_of_size(part->size);
    pnp_tile_add_with_bleed(list, get_face(self, side), matrix, window, trim);
}

/* The lines of a box's net. Those on the rim of the whole lie just outside the tile. */
static void draw_net_lines(const TilePlan *self, int tile, PnpList *list)
{
    g_autoptr(PnpList) lines = pnp_piece_marks_new(self->set.part, PNP_FRONT, &self->plan.options);
    PnpMatrix matrix = face_to_page(self, tile);
    PnpRect reach = pnp_rect_grow(pnp_tiling_region(&self->tiling, tile), PNP_MARK_WIDTH);
    PnpRect printable = pnp_matrix_rect(pnp_matrix_invert(matrix), self->tiling.frame.printable);
    pnp_list_add_cropped(list, lines, matrix, pnp_rect_intersect(reach, printable));
}

static void draw_front(const TilePlan *self, int tile, PnpList *list)
{
    draw_art(self, PNP_FRONT, face_to_page(self, tile), find_window(self, tile, PNP_FRONT), list);
    if (is_shaped(self->set.part))
        draw_net_lines(self, tile, list);
    if (self->whole)
        return;

    g_autoptr(PnpList) marks = pnp_list_new();
    pnp_tile_draw_flaps(&self->tiling, tile, marks);
    pnp_tile_draw_trim_marks(&self->tiling, &self->plan.options, tile, marks);
    pnp_tile_draw_guides(&self->set, tile, marks);
    pnp_list_place(list, marks, pnp_sheet_frame_to_page(&self->tiling.frame));
}

static void draw_back_caption(const TilePlan *self, int tile, PnpMatrix to_back, PnpList *list)
{
    const PnpSheetOptions *options = &self->plan.options;
    PnpRect taken = pnp_matrix_rect(to_back, pnp_tiling_place(&self->tiling, tile).clear);
    const PnpWording *wording = self->set.part->wording;
    g_autofree char *name = pnp_tile_name(wording, &self->tiling, tile);

    g_autoptr(GString) caption = g_string_new(NULL);
    pnp_say_append(caption, wording, "tile.back", "title", self->set.title, "name", name);
    if (pnp_sides_are_duplex(options->sides) && !options->press) {
        g_string_append(caption, " · ");
        pnp_say_append(caption, wording,
                       options->sides == PNP_SIDES_LONG_EDGE ? "tile.flip-long" : "tile.flip-short");
    }
    if (!pnp_correction_is_none(options->correction)) {
        g_string_append(caption, " · ");
        pnp_correction_say(options->correction, wording, caption);
    }

    pnp_band_add_caption(&self->set.lettering, list, pnp_band_find(self->tiling.frame.printable, taken),
                         caption->str);
}

/* Mirroring the piece and then the page leaves the art turned, but never mirrored. */
static void draw_back(const TilePlan *self, int tile, PnpList *list)
{
    const PnpSheetFrame *frame = &self->tiling.frame;
    PnpMatrix behind = pnp_part_mirror(self->set.part, PNP_BACK);
    PnpMatrix matrix =
        pnp_matrix_then(pnp_matrix_then(behind, face_to_page(self, tile)), pnp_sheet_frame_mirror(frame));

    draw_art(self, PNP_BACK, matrix, pnp_matrix_rect(behind, find_window(self, tile, PNP_BACK)), list);
    if (self->whole)
        return;

    PnpMatrix to_back = pnp_matrix_then(pnp_sheet_frame_to_page(frame), pnp_sheet_frame_mirror(frame));
    g_autoptr(PnpList) marks = pnp_list_new();
    pnp_tile_draw_trim_marks(&self->tiling, &self->plan.options, tile, marks);
    pnp_list_place(list, marks, to_back);
    draw_back_caption(self, tile, to_back, list);
}

static void correct_back(const TilePlan *self, int tile, PnpPage *page)
{
    const PnpSheetFrame *frame = &self->tiling.frame;
    PnpMatrix to_back = pnp_matrix_then(pnp_sheet_frame_to_page(frame), pnp_sheet_frame_mirror(frame));
    PnpRect back = pnp_matrix_rect(to_back, pnp_tiling_place(&self->tiling, tile).art);
    pnp_correction_apply(self->plan.options.correction, back,
                         pnp_sheet_frame_reach(frame, &self->plan.options), self->set.part->context->diags,
                         page);
}

static PnpPage draw_page(const PnpPlan *plan, int index)
{
    const TilePlan *self = (const TilePlan *)plan;
    PnpPage page = {.size = self->tiling.frame.page, .list = pnp_list_new()};
    PnpSide side = PNP_FRONT;
    int sheet = pnp_plan_find_page(plan, index, &side);
    int tile = sheet % pnp_tiling_count(&self->tiling);

    if (sheet < self->tile_sheets && side == PNP_FRONT) {
        draw_front(self, tile, page.list);
    } else if (sheet < self->tile_sheets && pnp_part_has_backs(self->set.part)) {
        draw_back(self, tile, page.list);
        correct_back(self, tile, &page);
    } else if (side == PNP_FRONT) {
        g_autoptr(PnpList) overview = pnp_list_new();
        pnp_tile_draw_overview(&self->set, get_face(self, PNP_FRONT), overview);
        pnp_list_place(page.list, overview, pnp_sheet_frame_to_page(&self->tiling.frame));
    }
    return page;
}

static PnpSize trace_sheet(const PnpPlan *plan, int position, PnpPath *cuts, PnpPath *folds)
{
    const TilePlan *self = (const TilePlan *)plan;
    const PnpPart *part = self->set.part;
    int count = pnp_tiling_count(&self->tiling), sheet = pnp_plan_sheet_at(plan, position);
    int tile = sheet % count;
    if (sheet >= self->tile_sheets)
        return self->tiling.frame.page;

    PnpMatrix matrix = face_to_page(self, tile);
    if (count == 1) {
        pnp_part_trace(part, matrix, cuts, folds);
        return self->tiling.frame.page;
    }

    PnpRect cut = pnp_tiling_place(&self->tiling, tile).cut;
    pnp_path_rect(cuts, pnp_matrix_rect(pnp_sheet_frame_to_page(&self->tiling.frame), cut), 0);
    if (is_shaped(part)) {
        /* What lies on the tile's own edge is cut already. */
        PnpRect inside = pnp_rect_grow(pnp_tiling_region(&self->tiling, tile), -2 * PNP_EPSILON);
        pnp_tile_crop_path(&part->outline, inside, matrix, cuts);
        pnp_tile_crop_path(&part->slits, inside, matrix, cuts);
        pnp_tile_crop_path(&part->folds, inside, matrix, folds);
    }
    return self->tiling.frame.page;
}

static void free_plan(PnpPlan *plan)
{
    TilePlan *self = (TilePlan *)plan;
    pnp_list_unref(self->faces->lists[PNP_FRONT]);
    pnp_list_unref(self->faces->lists[PNP_BACK]);
    pnp_lock_clear(&self->faces->lock);
    pnp_tiling_clear(&self->tiling);
    g_free(self->set.title);
    g_free(self->faces);
    g_free(self);
}

/* A whole board is one tile on paper of its own size. */
static void settle_options(PnpSheetOptions *options, const PnpPart *part, gboolean whole)
{
    if (options->sides == PNP_SIDES_FOLD && pnp_part_has_backs(part))
        options->sides = PNP_SIDES_GLUE;
    if (options->overlap == 0)
        options->overlap = part->kind->tile_overlap;
    if (!whole)
        return;

    PnpSize size = part->size;
    options->paper = (PnpSize){MIN(size.width, size.height), MAX(size.width, size.height)};
    options->orientation = size.width > size.height ? PNP_LANDSCAPE : PNP_PORTRAIT;
    options->margin = (PnpEdges){0};
    options->correction.printer = NULL;
    options->overview = FALSE;
}

static gboolean cut_into_tiles(TilePlan *self)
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
    return TRUE;
}

/* @paper is the user's, also for a whole board. */
static void gather_facts(TilePlan *self, PnpSize paper)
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

static void report_bare_tiles(const TilePlan *self)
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

static void report_compromises(const TilePlan *self)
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

static char *write_advice(const TilePlan *self)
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
    if (part->folds.verb_count > 0 && has_marks)
        g_string_append(advice, " Cut the solid lines and fold the dashed ones.");
    return g_string_free(advice, FALSE);
}

static const char *const *list_idle_keys(const TilePlan *self)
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
    TilePlan *self = g_new0(TilePlan, 1);
    g_autoptr(PnpPlan) plan = &self->plan;
    *plan =
        (PnpPlan){.options = *options, .draw_page = draw_page, .trace_sheet = trace_sheet, .free = free_plan};
    self->faces = g_new0(Faces, 1);
    pnp_lock_init(&self->faces->lock);
    self->set = (PnpTileSet){.part = part,
                             .options = &plan->options,
                             .tiling = &self->tiling,
                             .mounting = &self->facts.mounting,
                             .lettering = {part->context->fonts, part->wording, PNP_BLACK},
                             .title = pnp_shorten(part->name, LONGEST_TITLE)};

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
    return plan->free == free_plan ? &((const TilePlan *)plan)->facts : NULL;
}
