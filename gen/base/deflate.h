/* Packs bytes as a zlib stream. Safe from any thread. */
#pragma once

#include <glib.h>

typedef enum { PNP_DEFLATE_QUICK, PNP_DEFLATE_USUAL, PNP_DEFLATE_TIGHT, PNP_DEFLATE_EFFORTS } PnpEffort;

GBytes *pnp_deflate(const void *data, gsize size, PnpEffort effort);
/* With the effort that pays for such samples, and with more while the result is larger than @enough. */
GBytes *pnp_deflate_picture(const void *data, gsize size, gsize enough);
