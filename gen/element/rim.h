/* The colours along the rim of a picture, and the clear, round corners that it may have. */
#pragma once

#include "draw/list.h"

typedef struct PnpRim PnpRim;

/* Paints @area of @picture to look at it. Returns: (nullable): NULL where that fails, which the back end will
 * report. */
PnpRim *pnp_rim_new(const PnpList *picture, PnpRect area);
void pnp_rim_free(PnpRim *rim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpRim, pnp_rim_free)

#define PNP_CORNERS 4

/* Outwards: -1 or 1 each way. */
static inline PnpPoint pnp_corner_way(int corner)
{
    return (PnpPoint){corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
}

/* Fills @shape with the colours that lie between two points of the rim, drawn out at right angles. */
void pnp_rim_fill(const PnpRim *rim, PnpPoint from, PnpPoint to, const PnpPath *shape, PnpList *list);
/* Adds what to paint under the picture so that this corner is square. Nothing, unless it is round and clear.
 */
void pnp_rim_fill_corner(const PnpRim *rim, int corner, PnpList *list);
