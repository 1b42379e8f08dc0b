/* A picture as the streams that a PDF file holds of it. Safe from any thread. */
#pragma once

#include "write/pdf/bitmap.h"
#include "write/pdf/pdf.h"

typedef struct {
    PnpPdfBitmap color;
    PnpPdfBitmap mask; /* without a stream where the picture is opaque, or the standard has no masks */
} PnpPdfStreams;

/* The share of its pixels, each way, that a picture needs whose pixels are @zoom points wide. */
double pnp_pdf_needed_share(const PnpPdfOptions *options, double zoom);

/* A @photo may become a JPEG. Returns: (transfer full) (nullable): bytes that hold a PnpPdfStreams. */
GBytes *pnp_pdf_pack_picture(const PnpPdfOptions *options, const PnpImage *image, double share,
                             gboolean photo, GError **error);
gsize pnp_pdf_streams_get_size(const PnpPdfStreams *streams);
