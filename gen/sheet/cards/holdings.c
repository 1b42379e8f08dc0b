/* Looks a part's cards up on the sheets of a plan. */
#include "sheet/cards/holdings.h"

#include "sheet/cards/cards.h"

/* A part's cards have numbers in one run. */
static int find_first_card(const PnpCardPlan *cards, const PnpPart *part)
{
    for (guint i = 0; i < cards->entries->len; i++) {
        const PnpCardEntry *entry = &g_array_index(cards->entries, PnpCardEntry, i);
        if (entry->part == part)
            return entry->first;
    }
    return 0;
}

static gboolean holds_any(const PnpImposition *imposition, int index, int first, int end)
{
    PnpSheet sheet = pnp_imposition_get_sheet(imposition, index);
    const PnpSlot *slots = pnp_imposition_get_slots(imposition, sheet);
    for (int i = 0; i < sheet.count; i++) {
        int card = sheet.first + slots[i].card;
        if (card >= first && card < end)
            return TRUE;
    }
    return FALSE;
}

gboolean *pnp_plan_find_sheets_with(const PnpPlan *plan, const PnpPart *part)
{
    gboolean *held = g_new(gboolean, plan->sheet_count + 1);
    if (plan->draw_page != pnp_cards_draw_page) {
        for (int i = 0; i < plan->sheet_count; i++)
            held[i] = TRUE;
        return held;
    }

    const PnpCardPlan *cards = (const PnpCardPlan *)plan;
    int first = find_first_card(cards, part), end = first + pnp_part_count_copies(part);
    for (int i = 0; i < plan->sheet_count; i++)
        held[i] = holds_any(cards->imposition, i, first, end);
    return held;
}
