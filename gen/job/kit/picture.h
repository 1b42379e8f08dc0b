/* Pictures of a kit that are composed from its parts. */
#pragma once

#include "job/kit/index.h"
#include "job/kit/look.h"

/* Whether there is anything that is cut out, and so anything to show. */
gboolean pnp_kit_has_pieces(const PnpKitIndex *index);
/* The game as it lies on a table: a board, fans of cards, tokens and standees. */
void pnp_kit_draw_still_life(PnpKitLook *look, const PnpKitIndex *index, PnpList *list, PnpRect box);
/* One piece of an item. */
void pnp_kit_draw_thumbnail(PnpKitLook *look, const PnpKitItem *item, PnpList *list, PnpRect box);
/* An item that is printed in tiles, taken apart at its seams, with the number of each. */
void pnp_kit_draw_tile_map(PnpKitLook *look, const PnpKitItem *item, PnpList *list, PnpRect box);
