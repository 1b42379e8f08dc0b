/* Puts the facts of a plan of tiles into words. */
#include "sheet/tiles/facts.h"

#include "base/length.h"
#include "sheet/tiles/marks.h"

PnpRect pnp_tile_facts_region(const PnpTileFacts *facts, int tile)
{
    return pnp_tiling_region(facts->tiling, tile);
}

char *pnp_tile_facts_name(const PnpTileFacts *facts, int tile)
{
    return pnp_tile_name(facts->tiling, tile);
}

char *pnp_tile_facts_name_backing(const PnpTileFacts *facts G_GNUC_UNUSED, const PnpBacking *backing)
{
    if (backing->name != NULL)
        return g_strdup(backing->name);
    return g_strdup_printf("%.0f × %.0f in", backing->size.width / 72, backing->size.height / 72);
}

char *pnp_tile_facts_say_mounting(const PnpTileFacts *facts)
{
    if (facts->mounting.flat.backing == NULL)
        return NULL;
    g_autofree char *flat = pnp_tile_facts_name_backing(facts, facts->mounting.flat.backing);
    return g_strdup_printf("Mount the board on one %s sheet.", flat);
}
