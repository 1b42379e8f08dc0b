/* The piece of a face that one tile shows, with its bleed. */
#pragma once

#include "draw/list.h"

/* Adds what lies of @face in @window. Where that reaches beyond @trim, the face is mirrored across its edge,
 * so that cells and pictures which end there have bleed too. */
void pnp_tile_add_with_bleed(PnpList *list, PnpList *face, PnpMatrix matrix, PnpRect window, PnpRect trim);
