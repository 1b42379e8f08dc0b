/* The plan of a board, or of each large piece of a box or a deck, over several sheets or on one page of its
 * own size. */
#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"
#include "draw/map.h"
#include "platform/threads.h"
#include "sheet/correction.h"
#include "sheet/furniture.h"
#include "sheet/piece_marks.h"
#include "sheet/tiles/bleed.h"
#include "sheet/tiles/crop.h"
#include "sheet/tiles/facts.h"
#include "sheet/tiles/marks.h"
#include "sheet/tiles/plan.h"
#include "sheet/tiles/trim.h"
#include "sheet/tiles/words.h"

/* Leaves room in a caption for the tile's own name. */
#define LONGEST_TITLE 40

/* What is folded has no backing to hold its tiles together. */
#define FOLDED_OVERLAP (10 * PNP_MM)

/* The face that was last asked for, on each side. It is drawn by the first page that needs it. */
typedef struct {
    PnpLock lock;
    PnpList *lists[2];
    int pieces[2];
} Faces;

typedef struct {
    PnpPlan plan;
    PnpTileSet set;
    PnpTiling tiling;
    PnpTileFacts facts;
    GArray *copies;  /* the piece that each is of */
    int tile_sheets; /* of all copies; the overview follows them */
    gboolean whole;
    Faces *faces;
} TilePlan;

/* One tile of one piece. */
typedef struct {
    int piece, number;
    const PnpDie *die;
} Tile;

static Tile find_tile(const TilePlan *self, int sheet)
{
    int count = pnp_tiling_count(&self->tiling);
    int piece = g_array_index(self->copies, int, sheet < self->tile_sheets ? sheet / count : 0);
    return (Tile){piece, sheet % count, pnp_part_get_die(self->set.part, piece)};
}

/* A box's net has its own bleed, which follows its outline. Other shapes get the same. */
static PnpList *draw_face(const PnpPart *part, Tile tile, PnpSide side)
{
    g_autoptr(PnpList) face = pnp_part_draw(part, tile.piece, side);
    if (pnp_die_is_straight(tile.die) || tile.die->own.folds.verb_count > 0)
        return g_steal_pointer(&face);
    return pnp_die_clip_to_bleed(tile.die, side, part->bleed, face);
}

/* Returns: (transfer full). */
static PnpList *get_face(const TilePlan *self, Tile tile, PnpSide side)
{
    Faces *faces = self->faces;
    pnp_lock(&faces->lock);
    if (faces->lists[side] == NULL || faces->pieces[side] != tile.piece) {
        pnp_list_unref(faces->lists[side]);
        faces->lists[side] = draw_face(self->set.part, tile, side);
        faces->pieces[side] = tile.piece;
    }
    PnpList *face = pnp_list_ref(faces->lists[side]);
    pnp_unlock(&faces->lock);
    return face;
}

/* The tiles of a deck say which piece they belong to. Returns: (transfer full). */
static char *make_title(const PnpPart *part, int piece)
{
    if (!pnp_part_has_cards(part) || part->piece_count == 1)
        return pnp_shorten(part->name, LONGEST_TITLE);

    g_autofree char *deck = pnp_shorten(part->name, LONGEST_TITLE / 2);
    g_autofree char *own = pnp_shorten(part->pieces[piece].name, LONGEST_TITLE / 2);
    return g_strdup_printf("%s: %s", deck, own);
}

/* From the front face to the page. */
static PnpMatrix face_to_page(const TilePlan *self, int tile)
{
    PnpRect region = pnp_tiling_region(&self->tiling, tile), art = pnp_tiling_place(&self->tiling, tile).art;
    return pnp_matrix_then(pnp_matrix_translate(art.x - region.x, art.y - region.y),
                           pnp_sheet_frame_to_page(&self->tiling.frame));
}

static gboolean has_lines(const PnpDie *die)
{
    return !pnp_die_is_straight(die) || pnp_die_has_inner_lines(die);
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

/* A plain rectangle gets a mirror image for its bleed. */
static void draw_art(const TilePlan *self, Tile tile, PnpSide side, PnpMatrix matrix, PnpRect window,
                     PnpList *list)
{
    gboolean is_plain = pnp_die_is_straight(tile.die) && tile.die->own.folds.verb_count == 0;
    g_autoptr(PnpList) face = get_face(self, tile, side);
    pnp_tile_add_with_bleed(list, face, matrix, window, is_plain ? pnp_rect_of_size(tile.die->size) : window);
}

/* Those on the rim of the whole lie just outside the tile. No corner punch is as large as a board's corners.
 */
static void draw_die_lines(const TilePlan *self, Tile tile, PnpList *list)
{
    PnpSheetOptions options = self->plan.options;
    if (options.marks != PNP_MARKS_NONE && pnp_die_is_straight(tile.die))
        options.marks = tile.die->radius > 0 ? PNP_MARKS_OUTLINES : PNP_MARKS_TICKS;

    g_autoptr(PnpList) lines = pnp_piece_marks_new(tile.die, PNP_FRONT, &options);
    PnpMatrix matrix = face_to_page(self, tile.number);
    PnpRect reach = pnp_rect_grow(pnp_tiling_region(&self->tiling, tile.number), PNP_MARK_WIDTH);
    PnpRect printable = pnp_matrix_rect(pnp_matrix_invert(matrix), self->tiling.frame.printable);
    pnp_list_add_cropped(list, lines, matrix, pnp_rect_intersect(reach, printable));
}

static void draw_front(const TilePlan *self, const PnpTileSet *set, Tile tile, PnpList *list)
{
    draw_art(self, tile, PNP_FRONT, face_to_page(self, tile.number),
             find_window(self, tile.number, PNP_FRONT), list);
    if (has_lines(tile.die) || tile.die->radius > 0)
        draw_die_lines(self, tile, list);
    if (self->whole)
        return;

    g_autoptr(PnpList) marks = pnp_list_new();
    pnp_tile_draw_flaps(&self->tiling, tile.number, marks);
    pnp_tile_draw_trim_marks(&self->tiling, &self->plan.options, tile.number, marks);
    pnp_tile_draw_guides(set, tile.number, marks);
    pnp_list_place(list, marks, pnp_sheet_frame_to_page(&self->tiling.frame));
}

static void draw_back_caption(const TilePlan *self, const char *title, int tile, PnpMatrix to_back,
                              PnpList *list)
{
    const PnpSheetOptions *options = &self->plan.options;
    PnpRect taken = pnp_matrix_rect(to_back, pnp_tiling_place(&self->tiling, tile).clear);
    const PnpWording *wording = self->set.part->wording;
    g_autofree char *name = pnp_tile_name(wording, &self->tiling, tile);

    g_autoptr(GString) caption = g_string_new(NULL);
    pnp_say_append(caption, wording, "tile.back", "title", title, "name", name);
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
static void draw_back(const TilePlan *self, const char *title, Tile of, PnpList *list)
{
    int tile = of.number;
    const PnpSheetFrame *frame = &self->tiling.frame;
    PnpMatrix behind = pnp_die_mirror(of.die, PNP_BACK);
    PnpMatrix matrix =
        pnp_matrix_then(pnp_matrix_then(behind, face_to_page(self, tile)), pnp_sheet_frame_mirror(frame));

    draw_art(self, of, PNP_BACK, matrix, pnp_matrix_rect(behind, find_window(self, tile, PNP_BACK)), list);
    if (self->whole)
        return;

    PnpMatrix to_back = pnp_matrix_then(pnp_sheet_frame_to_page(frame), pnp_sheet_frame_mirror(frame));
    g_autoptr(PnpList) marks = pnp_list_new();
    pnp_tile_draw_trim_marks(&self->tiling, &self->plan.options, tile, marks);
    pnp_list_place(list, marks, to_back);
    draw_back_caption(self, title, tile, to_back, list);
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
    Tile tile = find_tile(self, sheet);
    g_autofree char *title = make_title(self->set.part, tile.piece);
    PnpTileSet set = self->set;
    set.title = title;

    if (sheet < self->tile_sheets && side == PNP_FRONT) {
        draw_front(self, &set, tile, page.list);
    } else if (sheet < self->tile_sheets && set.part->pieces[tile.piece].has_back) {
        draw_back(self, title, tile, page.list);
        correct_back(self, tile.number, &page);
    } else if (side == PNP_FRONT) {
        g_autoptr(PnpList) overview = pnp_list_new(), face = get_face(self, tile, PNP_FRONT);
        g_autoptr(PnpList) cut = pnp_die_show_cuts(tile.die, face);
        pnp_tile_draw_overview(&set, cut, overview);
        pnp_list_place(page.list, overview, pnp_sheet_frame_to_page(&self->tiling.frame));
    }
    return page;
}

static PnpSize trace_sheet(const PnpPlan *plan, int position, PnpPath *cuts, PnpPath *folds)
{
    const TilePlan *self = (const TilePlan *)plan;
    int sheet = pnp_plan_sheet_at(plan, position);
    if (sheet >= self->tile_sheets)
        return self->tiling.frame.page;

    Tile tile = find_tile(self, sheet);
    PnpMatrix matrix = face_to_page(self, tile.number);
    if (pnp_tiling_count(&self->tiling) == 1) {
        pnp_die_trace(tile.die, matrix, cuts, folds);
        return self->tiling.frame.page;
    }

    /* What lies on the tile's own edge is cut with that. A flap that stayed whole would block a hole. */
    g_auto(PnpPath) all_cuts = {0}, all_folds = {0};
    PnpRect inside = pnp_rect_grow(pnp_tiling_region(&self->tiling, tile.number), -2 * PNP_EPSILON);
    PnpTilePlace place = pnp_tiling_place(&self->tiling, tile.number);
    PnpEdges flaps = {.right = place.art.width - place.cut.width,
                      .bottom = place.art.height - place.cut.height};
    pnp_die_trace(tile.die, PNP_IDENTITY, &all_cuts, &all_folds);
    pnp_tile_crop_path(&all_cuts, pnp_rect_inset(inside, flaps), matrix, cuts);
    pnp_tile_crop_path(&all_folds, inside, matrix, folds);

    pnp_path_rect(cuts, pnp_matrix_rect(pnp_sheet_frame_to_page(&self->tiling.frame), place.cut), 0);
    return self->tiling.frame.page;
}

static void free_plan(PnpPlan *plan)
{
    TilePlan *self = (TilePlan *)plan;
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
    for (int piece = 0; piece < part->piece_count; piece++)
        for (int copy = 0; copy < part->pieces[piece].copies; copy++)
            g_array_append_val(self->copies, piece);
    if (self->copies->len == 0) /* for the overview */
        g_array_set_size(self->copies, 1);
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
    if (pnp_part_has_die(part, pnp_die_has_folds) && has_marks)
        g_string_append(advice, " Cut the solid lines and fold the dashed ones.");
    else if (pnp_part_has_die(part, has_lines) && has_marks)
        g_string_append(advice, " Then cut along the solid lines.");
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
    self->copies = g_array_new(FALSE, TRUE, sizeof(int));
    self->faces = g_new0(Faces, 1);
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
    return plan->free == free_plan ? &((const TilePlan *)plan)->facts : NULL;
}
