/* Packs bytes as a zlib stream. Safe from any thread. */
#pragma once

#include <glib.h>

typedef enum { PNP_DEFLATE_QUICK, PNP_DEFLATE_USUAL, PNP_DEFLATE_TIGHT, PNP_DEFLATE_EFFORTS } PnpEffort;

GBytes *pnp_deflate(const void *data, gsize size, PnpEffort effort);
/* For filtered rows. Flat art, whose repeats are worth a search, gets @effort. More is spent on any picture
 * while the result is larger than @enough. */
GBytes *pnp_deflate_picture(const guint8 *data, gsize size, PnpEffort effort, gsize enough);
