/* What a plan of tiles tells others, such as a kit's guide: how the board is cut and mounted. */
#pragma once

#include "sheet/plan.h"
#include "sheet/tiles/mounting.h"

typedef struct {
    PnpSize size; /* of the whole board */
    int columns, rows;
    double overlap;       /* of the glue flaps at each tile's right and bottom; 0 where tiles butt */
    PnpMounting mounting; /* has no backing for a box, or for a board that is printed on both sides */
    const PnpTiling *tiling;
    const PnpWording *wording;
} PnpTileFacts;

/* Returns: (nullable): borrowed from @plan, or NULL where another planner made that. */
const PnpTileFacts *pnp_plan_get_tile_facts(const PnpPlan *plan);

/* Tiles are numbered from 0, row by row from the top left; on paper they count from 1. */

/* The part of the board that a tile shows. */
PnpRect pnp_tile_facts_region(const PnpTileFacts *facts, int tile);
/* Returns: (transfer full) (nullable): the sentence or two on mounting that the tiles carry, in the part's
 * language. NULL for what is not mounted. */
char *pnp_tile_facts_say_mounting(const PnpTileFacts *facts);
