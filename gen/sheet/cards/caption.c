/* Words a card sheet's caption, and the order of its cuts. */
#include "sheet/cards/cards.h"

#include "base/words.h"
#include "sheet/correction.h"
#include "sheet/furniture.h"

#define MAX_TITLE_LENGTH 48
#define MAX_TIGHT_TITLE_LENGTH 24
#define SEPARATOR " · "

/* One side of a sheet, while its caption is worded. */
typedef struct {
    const PnpCardPlan *cards;
    int index;
    PnpSide side;
    const PnpWording *wording;
    GString *text;
} Caption;

static void add_item(const Caption *caption, const char *id)
{
    g_string_append(caption->text, SEPARATOR);
    pnp_say_append(caption->text, caption->wording, id);
}

/* Names the parts on a sheet. Returns whether one of them has folds. */
static gboolean add_title(const Caption *caption, int max_length)
{
    const PnpCardPlan *cards = caption->cards;
    PnpSheet sheet = pnp_imposition_get_sheet(cards->imposition, caption->index);
    const PnpSlot *slots = pnp_imposition_get_slots(cards->imposition, sheet);
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    g_autoptr(GString) names = g_string_new(NULL);
    gboolean has_folds = FALSE;
    for (int i = 0; i < sheet.count; i++) {
        const PnpCardEntry *entry = pnp_cards_find_entry(cards, sheet.first + slots[i].card);
        const PnpPart *part = entry->part;
        has_folds |= pnp_die_has_folds(entry->die);
        if (g_ptr_array_find(named, part, NULL))
            continue;

        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", part->name);
        g_ptr_array_add(named, (gpointer)part);
    }

    g_autofree char *title = pnp_shorten(names->str, max_length);
    g_string_append(caption->text, title);
    return has_folds;
}

static void add_sides(const Caption *caption)
{
    const PnpPlan *plan = &caption->cards->plan;
    if (caption->cards->imposition->frame.folded)
        add_item(caption, "sheet.fold");
    if (!plan->has_back_pages)
        return;

    add_item(caption, caption->side == PNP_FRONT ? "sheet.front" : "sheet.back");
    if (plan->options.sides == PNP_SIDES_GLUE)
        add_item(caption, "sheet.glue");
    else if (!plan->options.press)
        add_item(caption,
                 plan->options.sides == PNP_SIDES_LONG_EDGE ? "sheet.flip-long" : "sheet.flip-short");
}

static void add_items(const Caption *caption, gboolean is_long)
{
    const PnpPlan *plan = &caption->cards->plan;
    const PnpWording *wording = caption->wording;
    gboolean has_folds = add_title(caption, is_long ? MAX_TITLE_LENGTH : MAX_TIGHT_TITLE_LENGTH);
    g_string_append(caption->text, SEPARATOR);
    pnp_say_append(caption->text, wording, "sheet.number", "number",
                   pnp_say_number(wording, caption->index + 1, 0).text, "count",
                   pnp_say_number(wording, plan->sheet_count, 0).text);
    add_sides(caption);

    if (has_folds && caption->side == PNP_FRONT && plan->options.marks != PNP_MARKS_NONE)
        add_item(caption, "sheet.lines");
    if (caption->side == PNP_BACK && !pnp_correction_is_none(plan->options.correction)) {
        g_string_append(caption->text, SEPARATOR);
        pnp_correction_say(plan->options.correction, wording, caption->text);
    }
}

/* Returns: (nullable): the id of the phrase on the order of cuts. */
static const char *find_order_phrase(const PnpDressing *dressing, gboolean folded)
{
    if (!dressing->has_first_cut)
        return dressing->order_matters ? "sheet.no-first-cut" : NULL;
    if (folded)
        return "sheet.first-cut-folded";
    return dressing->places.arrows->len > 0 ? "sheet.first-cut-arrows" : "sheet.first-cut";
}

void pnp_cards_draw_caption(const PnpCardPlan *cards, int index, PnpSide side, const PnpDressing *dressing,
                            PnpList *page)
{
    const PnpPlaces *places = &dressing->places;
    PnpLettering lettering = {cards->context->fonts, dressing->wording, PNP_BLACK};
    g_autoptr(GString) text = g_string_new(NULL);
    Caption caption = {cards, index, side, dressing->wording, text};
    gboolean is_long = pnp_caption_is_long(places->caption);
    add_items(&caption, is_long);

    /* A short caption may lose its end, and a wrong first cut would spoil pieces. */
    const char *order_id =
        side == PNP_FRONT ? find_order_phrase(dressing, cards->imposition->frame.folded) : NULL;
    if (order_id != NULL) {
        g_autofree char *order = pnp_say(dressing->wording, order_id);
        if (!pnp_rect_is_none(places->order))
            pnp_caption_draw(&lettering, page, places->order, order);
        else if (is_long)
            add_item(&caption, order_id);
        else
            g_string_prepend(g_string_prepend(text, SEPARATOR), order);
    }

    PnpMatrix to_side = side == PNP_FRONT ? PNP_IDENTITY : pnp_sheet_frame_mirror(&cards->imposition->frame);
    pnp_caption_draw(&lettering, page, pnp_matrix_rect(to_side, places->caption), text->str);
}
