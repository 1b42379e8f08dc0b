/* What all plans do alike: the pages that --pages and --reverse pick from a run of sheets. */
#include "sheet/plan.h"

#include "sheet/frame.h"

void pnp_plan_free(PnpPlan *plan)
{
    if (plan == NULL)
        return;
    g_free(plan->advice);
    plan->free(plan);
}

void pnp_plan_keep_backs(PnpPlan *plan, int sheets)
{
    plan->backed_sheets = sheets;
    plan->backs &= sheets > 0;
    plan->page_count = (plan->fronts ? plan->sheet_count : 0) + (plan->backs ? sheets : 0);
    plan->two_sided = plan->fronts && plan->backs && pnp_sides_are_duplex(plan->options.sides);
}

int pnp_plan_count_paper(const PnpPlan *plan)
{
    return plan->two_sided ? plan->sheet_count : plan->page_count;
}

void pnp_plan_set_sheets(PnpPlan *plan, int sheets, gboolean has_back_pages)
{
    const PnpSheetOptions *options = &plan->options;
    /* In one file, a blank back keeps the sheets in step, also when the stack is fed a second time. */
    gboolean blank_backs = options->bound && pnp_sides_are_duplex(options->sides);

    plan->sheet_count = sheets;
    plan->has_back_pages = has_back_pages;
    plan->fronts = options->pages != PNP_PAGES_BACKS;
    plan->backs = options->pages != PNP_PAGES_FRONTS && (has_back_pages || blank_backs);
    pnp_plan_keep_backs(plan, sheets);
}

int pnp_plan_sheet_at(const PnpPlan *plan, int position)
{
    return plan->options.reverse ? plan->sheet_count - 1 - position : position;
}

int pnp_plan_find_page(const PnpPlan *plan, int page, PnpSide *side)
{
    int backed = plan->backs ? plan->backed_sheets : 0;
    int bare_before = plan->options.reverse ? plan->sheet_count - backed : 0;

    if (!plan->fronts) {
        *side = PNP_BACK;
        return pnp_plan_sheet_at(plan, bare_before + page);
    }

    int paired = CLAMP(page - bare_before, 0, 2 * backed);
    *side = paired % 2 == 1 ? PNP_BACK : PNP_FRONT;
    return pnp_plan_sheet_at(plan, page - (paired + 1) / 2);
}

GString *pnp_plan_start_advice(const PnpPlan *plan)
{
    const char *edge = plan->options.sides == PNP_SIDES_SHORT_EDGE ? "short" : "long";
    GString *advice = g_string_new("Print at actual size (100 %)");
    if (!pnp_sides_are_duplex(plan->options.sides) || !(plan->has_back_pages || plan->backs))
        g_string_append(advice, ", on one side of the paper.");
    else if (plan->two_sided)
        g_string_append_printf(advice, ", on both sides, flipping on the %s edge.", edge);
    else if (plan->fronts)
        g_string_append(advice, "; these are the fronts alone.");
    else
        g_string_append_printf(advice, " on the printed fronts, turned over their %s edge.", edge);
    return advice;
}
