/* Bitmaps that are one colour, painted through the shape of a drawing. A run keeps each once, by its content,
 * and as that drawing: pixels are made when a back end asks. Safe from any thread. */
#pragma once

#include "art/art.h"
#include "art/bitmap/cache.h"

typedef struct {
    PnpList *shape;
    PnpRect area; /* of the shape, that the bitmap shows */
    int width, height;
    double deviation; /* of its blur, in the shape's units */
    PnpColor color;   /* opaque; RGB or CMYK */
    /* As a PnpImage's, with the stencil as its data. */
    gboolean (*draw)(gconstpointer stencil, int width, int height, PnpPixels *pixels, GError **error);
} PnpStencil;

typedef struct PnpStencils PnpStencils;

PnpStencils *pnp_stencils_new(PnpCache *cache);
void pnp_stencils_free(PnpStencils *stencils);
void pnp_stencils_visit_images(const PnpStencils *stencils, PnpImageVisitor visit, gpointer data);

/* Returns: (transfer none): valid until @store is refreshed, as is all that these return. */
PnpStencils *pnp_art_store_get_stencils(PnpArtStore *store);
const PnpImage *pnp_stencils_find_image(PnpStencils *stencils, const PnpStencil *stencil);
/* The one shared list for all that equal @shape, so that a file stores it once. */
PnpList *pnp_stencils_share_shape(PnpStencils *stencils, PnpList *shape);
