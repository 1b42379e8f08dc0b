/* The straight cuts of a sheet, and which of them come first. Arithmetic only. */
#pragma once

#include "base/geometry.h"

/* Lines that are closer than this are one. */
#define PNP_SAME_LINE (0.01 * PNP_MM)
/* What a crop mark of the least length takes beside a piece. */
#define PNP_TICK_ROOM (2.5 * PNP_MM)

/* A stretch of the upright line at x = @at, or of the level one at y = @at. */
typedef struct {
    gboolean level;
    double at, from, to;
} PnpCutStretch;

/* Swaps x and y for a level line, so that the same code serves both. */
static inline PnpRect pnp_rect_along(PnpRect rect, gboolean level)
{
    return level ? (PnpRect){rect.y, rect.x, rect.height, rect.width} : rect;
}

/* Returns: (transfer full): the PnpCutStretch of a line that each of @rects covers once it has grown @by, in
 * the order of their starts. */
GArray *pnp_stretches_covered(const GArray *rects, gboolean level, double at, double by);

/* Where some cut would run on into a piece, the sheet is first parted into blocks. */
typedef struct {
    gboolean matters;
    GArray *first; /* PnpCutStretch, over the length of all pieces; empty where no line runs clear across */
} PnpCutOrder;

typedef struct {
    GArray *cuts; /* PnpCutStretch: one stroke of the knife each, by direction and then by line */
    PnpCutOrder order;
} PnpSheetCuts;

/* @straight are those of all @pieces that are cut as rectangles. Both are arrays of PnpRect. */
PnpSheetCuts pnp_sheet_cuts_find(const GArray *straight, const GArray *pieces);
void pnp_sheet_cuts_clear(PnpSheetCuts *cuts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpSheetCuts, pnp_sheet_cuts_clear)
