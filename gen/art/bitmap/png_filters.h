/* Rows of bytes as PNG and PDF store them: each starts with the number of a filter, and holds differences
 * from what that predicts. */
#pragma once

#include <glib.h>

enum { PNP_FILTER_NONE, PNP_FILTER_SUB, PNP_FILTER_UP, PNP_FILTER_AVERAGE, PNP_FILTER_PAETH };

typedef struct {
    guint8 *bytes;
    int width, height;
    int samples; /* in a pixel, of 8 bits each */
} PnpRows;

static inline void pnp_rows_clear(PnpRows *rows)
{
    g_clear_pointer(&rows->bytes, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpRows, pnp_rows_clear)

static inline gsize pnp_rows_get_stride(const PnpRows *rows)
{
    return 1 + (gsize)rows->width * rows->samples;
}

static inline gsize pnp_rows_get_size(const PnpRows *rows)
{
    return pnp_rows_get_stride(rows) * rows->height;
}

/* Makes such rows of plain pixels without padding, whose memory it reallocates. */
void pnp_rows_filter(PnpRows *rows);
/* Turns row @y back into pixels, and returns them. The rows above must have had their turn. */
const guint8 *pnp_rows_unfilter(PnpRows *rows, int y);

/* No filter mixes channels, so these two work on filtered rows. The last sample is alpha. */
gboolean pnp_rows_are_opaque(const PnpRows *rows);
/* Leaves the colours in @rows. Unless @alpha is NULL, it gets new rows of its own. */
void pnp_rows_take_alpha(PnpRows *rows, PnpRows *alpha);
