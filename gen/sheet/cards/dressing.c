/* Draws what is the same on a sheet for any cards: its marks, targets, arrows and ruler. */
#include "sheet/cards/cards.h"

#include "base/limits.h"
#include "sheet/cards/ticks.h"
#include "sheet/furniture.h"
#include "sheet/piece_marks.h"

#include <math.h>

#define TICK_PAST_BLEED (2 * PNP_MM)
#define SHORTEST_REACH (4 * PNP_MM)

/* A sheet while it is dressed. */
typedef struct {
    const PnpCardPlan *cards;
    const PnpSheetOptions *options;
    const PnpSheetFrame *frame;
    const PnpPattern *pattern;
    const PnpSlot *slots;
    int first, count; /* of its cards */
    PnpDressing *dressing;
    const PnpPlaces *places;
} Sheet;

static double tick_reach(const Sheet *sheet)
{
    return fmax(SHORTEST_REACH, sheet->cards->bleed + TICK_PAST_BLEED);
}

static const PnpCardEntry *entry_of(const Sheet *sheet, int slot)
{
    return pnp_cards_find_entry(sheet->cards, sheet->first + sheet->slots[slot].card);
}

static PnpMatrix to_side(const Sheet *sheet, PnpSide side)
{
    return side == PNP_FRONT ? PNP_IDENTITY : pnp_sheet_frame_mirror(sheet->frame);
}

static gboolean wants_targets(const Sheet *sheet)
{
    return sheet->options->press ||
           (sheet->cards->plan.has_back_pages && sheet->options->marks != PNP_MARKS_NONE);
}

static GArray *list_pieces(const Sheet *sheet)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    for (int i = 0; i < sheet->count; i++)
        g_array_append_val(pieces, sheet->slots[i].rect);
    return pieces;
}

/* Those that are to be marked. */
static PnpSheetCuts find_cuts(const Sheet *sheet, const GArray *pieces)
{
    g_autoptr(GArray) straight = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    for (int i = 0; i < sheet->count && sheet->options->marks != PNP_MARKS_NONE; i++) {
        if (pnp_die_is_straight(entry_of(sheet, i)->die))
            g_array_append_val(straight, sheet->slots[i].rect);
    }
    return pnp_sheet_cuts_find(straight, pieces);
}

static void add_obstacle(const Sheet *sheet, PnpRect place, GArray *obstacles)
{
    const PnpRect halves[] = {place, pnp_matrix_rect(to_side(sheet, PNP_BACK), place)};
    if (!pnp_rect_is_none(place))
        g_array_append_vals(obstacles, halves, sheet->frame->folded ? 2 : 1);
}

/* An arrow is no obstacle: it ends the mark of its cut. */
static PnpTicks find_ticks(const Sheet *sheet, const PnpSheetCuts *cuts)
{
    const PnpPlaces *places = sheet->places;
    g_autoptr(GArray) obstacles = list_pieces(sheet);
    add_obstacle(sheet, places->caption, obstacles);
    add_obstacle(sheet, places->ruler, obstacles);
    add_obstacle(sheet, places->order, obstacles);
    for (int i = 0; i < places->target_count; i++)
        add_obstacle(sheet, places->targets[i], obstacles);

    PnpTickRoom room = {tick_reach(sheet), pnp_rect_intersect(sheet->places->ink, sheet->frame->front),
                        obstacles};
    if (sheet->options->marks == PNP_MARKS_LINES)
        room.reach = PNP_MAX_LENGTH;
    else if (sheet->options->marks == PNP_MARKS_OUTLINES)
        room.reach = 0;
    return pnp_ticks_find(cuts, &room);
}

/* A piece's own marks may reach a little outside it, but not onto a neighbour unless they share the cut. */
static void draw_piece_marks(const Sheet *sheet, PnpSide side, PnpList *list)
{
    g_autoptr(PnpList) marks = NULL;
    g_autofree PnpWindow *windows = NULL;
    for (int i = 0; i < sheet->count; i++) {
        const PnpDie *die = entry_of(sheet, i)->die;
        if (i == 0 || !pnp_die_equal(die, entry_of(sheet, i - 1)->die)) {
            pnp_list_unref(marks);
            marks = pnp_list_share(pnp_piece_marks_new(die, side, sheet->options));
        }

        PnpSlot slot =
            side == PNP_FRONT ? sheet->slots[i] : pnp_sheet_frame_back_slot(sheet->frame, sheet->slots[i]);
        g_auto(PnpPath) clip = {0};
        if (marks->first != NULL && side == PNP_FRONT && pnp_piece_marks_lie_outside(die, sheet->options)) {
            if (windows == NULL)
                windows =
                    pnp_windows_new(sheet->pattern, sheet->count, PNP_MARK_HALO_WIDTH, sheet->places->ink);
            pnp_window_append(windows[i], sheet->pattern, slot, &clip);
            pnp_path_transform(&clip, pnp_matrix_invert(pnp_slot_matrix(slot)));
        }
        pnp_list_place_within(list, marks, pnp_slot_matrix(slot), clip.verb_count > 0 ? &clip : NULL);
    }
}

static void draw_cut_marks(const Sheet *sheet, const PnpTicks *ticks, PnpSide side, PnpList *list)
{
    PnpColor color = pnp_mark_color(sheet->options);
    g_autoptr(PnpList) marks = pnp_list_new();
    g_auto(PnpPath) beyond = {0}, on_cuts = {0}, clip = {0};
    pnp_path_append(&beyond, &ticks->beyond, to_side(sheet, side));
    pnp_mark_stroke(marks, &beyond, color);
    draw_piece_marks(sheet, side, marks);

    /* A back that has drifted would keep a mark that lies on its cut. One that is glued is cut by itself. */
    if (side == PNP_FRONT || sheet->options->sides == PNP_SIDES_GLUE)
        pnp_path_append(&on_cuts, &ticks->on_cuts, to_side(sheet, side));
    pnp_fine_stroke(marks, &on_cuts, color);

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

/* Lays white under furniture that lies on bleed, or perhaps on a folded sheet's backs or its middle line. */
static void clear_ground(const Sheet *sheet, PnpRect place, PnpSide side, PnpList *list)
{
    gboolean is_covered = sheet->frame->folded && pnp_rect_overlaps(place, sheet->places->ink);
    for (int i = 0; i < sheet->count && !is_covered; i++)
        is_covered = pnp_rect_overlaps(sheet->dressing->windows[i].rect, place);
    if (is_covered)
        pnp_list_fill_rect(list, pnp_matrix_rect(to_side(sheet, side), place), PNP_WHITE);
}

static void draw_furniture(const Sheet *sheet, PnpSide side, PnpList *list)
{
    const PnpPlaces *places = sheet->places;
    PnpLettering lettering = {sheet->cards->context->fonts, sheet->dressing->wording,
                              pnp_mark_color(sheet->options)};
    clear_ground(sheet, places->caption, side, list);
    clear_ground(sheet, places->ruler, side, list);
    pnp_ruler_draw(&lettering, list, pnp_matrix_rect(to_side(sheet, side), places->ruler));

    g_auto(PnpPath) targets = {0};
    for (int i = 0; i < places->target_count; i++) {
        clear_ground(sheet, places->targets[i], side, list);
        pnp_target_append(&targets, pnp_matrix_rect(to_side(sheet, side), places->targets[i]));
    }
    pnp_list_stroke(list, &targets, lettering.color, PNP_MARK_WIDTH);
}

static void draw_arrows(const Sheet *sheet, PnpList *list)
{
    for (guint i = 0; i < sheet->places->arrows->len; i++) {
        const PnpArrow *arrow = &g_array_index(sheet->places->arrows, PnpArrow, i);
        g_auto(PnpPath) head = {0};
        pnp_path_polygon(&head, arrow->corners, 3);
        pnp_list_fill(list, &head, pnp_mark_color(sheet->options));
    }
}

static void clear_ground_of_order(const Sheet *sheet, PnpList *list)
{
    clear_ground(sheet, sheet->places->order, PNP_FRONT, list);
    for (guint i = 0; i < sheet->places->arrows->len; i++)
        clear_ground(sheet, g_array_index(sheet->places->arrows, PnpArrow, i).rect, PNP_FRONT, list);
}

static void draw_marks(const Sheet *sheet, const PnpTicks *ticks)
{
    PnpList *front = pnp_list_new();
    sheet->dressing->marks[PNP_FRONT] = front;
    if (sheet->frame->folded) {
        g_auto(PnpPath) fold = {0};
        pnp_dressing_append_fold(sheet->frame, pnp_rect_grow(sheet->places->ink, -PNP_MARK_WIDTH), &fold);
        pnp_fold_stroke(front, &fold, pnp_mark_color(sheet->options));
    }

    draw_furniture(sheet, PNP_FRONT, front);
    clear_ground_of_order(sheet, front);
    draw_cut_marks(sheet, ticks, PNP_FRONT, front);
    draw_arrows(sheet, front);
    if (sheet->options->registration != PNP_REGISTRATION_NONE)
        draw_silhouette_marks(sheet, front);

    if (sheet->frame->folded) {
        draw_cut_marks(sheet, ticks, PNP_BACK, front);
    } else if (sheet->cards->plan.has_back_pages) {
        PnpList *back = pnp_list_new();
        sheet->dressing->marks[PNP_BACK] = back;
        draw_furniture(sheet, PNP_BACK, back);
        draw_cut_marks(sheet, ticks, PNP_BACK, back);
    }
}

static void note_what_is_left_out(const Sheet *sheet)
{
    const PnpPlaces *places = sheet->places;
    PnpPlace place = {sheet->cards->context->diags,
                      ((const PnpPart *)sheet->cards->batch_parts->pdata[sheet->slots[0].batch])->span, NULL};
    if (sheet->options->marks == PNP_MARKS_NONE)
        return;

    if (pnp_rect_is_none(places->ruler))
        pnp_note(place, "no-room-for-marks", "measure a piece instead, or use a smaller --margin",
                 "the pieces leave no room for the ruler");
    if (wants_targets(sheet) && places->target_count < PNP_FEWEST_TARGETS)
        pnp_note(place, "no-room-for-marks",
                 "check the printer with `pnpgen calibrate`, or use a smaller --margin",
                 "the pieces leave no room for three targets");
    if (sheet->dressing->order_matters && pnp_rect_is_none(places->caption) &&
        pnp_rect_is_none(places->order))
        pnp_note(place, "no-room-for-marks",
                 "cut the blocks apart first, since other cuts would run on into pieces",
                 "the pieces leave no room to say which cut comes first");
}

PnpDressing *pnp_dressing_new(const PnpCardPlan *cards, PnpSheet of)
{
    const PnpImposition *imposition = cards->imposition;
    PnpDressing *dressing = g_new0(PnpDressing, 1);
    Sheet sheet = {.cards = cards,
                   .options = &cards->plan.options,
                   .frame = &imposition->frame,
                   .pattern = imposition->patterns->pdata[of.pattern],
                   .slots = pnp_imposition_get_slots(imposition, of),
                   .first = of.first,
                   .count = of.count,
                   .dressing = dressing,
                   .places = &dressing->places};
    dressing->wording = entry_of(&sheet, 0)->part->wording;

    g_autoptr(GArray) pieces = list_pieces(&sheet);
    g_auto(PnpSheetCuts) cuts = find_cuts(&sheet, pieces);
    dressing->order_matters = cuts.order.matters;
    dressing->has_first_cut = cuts.order.first->len > 0;

    dressing->places = pnp_places_find(&(PnpSheetPlacing){.frame = sheet.frame,
                                                          .block = sheet.pattern->block,
                                                          .pieces = pieces,
                                                          .bleed = cards->bleed,
                                                          .tick_reach = tick_reach(&sheet),
                                                          .order = &cuts.order,
                                                          .wants_targets = wants_targets(&sheet)});
    dressing->windows = pnp_windows_new(sheet.pattern, sheet.count, cards->bleed,
                                        pnp_rect_intersect(sheet.places->ink, sheet.frame->front));
    note_what_is_left_out(&sheet);

    g_auto(PnpTicks) ticks = find_ticks(&sheet, &cuts);
    dressing->has_marks_on_cuts = ticks.on_cuts.verb_count > 0;
    draw_marks(&sheet, &ticks);
    return dressing;
}

void pnp_dressing_free(PnpDressing *dressing)
{
    if (dressing == NULL)
        return;
    g_free(dressing->windows);
    pnp_places_clear(&dressing->places);
    pnp_list_unref(dressing->marks[PNP_FRONT]);
    pnp_list_unref(dressing->marks[PNP_BACK]);
    g_free(dressing);
}
