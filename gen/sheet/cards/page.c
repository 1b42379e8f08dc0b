/* Draws one page of a card plan: the faces in their windows, the marks over them, and the caption. */
#include "sheet/cards/cards.h"

#include "base/parallel.h"
#include "sheet/cards/ground.h"
#include "sheet/correction.h"

#define SHARED_SHEETS 4

/* The face, with bleed that follows its outline where that is no rectangle. */
static PnpList *draw_face(const PnpCardEntry *entry, PnpSide side)
{
    const PnpPart *part = entry->part;
    g_autoptr(PnpList) face = pnp_part_draw(part, entry->piece, side);
    const PnpDie *die = pnp_part_get_die(part, entry->piece);
    if (pnp_die_is_straight(die))
        return g_steal_pointer(&face);
    if (entry->squared)
        return pnp_face_on_square_ground(die, part->bleed, side, face);
    return pnp_die_clip_to_bleed(die, side, part->bleed, face);
}

static void place_face(const PnpCardPlan *cards, const PnpPattern *pattern, PnpSlot slot, PnpWindow window,
                       const PnpPart *part, PnpSide side, PnpList *face, PnpList *page)
{
    PnpMatrix to_face =
        pnp_matrix_then(pnp_matrix_invert(pnp_slot_matrix(slot)), pnp_die_mirror(&part->die, side));
    window.rect = pnp_rect_intersect(window.rect, pnp_rect_grow(slot.rect, part->bleed));

    g_auto(PnpPath) clip = {0};
    pnp_window_append(window, pattern, slot, &clip);
    pnp_path_transform(&clip, to_face);
    if (side == PNP_BACK)
        slot = pnp_sheet_frame_back_slot(&cards->imposition->frame, slot);
    pnp_list_place_within(page, face, pnp_slot_matrix(slot), &clip);
}

typedef struct {
    const PnpCardPlan *cards;
    PnpSheet sheet;
    const PnpDressing *dressing;
    PnpSide side;
    PnpList *page;
    PnpList *face; /* the last that was placed */
} Placing;

static const PnpCardEntry *find_entry(const Placing *placing, int slot)
{
    const PnpSlot *slots = pnp_imposition_get_slots(placing->cards->imposition, placing->sheet);
    return pnp_cards_find_entry(placing->cards, placing->sheet.first + slots[slot].card);
}

static gboolean has_side(const PnpCardEntry *entry, PnpSide side)
{
    return side == PNP_FRONT || entry->part->pieces[entry->piece].has_back;
}

/* Returns: (nullable): NULL also for a copy of the card before. */
static gpointer draw_slot(gpointer data, int slot, GError **error G_GNUC_UNUSED)
{
    const Placing *placing = data;
    const PnpCardEntry *entry = find_entry(placing, slot);
    gboolean is_copy = slot > 0 && entry == find_entry(placing, slot - 1);
    return has_side(entry, placing->side) && !is_copy ? draw_face(entry, placing->side) : NULL;
}

static gboolean place_slot(gpointer data, int slot, gpointer face, GError **error G_GNUC_UNUSED)
{
    Placing *placing = data;
    if (face != NULL) {
        pnp_list_unref(placing->face);
        placing->face = face;
    }

    const PnpImposition *imposition = placing->cards->imposition;
    const PnpCardEntry *entry = find_entry(placing, slot);
    if (has_side(entry, placing->side))
        place_face(placing->cards, imposition->patterns->pdata[placing->sheet.pattern],
                   pnp_imposition_get_slots(imposition, placing->sheet)[slot],
                   placing->dressing->windows[slot], entry->part, placing->side, placing->face,
                   placing->page);
    return TRUE;
}

/* The first sheets load most pictures, and may be all that there are, so other threads help with them. */
static void draw_faces(Placing placing, int index)
{
    PnpWork work = {placing.sheet.count, .threads = 1, .make = draw_slot, .take = place_slot,
                    .data = &placing};
    if (index < SHARED_SHEETS) {
        pnp_work_run(&work, NULL);
    } else {
        for (int slot = 0; slot < work.count; slot++)
            place_slot(&placing, slot, draw_slot(&placing, slot, NULL), NULL);
    }
    pnp_list_unref(placing.face);
}

static void draw_side(const PnpCardPlan *cards, int index, PnpSide side, PnpList *page)
{
    const PnpSheetFrame *frame = &cards->imposition->frame;
    PnpSheet sheet = pnp_imposition_get_sheet(cards->imposition, index);
    const PnpPattern *pattern = cards->imposition->patterns->pdata[sheet.pattern];
    const PnpDressing *dressing = NULL;
    if (sheet.count == (int)pattern->slots->len)
        dressing = cards->dressings->pdata[sheet.pattern];
    g_autoptr(PnpDressing) own = NULL;
    if (dressing == NULL) {
        own = pnp_dressing_new(cards, sheet);
        dressing = own;
    }

    draw_faces((Placing){cards, sheet, dressing, side, page, NULL}, index);
    if (frame->folded)
        draw_faces((Placing){cards, sheet, dressing, PNP_BACK, page, NULL}, index);
    pnp_list_place(page, dressing->marks[side], PNP_IDENTITY);
    pnp_cards_draw_caption(cards, index, side, dressing, page);
}

static PnpRect find_backs(const PnpCardPlan *cards, int index)
{
    PnpSheet sheet = pnp_imposition_get_sheet(cards->imposition, index);
    const PnpSlot *slots = pnp_imposition_get_slots(cards->imposition, sheet);
    PnpRect backs = PNP_NO_RECT;

    for (int i = 0; i < sheet.count; i++) {
        const PnpCardEntry *entry = pnp_cards_find_entry(cards, sheet.first + slots[i].card);
        if (entry->part->pieces[entry->piece].has_back)
            backs =
                pnp_rect_union(backs, pnp_sheet_frame_back_slot(&cards->imposition->frame, slots[i]).rect);
    }
    return backs;
}

PnpPage pnp_cards_draw_page(const PnpPlan *plan, int index)
{
    const PnpCardPlan *cards = (const PnpCardPlan *)plan;
    PnpPage page = {.size = cards->imposition->frame.page, .list = pnp_list_new()};
    PnpSide side = PNP_FRONT;
    int sheet = pnp_plan_find_page(plan, index, &side);
    if (side == PNP_BACK && !cards->plan.has_back_pages)
        return page;

    draw_side(cards, sheet, side, page.list);
    if (side == PNP_BACK) {
        PnpRect reach = pnp_sheet_frame_reach(&cards->imposition->frame, &plan->options);
        pnp_correction_apply(plan->options.correction, find_backs(cards, sheet), reach, cards->context->diags,
                             &page);
    }
    return page;
}

PnpSize pnp_cards_trace_sheet(const PnpPlan *plan, int position, PnpPath *cuts, PnpPath *folds)
{
    const PnpCardPlan *cards = (const PnpCardPlan *)plan;
    const PnpSheetFrame *frame = &cards->imposition->frame;
    PnpSheet sheet = pnp_imposition_get_sheet(cards->imposition, pnp_plan_sheet_at(plan, position));
    const PnpSlot *slots = pnp_imposition_get_slots(cards->imposition, sheet);

    for (int i = 0; i < sheet.count; i++)
        pnp_die_trace(pnp_cards_find_entry(cards, sheet.first + slots[i].card)->die,
                      pnp_slot_matrix(slots[i]), cuts, folds);

    if (frame->folded)
        pnp_dressing_append_fold(frame, frame->printable, folds);
    return frame->page;
}
