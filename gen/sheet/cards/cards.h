/* A plan of card sheets, as its planning and its drawing share it. */
#pragma once

#include "sheet/cards/imposition.h"
#include "sheet/cards/places.h"
#include "sheet/cards/window.h"
#include "sheet/plan.h"

/* The copies of one piece: the cards from @first to the next entry's. */
typedef struct {
    const PnpPart *part;
    int piece;
    int first;
    const PnpDie *die; /* on these sheets */
    gboolean squared;  /* it is shaped, but cut as the rectangle round it */
} PnpCardEntry;

/* All of a sheet that does not depend on which cards it holds. */
typedef struct {
    PnpWindow *windows; /* one for each card */
    PnpList *marks[2];  /* by side, with the ruler; a folded sheet has only the first */
    PnpPlaces places;
    const PnpWording *wording; /* of its first piece; a shared dressing has that of its first sheet */
    gboolean has_marks_on_cuts;
    gboolean order_matters; /* some cut would run on into a piece */
    gboolean has_first_cut; /* which parts the two */
} PnpDressing;

typedef struct {
    PnpPlan plan;
    PnpContext *context;
    PnpImposition *imposition;
    double bleed;            /* the widest */
    GArray *entries;         /* PnpCardEntry */
    GPtrArray *batch_parts;  /* for each batch, the first PnpPart in it */
    GHashTable *squares;     /* for the die of each squared piece, the one that stands in for it */
    gboolean has_mixed_dies; /* within a batch, so that each sheet has marks of its own */
    GPtrArray *dressings;    /* for each pattern, the shared PnpDressing of its full sheets, or NULL */
} PnpCardPlan;

/* cards.c */
const PnpCardEntry *pnp_cards_find_entry(const PnpCardPlan *cards, int card);

/* caption.c */
void pnp_cards_draw_caption(const PnpCardPlan *cards, int index, PnpSide side, const PnpDressing *dressing,
                            PnpList *page);

/* dressing.c */
PnpDressing *pnp_dressing_new(const PnpCardPlan *cards, PnpSheet of);
/* Accepts NULL. */
void pnp_dressing_free(PnpDressing *dressing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpDressing, pnp_dressing_free)
/* Adds the line along which a folded sheet is folded, as far as it lies in @limit. */
void pnp_dressing_append_fold(const PnpSheetFrame *frame, PnpRect limit, PnpPath *path);

/* page.c */
PnpPage pnp_cards_draw_page(const PnpPlan *plan, int index);
PnpSize pnp_cards_trace_sheet(const PnpPlan *plan, int position, PnpPath *cuts, PnpPath *folds);
