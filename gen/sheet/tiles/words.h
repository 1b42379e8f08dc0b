/* What tiles are called, and what is said about mounting them. All return (transfer full). */
#pragma once

#include "language/wording.h"
#include "sheet/tiles/mounting.h"

/* "quarter 2 (top right)", "half 1 (left)" or "tile 7". */
char *pnp_tile_name(const PnpWording *wording, const PnpTiling *tiling, int tile);
/* "A2", "Tabloid" or "18×24 in". */
char *pnp_backing_name(const PnpWording *wording, const PnpBacking *backing);

/* No sentence for what is not mounted, and otherwise one or two. */
GPtrArray *pnp_mounting_list_sentences(const PnpWording *wording, const PnpTiling *tiling,
                                       const PnpMounting *mounting);
/* Returns: (nullable): the same in one string. */
char *pnp_mounting_say(const PnpWording *wording, const PnpTiling *tiling, const PnpMounting *mounting);
