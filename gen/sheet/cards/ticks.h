/* The marks at both ends of each straight cut. Arithmetic only. */
#pragma once

#include "draw/path/path.h"
#include "sheet/cards/cuts.h"

typedef struct {
    PnpPath beyond;  /* crop marks: cuts, carried on beyond the pieces */
    PnpPath on_cuts; /* fine marks, at the ends that have no room for a crop mark of 2 mm */
} PnpTicks;

typedef struct {
    double reach;            /* of crop marks; 0 where the pieces' outlines stand in for all marks */
    PnpRect limit;           /* for all marks */
    const GArray *obstacles; /* PnpRect: the pieces, and all else that crop marks keep clear of */
} PnpTickRoom;

PnpTicks pnp_ticks_find(const PnpSheetCuts *cuts, const PnpTickRoom *room);
void pnp_ticks_clear(PnpTicks *ticks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpTicks, pnp_ticks_clear)
