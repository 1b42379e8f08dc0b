/* Pixels, JPEG files and PNG data as the streams of PDF images. Safe from any thread. */
#pragma once

#include "art/bitmap/image.h"
#include "art/bitmap/png_data.h"
#include "art/bitmap/png_filters.h"
#include "render/separator.h"

typedef struct {
    char *entries;
    GBytes *stream;
} PnpPdfBitmap;

void pnp_pdf_bitmap_clear(PnpPdfBitmap *bitmap);

/* Whether every PDF reader can decode this JPEG file. */
gboolean pnp_pdf_accepts_jpeg(GBytes *file);
/* The file as it is. */
PnpPdfBitmap pnp_pdf_bitmap_from_jpeg(const PnpImage *image, GBytes *file);

/* The packed data as it is. It has no alpha channel. */
PnpPdfBitmap pnp_pdf_bitmap_from_png(const PnpPngData *png);

/* Without loss; @enough is for pnp_deflate_picture(). The rows are filtered already, and pixels are spoilt.
 */
PnpPdfBitmap pnp_pdf_bitmap_from_rows(const PnpRows *rows, gsize enough);
PnpPdfBitmap pnp_pdf_bitmap_from_color(PnpPixels *pixels, gsize enough);
PnpPdfBitmap pnp_pdf_bitmap_from_alpha(PnpPixels *pixels);
/* As a JPEG, where that keeps four inks within the limit of @separator (may be NULL). Spoils the pixels. */
gboolean pnp_pdf_bitmap_from_photo(PnpPixels *pixels, const PnpSeparator *separator, PnpPdfBitmap *bitmap,
                                   GError **error);

/* The largest sum of a pixel's four bytes that is within the ink limit. */
int pnp_pdf_most_ink(const PnpSeparator *separator);
gboolean pnp_pdf_exceeds_ink(const PnpPixels *pixels, int most);
/* RGB becomes CMYK, and CMYK keeps to the ink limit. Grey stays as it is, and prints in black ink. */
void pnp_pdf_separate_pixels(const PnpSeparator *separator, PnpPixels *pixels);
