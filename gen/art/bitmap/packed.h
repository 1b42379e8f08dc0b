/* A picture's pixels without unpacking them, for formats that can take them so. Safe from any thread. */
#pragma once

#include "art/bitmap/image.h"
#include "art/bitmap/png_data.h"

/* Leaves @png without packed data unless @image is a PNG whose samples are the colours to print. */
gboolean pnp_image_open_packed(const PnpImage *image, PnpPngData *png, GError **error);
/* pnp_png_data_test(), once for each picture. */
gboolean pnp_image_test_packed(const PnpImage *image, const PnpPngData *png);

/* As a PNG file of that size, in sRGB and as stored: of its own packed data, where that will do. */
GBytes *pnp_image_to_png(const PnpImage *image, int width, int height, GError **error);
