/* The bitmaps of a list that is painted from top to bottom. They are decoded on any idle thread a little
 * ahead, once each, and held only while rows still cross them. */
#pragma once

#include "render/painter.h"

typedef struct PnpSupply PnpSupply;

/* @matrix takes @list to pixels, of which only @visible are painted. The rest belongs to the same thread. */
PnpSupply *pnp_supply_new(const PnpList *list, PnpMatrix matrix, PnpRect visible);
void pnp_supply_free(PnpSupply *supply);

/* Before the rows from @top to @bottom are painted. */
gboolean pnp_supply_move(PnpSupply *supply, int top, int bottom, GError **error);
/* For a painter's find_bitmap(). */
cairo_surface_t *pnp_supply_find(PnpSupply *supply, const PnpImage *image, PnpMatrix matrix, GError **error);
