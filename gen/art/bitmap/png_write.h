/* PNG files from rows of pixels, or from another's packed rows. Safe from any thread. */
#pragma once

#include "art/bitmap/image.h"
#include "art/bitmap/png_data.h"
#include "art/bitmap/png_filters.h"

/* A page: it states sRGB, @dpi, and that pnpgen wrote it. @plain goes through pnp_rows_filter(). */
GBytes *pnp_png_from_page(PnpRows *plain, double dpi);

/* These state nothing but their pixels. Those are grey or RGB, and are spoilt; an alpha that is all opaque is
 * left out. */
GBytes *pnp_png_from_pixels(PnpPixels *pixels);
GBytes *pnp_png_from_data(const PnpPngData *png);
