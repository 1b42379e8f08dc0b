/* Gathers the facts of a plan from its pieces, and from each of its sheets that differs from the one before.
 */
#include "sheet/cards/facts.h"

#include "sheet/cards/cards.h"

static void add_pieces(const PnpCardPlan *cards, PnpCardFacts *facts)
{
    for (guint i = 0; i < cards->entries->len; i++) {
        const PnpCardEntry *entry = &g_array_index(cards->entries, PnpCardEntry, i);
        facts->has_straight_cuts |= pnp_die_is_straight(entry->die);
        facts->has_shaped_cuts |= !pnp_die_is_straight(entry->die);
    }
}

static void add_sheets(const PnpCardPlan *cards, PnpCardFacts *facts)
{
    PnpSheet last = {.pattern = -1};
    for (int i = 0; i < cards->plan.sheet_count; i++) {
        PnpSheet sheet = pnp_imposition_get_sheet(cards->imposition, i);
        if (sheet.pattern == last.pattern && sheet.count == last.count && !cards->has_mixed_dies)
            continue;
        last = sheet;

        g_autoptr(PnpDressing) dressing = pnp_dressing_new(cards, sheet);
        facts->has_marks_on_cuts |= dressing->has_marks_on_cuts;
        facts->has_first_cut |= dressing->has_first_cut;
        facts->has_ruler |= !pnp_rect_is_none(dressing->places.ruler);
        facts->has_targets |= dressing->places.target_count >= PNP_FEWEST_TARGETS;
    }
}

gboolean pnp_plan_get_card_facts(const PnpPlan *plan, PnpCardFacts *facts)
{
    if (plan->draw_page != pnp_cards_draw_page)
        return FALSE;

    *facts = (PnpCardFacts){0};
    add_pieces((const PnpCardPlan *)plan, facts);
    add_sheets((const PnpCardPlan *)plan, facts);
    return TRUE;
}
