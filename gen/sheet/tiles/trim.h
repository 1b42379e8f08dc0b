/* The marks on and round a tile's cut. All draw on the page as it is read. */
#pragma once

#include "draw/list.h"
#include "sheet/tiles/layout.h"

/* A mark at or beyond both ends of each of the four cuts. */
void pnp_tile_draw_trim_marks(const PnpTiling *tiling, const PnpSheetOptions *options, int tile,
                              PnpList *list);
/* The hatching of the glue flaps, and arrows at the line up to which the neighbour is laid. */
void pnp_tile_draw_flaps(const PnpTiling *tiling, int tile, PnpList *list);

/* For a page without room for a ruler: a fine line of a round length, in the middle of the bottom cut. */
void pnp_tile_draw_gauge(const PnpTiling *tiling, const PnpSheetOptions *options, int tile, PnpList *list);
int pnp_tile_gauge_mm(const PnpTiling *tiling, int tile);
