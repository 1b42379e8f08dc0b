/* Where a board is cut into tiles, and where each tile lies on its page. Pure arithmetic. */
#pragma once

#include "sheet/frame.h"

typedef struct {
    double *at; /* count + 1 rising positions, from 0 to the board's length */
    int count;
    gboolean added_seams;   /* the board's own were not enough */
    gboolean through_cells; /* no seams between cells gave so few tiles */
} PnpTileAxis;

/* Tiles are numbered from 0, row by row from the top left. */
typedef struct {
    PnpTileAxis x, y;
    double overlap;
    PnpSheetFrame frame;
    PnpRect printable; /* on the page as it is read, with the board upright */
} PnpTiling;

/* With @two_sided, tiles also keep clear of the margins of the back. FALSE where the margins and the overlap
 * leave too little of the paper. */
gboolean pnp_tiling_find(PnpTiling *tiling, const PnpPart *part, const PnpSheetOptions *options,
                         gboolean two_sided);
void pnp_tiling_clear(PnpTiling *tiling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpTiling, pnp_tiling_clear)

int pnp_tiling_count(const PnpTiling *tiling);
/* The part of the board that a tile shows. */
PnpRect pnp_tiling_region(const PnpTiling *tiling, int tile);

/* A mark beyond the bleed is at least this long. */
#define PNP_TILE_SHORTEST_TICK (2.2 * PNP_MM)

/* All on the page as it is read. */
typedef struct {
    PnpRect art;   /* the region, at true size */
    PnpRect bleed; /* that and what is printed beyond it, also onto flaps */
    PnpRect cut;   /* the region and its flaps */
    PnpRect clear; /* that and the room for bleed, marks and neighbours' names */
    PnpRect panel; /* for the map, the caption and the ruler; PNP_NO_RECT on a full page */
} PnpTilePlace;

PnpTilePlace pnp_tiling_place(const PnpTiling *tiling, int tile);
