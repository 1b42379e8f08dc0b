/* Where a sheet's caption, ruler, targets and arrows go. Each gives up room step by step, and no piece ever
 * moves for them. Arithmetic only. */
#pragma once

#include "sheet/cards/cuts.h"
#include "sheet/frame.h"

/* Three targets that are not on one line show both shift and skew. */
#define PNP_FEWEST_TARGETS 3

typedef struct {
    const PnpSheetFrame *frame;
    PnpRect block;        /* of all slots, even empty ones */
    const GArray *pieces; /* PnpRect */
    double bleed, tick_reach;
    const PnpCutOrder *order;
    gboolean wants_targets;
} PnpSheetPlacing;

/* It points along a first cut, and its tip lies on that line. */
typedef struct {
    PnpRect rect;
    PnpPoint corners[3];
} PnpArrow;

/* On the front. What has found no place is PNP_NO_RECT. */
typedef struct {
    PnpRect ink; /* for bleed and crop marks: the printable area on the pieces' side of the caption */
    PnpRect caption, ruler;
    PnpRect order; /* for the words on the first cut, where the caption is too short to hold them */
    PnpRect targets[4];
    int target_count;
    GArray *arrows; /* PnpArrow */
    GArray *all;    /* PnpRect: every place above but the ink's */
} PnpPlaces;

PnpPlaces pnp_places_find(const PnpSheetPlacing *placing);
void pnp_places_clear(PnpPlaces *places);

/* Whether a caption in @strip has room for all that it may say. */
gboolean pnp_caption_is_long(PnpRect strip);
