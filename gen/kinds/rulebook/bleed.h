/* Bleed for a rulebook's art, which is laid out for a page that is not cut. */
#pragma once

#include "draw/list.h"

/* Returns: (transfer full): @art, in which each fill and picture that ends at an edge of @page runs on to
 * that of
 * @bleed, as its mirror image. */
PnpList *pnp_book_art_bleed(PnpList *art, PnpRect page, PnpRect bleed);
