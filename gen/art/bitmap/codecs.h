/* What image.c asks of the file formats. Errors give the cause alone. */
#pragma once

#include "art/bitmap/reduce.h"

/* These fill in the header's fields. @profile becomes the embedded ICC profile, if there is one. */
gboolean pnp_jpeg_read_header(GBytes *file, PnpImage *image, GBytes **profile, GError **error);
gboolean pnp_png_read_header(GBytes *file, PnpImage *image, GBytes **profile, GError **error);

/* These fill @pixels, which are allocated already, with the channels and alpha that the header gave. */
gboolean pnp_jpeg_decode(GBytes *file, PnpPixels *pixels, GError **error);
gboolean pnp_png_decode(GBytes *file, PnpPixels *pixels, GError **error);

/* Reads all of the data, since a JPEG has no checksum. */
gboolean pnp_jpeg_verify(GBytes *file, GError **error);

/* Takes the orientation, and the resolution if there is none yet, from the TIFF structure of EXIF data. */
void pnp_exif_read(const guint8 *data, gsize size, PnpImage *image);

/* The same picture without its EXIF data, for viewers that would turn it a second time. */
GBytes *pnp_jpeg_without_exif(GBytes *file);

/* Whether @profile is usable for @channels and shows colours otherwise than sRGB. */
gboolean pnp_profile_matters(GBytes *profile, int channels);
/* Grey stays grey; CMYK becomes RGB, also where @profile is NULL. */
void pnp_profile_to_srgb(GBytes *profile, PnpPixels *pixels);
