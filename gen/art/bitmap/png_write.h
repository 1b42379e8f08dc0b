/* PNG files from rows of pixels, or from another's packed rows. Safe from any thread. */
#pragma once

#include "art/bitmap/image.h"
#include "art/bitmap/png_data.h"
#include "art/bitmap/png_filters.h"

/* A page: it states sRGB, @dpi, and that pnpgen wrote it. Spoils @rows, which are not filtered yet. */
GBytes *pnp_png_from_page(PnpRows *rows, double dpi);

/* These state nothing but their pixels. Of grey or RGB; an alpha that is all opaque is left out. */
GBytes *pnp_png_from_pixels(const PnpPixels *pixels);
GBytes *pnp_png_from_data(const PnpPngData *png);
