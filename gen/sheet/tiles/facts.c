/* Puts the facts of a plan of tiles into words. */
#include "sheet/tiles/facts.h"

#include "sheet/tiles/words.h"

PnpRect pnp_tile_facts_region(const PnpTileFacts *facts, int tile)
{
    return pnp_tiling_region(facts->tiling, tile);
}

char *pnp_tile_facts_say_mounting(const PnpTileFacts *facts)
{
    return pnp_mounting_say(facts->wording, facts->tiling, &facts->mounting);
}
