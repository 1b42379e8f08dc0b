/* Pixels in Cairo's form. Safe from any thread. */
#pragma once

#include "art/bitmap/image.h"

#include <cairo.h>

/* Cairo's limit for a side. */
#define PNP_MAX_BITMAP_SIDE 32767

/* Returns: (transfer full) (nullable): a surface for this thread alone, not to be painted on. */
cairo_surface_t *pnp_bitmap_from_image(const PnpImage *image, int width, int height, GError **error);
/* The same, with each pixel as a square of @side pixels. */
cairo_surface_t *pnp_bitmap_in_blocks(const PnpImage *image, int width, int height, int side, GError **error);

/* Unpacks @count pixels into RGB, and into @alpha unless that is NULL, which means that they are opaque. */
void pnp_bitmap_unpack(const guint32 *packed, gsize count, guint8 *color, guint8 *alpha);

/* Turns a failed @status into an error. */
gboolean pnp_cairo_check(cairo_status_t status, GError **error);

/* A cairo_write_func_t whose closure is a GString. */
cairo_status_t pnp_cairo_append(void *string, const unsigned char *data, unsigned int length);
