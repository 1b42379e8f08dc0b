/* Draws the front and the back of each tile, and traces their cuts. */
#include "base/words.h"
#include "draw/map.h"
#include "sheet/correction.h"
#include "sheet/furniture.h"
#include "sheet/piece_marks.h"
#include "sheet/tiles/bleed.h"
#include "sheet/tiles/crop.h"
#include "sheet/tiles/tiles.h"
#include "sheet/tiles/trim.h"
#include "sheet/tiles/words.h"

/* Leaves room in a caption for the tile's own name. */
#define LONGEST_TITLE 40

/* One tile of one piece. */
typedef struct {
    int piece, number;
    const PnpDie *die;
} Tile;

static Tile find_tile(const PnpTilePlan *self, int sheet)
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
static PnpList *get_face(const PnpTilePlan *self, Tile tile, PnpSide side)
{
    PnpTileFaces *faces = self->faces;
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
static PnpMatrix face_to_page(const PnpTilePlan *self, int tile)
{
    PnpRect region = pnp_tiling_region(&self->tiling, tile), art = pnp_tiling_place(&self->tiling, tile).art;
    return pnp_matrix_then(pnp_matrix_translate(art.x - region.x, art.y - region.y),
                           pnp_sheet_frame_to_page(&self->tiling.frame));
}

gboolean pnp_tiles_show_die(const PnpDie *die)
{
    return !pnp_die_is_straight(die) || pnp_die_has_inner_lines(die);
}

/* What a tile prints of a side, bleed included, as seen from the front. From behind, a flap hides its
 * neighbour, so the back runs on across it. */
static PnpRect find_window(const PnpTilePlan *self, int tile, PnpSide side)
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
static void draw_art(const PnpTilePlan *self, Tile tile, PnpSide side, PnpMatrix matrix, PnpRect window,
                     PnpList *list)
{
    gboolean is_plain = pnp_die_is_straight(tile.die) && tile.die->own.folds.verb_count == 0;
    g_autoptr(PnpList) face = get_face(self, tile, side);
    pnp_tile_add_with_bleed(list, face, matrix, window, is_plain ? pnp_rect_of_size(tile.die->size) : window);
}

/* Those on the rim of the whole lie just outside the tile. No corner punch is as large as a board's corners.
 */
static void draw_die_lines(const PnpTilePlan *self, Tile tile, PnpList *list)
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

static void draw_front(const PnpTilePlan *self, const PnpTileSet *set, Tile tile, PnpList *list)
{
    draw_art(self, tile, PNP_FRONT, face_to_page(self, tile.number),
             find_window(self, tile.number, PNP_FRONT), list);
    if (pnp_tiles_show_die(tile.die) || tile.die->radius > 0)
        draw_die_lines(self, tile, list);
    if (self->whole)
        return;

    g_autoptr(PnpList) marks = pnp_list_new();
    pnp_tile_draw_flaps(&self->tiling, tile.number, marks);
    pnp_tile_draw_trim_marks(&self->tiling, &self->plan.options, tile.number, marks);
    pnp_tile_draw_guides(set, tile.number, marks);
    pnp_list_place(list, marks, pnp_sheet_frame_to_page(&self->tiling.frame));
}

static void draw_back_caption(const PnpTilePlan *self, const char *title, int tile, PnpMatrix to_back,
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
static void draw_back(const PnpTilePlan *self, const char *title, Tile of, PnpList *list)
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

static void correct_back(const PnpTilePlan *self, int tile, PnpPage *page)
{
    const PnpSheetFrame *frame = &self->tiling.frame;
    PnpMatrix to_back = pnp_matrix_then(pnp_sheet_frame_to_page(frame), pnp_sheet_frame_mirror(frame));
    PnpRect back = pnp_matrix_rect(to_back, pnp_tiling_place(&self->tiling, tile).art);
    pnp_correction_apply(self->plan.options.correction, back,
                         pnp_sheet_frame_reach(frame, &self->plan.options), self->set.part->context->diags,
                         page);
}

PnpPage pnp_tiles_draw_page(const PnpPlan *plan, int index)
{
    const PnpTilePlan *self = (const PnpTilePlan *)plan;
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

PnpSize pnp_tiles_trace_sheet(const PnpPlan *plan, int position, PnpPath *cuts, PnpPath *folds)
{
    const PnpTilePlan *self = (const PnpTilePlan *)plan;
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
