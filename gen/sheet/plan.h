/* A plan says which pages a part needs, from sizes and counts alone, and draws any of them on demand. */
#pragma once

#include "draw/page.h"
#include "part/part.h"
#include "sheet/options.h"

/* Each planner's folder has a plan.h. A plan borrows its parts, and a planner returns NULL after an error in
 * their diags. */
typedef struct PnpPlan PnpPlan;
struct PnpPlan {
    PnpSheetOptions options;
    int page_count;
    int sheet_count;
    int backed_sheets;            /* the first so many have a page for their back, where backs are written */
    gboolean has_back_pages;      /* not blank ones, whether or not they are written */
    gboolean fronts, backs;       /* the sides that are written */
    gboolean two_sided;           /* pages run front, back, to be printed on both sides of the paper */
    char *advice;                 /* a sentence or two on how to print and assemble; owned by the plan */
    const char *const *idle_keys; /* the sheet options that do nothing for it; NULL-terminated; may be NULL */

    /* Any thread. */
    PnpPage (*draw_page)(const PnpPlan *plan, int page);
    /* Adds the closed outline of each piece on a sheet to @cuts, with its slits, and its folds to @folds,
     * as seen from the front. Returns the size of that page. */
    PnpSize (*trace_sheet)(const PnpPlan *plan, int sheet, PnpPath *cuts, PnpPath *folds);
    void (*free)(PnpPlan *plan);
};

void pnp_plan_free(PnpPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPlan, pnp_plan_free)

/* Leaves out the back pages of all but the first @sheets, and the blank ones of a plan without backs. */
void pnp_plan_keep_backs(PnpPlan *plan, int sheets);

/* The sheets of paper that its pages take. A back that is glued on takes one of its own. */
int pnp_plan_count_paper(const PnpPlan *plan);

/* For the plans themselves. */

/* Sets the counts and the sides, from the plan's options. */
void pnp_plan_set_sheets(PnpPlan *plan, int sheets, gboolean has_back_pages);
/* The sheet that is written at @position, and the sheet and side of a page. */
int pnp_plan_sheet_at(const PnpPlan *plan, int position);
int pnp_plan_find_page(const PnpPlan *plan, int page, PnpSide *side);
/* Returns: (transfer full): a sentence on how to print those sides. */
GString *pnp_plan_start_advice(const PnpPlan *plan);
