/* What image.c asks of the file formats. Errors give the cause alone. */
#pragma once

#include "art/bitmap/profile.h"
#include "art/bitmap/reduce.h"
#include "platform/libraries.h"

typedef struct {
    gboolean (*recognize)(const guint8 *data, gsize size);
    /* Fills in the header's fields. @profile becomes an ICC profile, if the file says what its colours are.
     */
    gboolean (*read_header)(GBytes *file, PnpImage *image, GBytes **profile, GError **error);
    /* Reads all of the data. NULL for a format whose checksums the header has checked. */
    gboolean (*verify)(GBytes *file, GError **error);
    /* Fills @pixels, which are allocated already, with the channels and alpha that the header gave. The rows
     * of a deep picture go through @narrower, where that is not NULL. */
    gboolean (*decode)(GBytes *file, const PnpNarrower *narrower, PnpPixels *pixels, GError **error);
} PnpCodec;

extern const PnpCodec pnp_png_codec, pnp_jpeg_codec, pnp_webp_codec, pnp_tiff_codec;

gboolean pnp_codec_load_library(PnpLibrary *library, GError **error);

/* Takes a resolution in pixels a unit. With 0 @units_per_inch, it states only the shape of a pixel. */
void pnp_image_set_resolution(PnpImage *image, PnpPoint resolution, double units_per_inch);
/* For the unit's number in TIFF and EXIF. */
double pnp_tiff_units_per_inch(guint32 unit);

/* Takes the orientation, and the resolution if there is none yet, from the TIFF structure of EXIF data. */
void pnp_exif_read(const guint8 *data, gsize size, PnpImage *image);
/* Whether a camera says there that the colours are Adobe RGB, for which it embeds no profile. */
gboolean pnp_exif_names_adobe_rgb(const guint8 *data, gsize size);

/* The same picture without its EXIF data, for viewers that would turn it a second time. */
GBytes *pnp_jpeg_without_exif(GBytes *file);
