/* What a tile's page shows beside the board: trim marks, flaps, names, a map and a ruler. */
#pragma once

#include "draw/list.h"
#include "sheet/tiles/layout.h"

typedef struct {
    const PnpPart *part;
    const PnpSheetOptions *options;
    const PnpTiling *tiling;
    char *title; /* the part's name, for captions */
} PnpTileSet;

/* "quarter 2 (top right)", "half 1 (left)" or "tile 7". */
char *pnp_tile_name(const PnpTiling *tiling, int tile);
/* Returns: (nullable): a sentence on the sheets that four quarters mount on. */
char *pnp_tile_mounting(const PnpTileSet *set);

/* These draw on the page as it is read. */
void pnp_tile_draw_trim_marks(const PnpTileSet *set, int tile, PnpList *list);
void pnp_tile_draw_guides(const PnpTileSet *set, int tile, PnpList *list);
/* The whole of @face, reduced, with the seams and the tiles' numbers. */
void pnp_tile_draw_overview(const PnpTileSet *set, PnpList *face, PnpList *list);
