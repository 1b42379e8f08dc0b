/* The bitmaps of a page that Cairo writes as SVG or PDF. */
#pragma once

#include "render/painter.h"
#include "write/pages/formats.h"

typedef struct PnpPageBitmaps PnpPageBitmaps;

/* Pictures finer than @max_dpi are resampled; 0 keeps them. For an SVG, Cairo gets only @stand_ins. */
PnpPageBitmaps *pnp_page_bitmaps_new(double max_dpi, gboolean stand_ins);
void pnp_page_bitmaps_free(PnpPageBitmaps *bitmaps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPageBitmaps, pnp_page_bitmaps_free)

/* For a painter's find_bitmap(). */
cairo_surface_t *pnp_page_bitmaps_find(PnpPageBitmaps *bitmaps, const PnpImage *image, PnpMatrix matrix,
                                       GError **error);

/* Takes @svg, and puts the pictures' files in place of their stand-ins. */
PnpPageFile *pnp_page_bitmaps_embed(const PnpPageBitmaps *bitmaps, GString *svg, GError **error);
