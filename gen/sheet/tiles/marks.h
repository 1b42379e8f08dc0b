/* What a tile's page shows beside the board and its cuts: names, a map, a caption and a ruler. */
#pragma once

#include "sheet/furniture.h"
#include "sheet/tiles/mounting.h"

typedef struct {
    const PnpPart *part;
    const PnpSheetOptions *options;
    const PnpTiling *tiling;
    const PnpMounting *mounting;
    PnpLettering lettering;
    const char *title; /* of the piece, for captions */
} PnpTileSet;

/* These draw on the page as it is read. */
void pnp_tile_draw_guides(const PnpTileSet *set, int tile, PnpList *list);
/* The whole of @face, reduced, with the seams and the tiles' numbers. */
void pnp_tile_draw_overview(const PnpTileSet *set, PnpList *face, PnpList *list);
