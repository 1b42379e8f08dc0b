/* Where each part of a kit lies in what is written, so that its first page and guide can name the pages. */
#pragma once

#include "job/document.h"
#include "sheet/cards/facts.h"

typedef struct {
    const char *stem; /* of its own file, where each page is one; else NULL */
    int number;       /* from 1, in the file or in that file's name */
    int digits;       /* that the number is written with at least */
    int order;        /* among all pages */
    int sheet;        /* in its plan */
    PnpSide side;
} PnpKitPage;

typedef struct {
    const PnpEntry *entry; /* NULL for the pages of diagrams */
    const PnpPlan *plan;
    const char *name;
    PnpCutChoice cuts;  /* its own, also on shared sheets */
    PnpCardFacts cards; /* zeros where it is not on sheets of cards */
    GArray *pages;      /* PnpKitPage: those that hold it, with their blank backs */
} PnpKitItem;

typedef struct {
    GArray *items;            /* PnpKitItem */
    GArray *leaflet;          /* PnpKitPage: those of the first page and the guide */
    int sheet_count;          /* of paper, that the items take */
    int optional_sheet_count; /* among those */
} PnpKitIndex;

/* How a kit is written. */
typedef struct {
    gboolean apart;   /* each page is a file, named for its part */
    int pages_before; /* of other inputs, in the same file */
} PnpKitOutput;

/* @document holds the parts among @entries, and will get a leaflet of @leaflet_pages before them. */
PnpKitIndex *pnp_kit_index_new(PnpRun *run, PnpEntry *const *entries, int count, const PnpDocument *document,
                               PnpKitOutput output, int leaflet_pages);
void pnp_kit_index_free(PnpKitIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpKitIndex, pnp_kit_index_free)

static inline const PnpKitItem *pnp_kit_index_item(const PnpKitIndex *index, guint at)
{
    return &g_array_index(index->items, PnpKitItem, at);
}

static inline const PnpKitPage *pnp_kit_page(const GArray *pages, guint at)
{
    return &g_array_index(pages, PnpKitPage, at);
}

/* Whether a kit with these options is printed on both sides in one run. */
gboolean pnp_kit_is_two_sided(const PnpSheetOptions *binding);

/* Whether its backs are on pages of their own, to be glued on; or beside its fronts, to be folded. */
gboolean pnp_kit_item_is_glued(const PnpKitItem *item);
gboolean pnp_kit_item_is_folded(const PnpKitItem *item);
/* Whether it is read, not cut out. */
gboolean pnp_kit_item_is_book(const PnpKitItem *item);
gboolean pnp_kit_item_is_booklet(const PnpKitItem *item);
/* Whether it is cut out, and not tiled. */
gboolean pnp_kit_item_is_on_card_sheets(const PnpKitItem *item);

GArray *pnp_kit_pages_new(void);
/* Sorts @pages and drops repeats. Returns: (transfer full): "3–8, 11", "9, 11, … 19" or "cards-01–04". */
char *pnp_kit_pages_name(GArray *pages);
/* The same as it is typed into a print dialogue: without dots, unless it would fill the page. */
char *pnp_kit_pages_spell(GArray *pages);
