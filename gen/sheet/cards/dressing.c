/* Finds room on a sheet for bleed, marks and the caption's band, and draws what is the same for any cards. */
#include "sheet/cards/cards.h"

#include "base/limits.h"
#include "sheet/cards/ticks.h"
#include "sheet/furniture.h"
#include "sheet/piece_marks.h"

#include <math.h>

#define TICK_PAST_BLEED (2 * PNP_MM)
#define SHORTEST_REACH (4 * PNP_MM)
#define TIGHTEST_REACH (1.5 * PNP_MM)
#define SHORTEST_CORNER_BAND (45 * PNP_MM)
#define BAND_CLEARANCE (0.3 * PNP_MM)

/* A sheet while it is dressed. */
typedef struct {
    const PnpCardPlan *cards;
    const PnpSheetOptions *options;
    const PnpSheetFrame *frame;
    const PnpPattern *pattern;
    const PnpSlot *slots;
    int count;
    PnpRect band;
    PnpRect ink; /* the printable area on the pieces' side of the band */
} Sheet;

static double tick_reach(const Sheet *sheet)
{
    return fmax(SHORTEST_REACH, sheet->cards->bleed + TICK_PAST_BLEED);
}

static PnpRect with_folded_backs(const PnpSheetFrame *frame, PnpRect block)
{
    if (!frame->folded)
        return block;
    return pnp_rect_union(block, pnp_matrix_rect(pnp_sheet_frame_mirror(frame), block));
}

/* The band takes room from the marks first, then from empty slots, and last from the bleed on one side. */
static PnpRect find_band(const Sheet *sheet, PnpRect filled)
{
    double bleed = fmax(sheet->cards->bleed, TIGHTEST_REACH);
    const struct {
        PnpRect block;
        double reach;
    } tries[] = {{sheet->pattern->block, tick_reach(sheet)},
                 {sheet->pattern->block, bleed + TICK_PAST_BLEED / 2},
                 {sheet->pattern->block, bleed},
                 {filled, tick_reach(sheet)},
                 {filled, TIGHTEST_REACH}};

    PnpRect band = PNP_NO_RECT;
    for (gsize i = 0; i < G_N_ELEMENTS(tries) && pnp_rect_is_none(band); i++) {
        PnpRect taken = with_folded_backs(sheet->frame, tries[i].block);
        band = pnp_band_find(sheet->frame->printable, pnp_rect_grow(taken, tries[i].reach + BAND_CLEARANCE));
    }
    return band;
}

/* The longer end of an edge's strip that no piece, bleed or mark reaches. */
static PnpRect free_end(const Sheet *sheet, PnpRect strip)
{
    PnpRect taken = PNP_NO_RECT;
    for (int i = 0; i < sheet->count; i++) {
        PnpRect reached = pnp_rect_grow(sheet->slots[i].rect, tick_reach(sheet) + BAND_CLEARANCE);
        taken = pnp_rect_union(taken, pnp_rect_intersect(reached, strip));
    }
    if (pnp_rect_is_none(taken))
        return strip;

    gboolean level = strip.width > strip.height;
    PnpEdges before = {0}, after = {0};
    if (level) {
        before.right = strip.x + strip.width - taken.x;
        after.left = taken.x + taken.width - strip.x;
    } else {
        before.bottom = strip.y + strip.height - taken.y;
        after.top = taken.y + taken.height - strip.y;
    }
    return pnp_rect_inset(strip, before.right + before.bottom < after.left + after.top ? before : after);
}

/* Where pieces reach all four edges, a corner beside a shorter block may still hold a caption. */
static PnpRect find_corner_band(const Sheet *sheet)
{
    if (sheet->frame->folded)
        return PNP_NO_RECT;

    PnpRect all = sheet->frame->printable, best = PNP_NO_RECT;
    const double thickness = PNP_BAND_THICKNESS;
    const PnpRect strips[] = {{all.x, all.y + all.height - thickness, all.width, thickness},
                              {all.x, all.y, all.width, thickness},
                              {all.x + all.width - thickness, all.y, thickness, all.height},
                              {all.x, all.y, thickness, all.height}};

    double best_length = SHORTEST_CORNER_BAND;
    for (gsize i = 0; i < G_N_ELEMENTS(strips); i++) {
        PnpRect band = free_end(sheet, strips[i]);
        double length = fmax(band.width, band.height);
        if (length > best_length + PNP_EPSILON && pnp_rect_contains(all, band)) {
            best = band;
            best_length = length;
        }
    }
    return best;
}

static PnpRect beside_band(PnpRect printable, PnpRect band, PnpRect pieces)
{
    if (pnp_rect_is_none(band))
        return printable;

    PnpEdges edges = {0};
    if (band.y > pieces.y + pieces.height)
        edges.bottom = printable.y + printable.height - band.y + BAND_CLEARANCE;
    else if (band.y + band.height < pieces.y)
        edges.top = band.y + band.height - printable.y + BAND_CLEARANCE;
    else if (band.x > pieces.x)
        edges.right = printable.x + printable.width - band.x + BAND_CLEARANCE;
    else
        edges.left = band.x + band.width - printable.x + BAND_CLEARANCE;
    return pnp_rect_inset(printable, edges);
}

static const PnpPart *shape_of(const Sheet *sheet, int slot)
{
    return sheet->cards->shapes->pdata[sheet->slots[slot].batch];
}

static void append_ticks(const Sheet *sheet, PnpPath *path)
{
    PnpMarks marks = sheet->options->marks;
    if (marks == PNP_MARKS_NONE || marks == PNP_MARKS_OUTLINES)
        return;

    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    g_autoptr(GArray) cut = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    for (int i = 0; i < sheet->count; i++) {
        g_array_append_val(pieces, sheet->slots[i].rect);
        if (pnp_part_has_straight_cuts(shape_of(sheet, i)))
            g_array_append_val(cut, sheet->slots[i].rect);
    }

    double reach = marks == PNP_MARKS_LINES ? PNP_MAX_LENGTH : tick_reach(sheet);
    PnpRect limit = pnp_rect_intersect(sheet->ink, sheet->frame->front);
    gboolean all_marked = pnp_ticks_append(cut, pieces, reach, limit, path);
    if (!all_marked && marks == PNP_MARKS_TICKS && sheet->options->sides != PNP_SIDES_GLUE) {
        PnpPlace place = {sheet->cards->context->diags, shape_of(sheet, 0)->span, NULL};
        pnp_note(place, "no-room-for-marks", "use a smaller --margin, or --marks crosses",
                 "the pieces leave no room for the crop marks of some cuts");
    }
}

/* A piece's own marks may reach a little outside it, but not onto a neighbour unless they share the cut. */
static void draw_piece_marks(const Sheet *sheet, PnpSide side, PnpList *list)
{
    g_autoptr(PnpList) marks = NULL;
    g_autofree PnpWindow *windows = NULL;
    for (int i = 0; i < sheet->count; i++) {
        const PnpPart *shape = shape_of(sheet, i);
        if (i == 0 || shape != shape_of(sheet, i - 1)) {
            pnp_list_unref(marks);
            marks = pnp_list_share(pnp_piece_marks_new(shape, side, sheet->options));
        }

        PnpSlot slot =
            side == PNP_FRONT ? sheet->slots[i] : pnp_sheet_frame_back_slot(sheet->frame, sheet->slots[i]);
        g_auto(PnpPath) clip = {0};
        if (marks->first != NULL && side == PNP_FRONT && pnp_piece_marks_lie_outside(shape, sheet->options)) {
            if (windows == NULL)
                windows = pnp_windows_new(sheet->pattern, sheet->count, PNP_MARK_HALO_WIDTH, sheet->ink);
            pnp_window_append(windows[i], sheet->pattern, slot, &clip);
            pnp_path_transform(&clip, pnp_matrix_invert(pnp_slot_matrix(slot)));
        }
        pnp_list_place_within(list, marks, pnp_slot_matrix(slot), clip.verb_count > 0 ? &clip : NULL);
    }
}

static void draw_cut_marks(const Sheet *sheet, const PnpPath *ticks, PnpSide side, PnpList *list)
{
    g_autoptr(PnpList) marks = pnp_list_new();
    g_auto(PnpPath) placed = {0}, clip = {0};
    pnp_path_append(&placed, ticks, side == PNP_FRONT ? PNP_IDENTITY : pnp_sheet_frame_mirror(sheet->frame));
    pnp_mark_stroke(marks, &placed, pnp_mark_color(sheet->options));
    draw_piece_marks(sheet, side, marks);

    /* The mark of a cut that lies on the margin would stand half in it. */
    pnp_path_rect(&clip, sheet->frame->printable, 0);
    pnp_list_place_within(list, marks, PNP_IDENTITY, &clip);
}

void pnp_dressing_append_fold(const PnpSheetFrame *frame, PnpRect limit, PnpPath *path)
{
    PnpPoint center = pnp_rect_center(pnp_rect_of_size(frame->page));
    if (frame->mirror == PNP_MIRROR_LEFT_RIGHT)
        pnp_path_segment(path, (PnpPoint){center.x, limit.y}, (PnpPoint){center.x, limit.y + limit.height});
    else
        pnp_path_segment(path, (PnpPoint){limit.x, center.y}, (PnpPoint){limit.x + limit.width, center.y});
}

static void append_corner(PnpPath *path, double x, double y, double towards_x, double towards_y)
{
    pnp_path_move(path, x + towards_x * PNP_SILHOUETTE_ARM, y);
    pnp_path_line(path, x, y);
    pnp_path_line(path, x, y + towards_y * PNP_SILHOUETTE_ARM);
}

static void draw_silhouette_marks(const Sheet *sheet, PnpList *list)
{
    const double square = 5 * PNP_MM, line_width = 0.3 * PNP_MM;
    PnpRect rect = pnp_silhouette_rect(sheet->options, sheet->frame->page);
    double right = rect.x + rect.width, bottom = rect.y + rect.height;

    g_auto(PnpPath) path = {0};
    append_corner(&path, right, rect.y, -1, 1);
    append_corner(&path, rect.x, bottom, 1, -1);
    if (sheet->options->registration == PNP_REGISTRATION_SILHOUETTE_4) {
        append_corner(&path, rect.x, rect.y, 1, 1);
        append_corner(&path, right, bottom, -1, -1);
    } else {
        pnp_list_fill_rect(list, (PnpRect){rect.x, rect.y, square, square}, PNP_BLACK);
    }
    pnp_list_stroke(list, &path, PNP_BLACK, line_width);
}

/* Returns what the targets leave of the band. */
static PnpRect draw_furniture(const Sheet *sheet, PnpSide side, PnpList *list)
{
    const PnpSheetOptions *options = sheet->options;
    PnpColor color = pnp_mark_color(options);
    PnpRect band = sheet->band;
    if (pnp_rect_is_none(band))
        return band;

    if (side == PNP_BACK)
        band = pnp_matrix_rect(pnp_sheet_frame_mirror(sheet->frame), band);
    if (options->press || (sheet->cards->plan.has_back_pages && options->marks != PNP_MARKS_NONE))
        band = pnp_band_draw_targets(list, band, color);
    pnp_band_draw_ruler(sheet->cards->context->fonts, list, band, color);
    return band;
}

/* Sets the sheet's band and the area for its ink. */
static void share_room(Sheet *sheet)
{
    const PnpSheetFrame *frame = sheet->frame;
    PnpRect filled = PNP_NO_RECT;
    for (int i = 0; i < sheet->count; i++)
        filled = pnp_rect_union(filled, sheet->slots[i].rect);

    sheet->band = find_band(sheet, filled);
    sheet->ink = beside_band(frame->printable, sheet->band, with_folded_backs(frame, filled));
    if (pnp_rect_is_none(sheet->band))
        sheet->band = find_corner_band(sheet);
    if (frame->folded)
        sheet->ink =
            pnp_rect_intersect(sheet->ink, pnp_matrix_rect(pnp_sheet_frame_mirror(frame), sheet->ink));
}

static void draw_marks(const Sheet *sheet, PnpDressing *dressing)
{
    g_auto(PnpPath) ticks = {0};
    append_ticks(sheet, &ticks);

    PnpList *front = pnp_list_new();
    dressing->marks[PNP_FRONT] = front;
    draw_cut_marks(sheet, &ticks, PNP_FRONT, front);
    dressing->caption = draw_furniture(sheet, PNP_FRONT, front);
    if (sheet->options->registration != PNP_REGISTRATION_NONE)
        draw_silhouette_marks(sheet, front);

    if (sheet->frame->folded) {
        g_auto(PnpPath) fold = {0};
        pnp_dressing_append_fold(sheet->frame, pnp_rect_grow(sheet->ink, -PNP_MARK_WIDTH), &fold);
        pnp_fold_stroke(front, &fold, pnp_mark_color(sheet->options));
        draw_cut_marks(sheet, &ticks, PNP_BACK, front);
    } else if (sheet->cards->plan.has_back_pages) {
        PnpList *back = pnp_list_new();
        dressing->marks[PNP_BACK] = back;
        draw_cut_marks(sheet, &ticks, PNP_BACK, back);
        draw_furniture(sheet, PNP_BACK, back);
    }
}

PnpDressing *pnp_dressing_new(const PnpCardPlan *cards, PnpSheet of)
{
    const PnpImposition *imposition = cards->imposition;
    const PnpSheetFrame *frame = &imposition->frame;
    Sheet sheet = {.cards = cards,
                   .options = &cards->plan.options,
                   .frame = frame,
                   .pattern = imposition->patterns->pdata[of.pattern],
                   .slots = pnp_imposition_get_slots(imposition, of),
                   .count = of.count};
    share_room(&sheet);

    PnpDressing *dressing = g_new0(PnpDressing, 1);
    dressing->windows = pnp_windows_new(sheet.pattern, sheet.count, cards->bleed,
                                        pnp_rect_intersect(sheet.ink, frame->front));
    draw_marks(&sheet, dressing);
    return dressing;
}

void pnp_dressing_free(PnpDressing *dressing)
{
    if (dressing == NULL)
        return;
    g_free(dressing->windows);
    pnp_list_unref(dressing->marks[PNP_FRONT]);
    pnp_list_unref(dressing->marks[PNP_BACK]);
    g_free(dressing);
}
