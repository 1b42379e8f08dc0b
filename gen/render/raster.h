/* Display lists as pixels, through Cairo. Safe from any thread. */
#pragma once

#include "art/bitmap/image.h"

/* Paints @area of @list on white paper, as @width x @height RGB pixels. */
gboolean pnp_raster_paint(const PnpList *list, PnpRect area, int width, int height, PnpPixels *pixels,
                          GError **error);

/* Of rows of RGB, or of RGBA where there is no paper under them. */
typedef struct {
    int width, height;
    gboolean transparent;
} PnpRasterShape;

/* Returns: (transfer full) (nullable): the rows. More than PNP_MAX_PIXELS is an error. */
guint8 *pnp_raster_paint_rows(const PnpList *list, PnpRect area, PnpRasterShape shape, GError **error);

/* Whether a picture of this many pixels may be made. */
gboolean pnp_raster_check_size(double width, double height, GError **error);
