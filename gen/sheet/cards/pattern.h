/* The places of pieces on one sheet, and the best such pattern for pieces of one size. Arithmetic only. */
#pragma once

#include "sheet/frame.h"

/* Copies of one size and outline, in the order in which they are printed. */
typedef struct {
    PnpSize size;
    PnpOutlineKind outline;
    int first;       /* the number of its first card in the plan */
    const int *runs; /* counts of cards; each run after the first starts a sheet */
    int run_count;
    gboolean starts_sheet; /* so does the first */
} PnpBatch;

/* From the easiest to cut and read to the hardest. */
typedef enum { PNP_PACKED_PLAIN, PNP_PACKED_STAGGERED, PNP_PACKED_TURNED, PNP_PACKED_MIXED } PnpPacking;

typedef struct {
    GArray *slots; /* PnpSlot, on the page, in reading order */
    PnpRect block; /* of all places, even those that no card needs */
    PnpPacking packing;
    /* Where pieces are staggered: from a centre to that of a slanting neighbour, and the normal of the line
     * between the two. Both are positive, and zero elsewhere. */
    PnpPoint step, slant;
} PnpPattern;

/* Between blocks whose cuts do not line up, so that each has room for its marks. */
#define PNP_LANE (3 * PNP_MM)

PnpPattern *pnp_pattern_new(void);
void pnp_pattern_free(PnpPattern *pattern);

/* Whether the user has set a grid, an origin or slots. */
gboolean pnp_layout_is_set(const PnpSheetOptions *options);
/* The options without them. */
PnpSheetOptions pnp_layout_unset(const PnpSheetOptions *options);

/* The user's layout, or else the simplest that takes the fewest sheets. It has no more slots than the longest
 * run has cards. Returns: (nullable): NULL where it does not fit the frame, or where slots overlap. */
PnpPattern *pnp_pattern_fit(const PnpBatch *batch, const PnpSheetFrame *frame,
                            const PnpSheetOptions *options);

/* Finds two of the user's slots in which pieces of this size would overlap. */
gboolean pnp_free_slots_overlap(const PnpSheetOptions *options, PnpSize piece, int *first, int *second);
