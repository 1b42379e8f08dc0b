/* What a plan of card sheets tells others, such as a kit's guide: how its sheets are marked and cut. */
#pragma once

#include "sheet/plan.h"

/* Each holds if it does for some sheet. */
typedef struct {
    gboolean has_straight_cuts;
    gboolean has_shaped_cuts;   /* outlines that are no rectangles */
    gboolean has_marks_on_cuts; /* fine ones, where there is no room for crop marks */
    gboolean has_first_cut;     /* the blocks are cut apart first, at the arrows; the sheet says so */
    gboolean has_ruler;
    gboolean has_targets; /* three or four, near the corners of both sides */
} PnpCardFacts;

/* Returns FALSE where another planner made @plan. */
gboolean pnp_plan_get_card_facts(const PnpPlan *plan, PnpCardFacts *facts);
