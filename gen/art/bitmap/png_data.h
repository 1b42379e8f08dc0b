/* A PNG's packed rows, for those who can take them as they are or want them faster than libpng gives them.
 * Nothing here reports damage: whatever is not quite regular is left to libpng. */
#pragma once

#include "base/bytes.h"

typedef struct {
    int width, height;
    int depth;        /* bits in a sample: 1, 2, 4 or 8 */
    int samples;      /* in a stored pixel; with 2 and 4 the last is alpha */
    PnpBytes palette; /* RGB; empty where samples are not indices */
    PnpBytes key;     /* the tRNS chunk, or empty */
    GBytes *file;     /* that those lie in */
    GBytes *packed;   /* one zlib stream */
} PnpPngData;

/* For a @file whose header was read without fault. Returns FALSE for an interlaced or a deep picture, and for
 * one with a chunk twice. */
gboolean pnp_png_data_open(PnpPngData *png, GBytes *file);
void pnp_png_data_clear(PnpPngData *png);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpPngData, pnp_png_data_clear)

static inline gboolean pnp_png_has_alpha_channel(const PnpPngData *png)
{
    return png->samples % 2 == 0;
}

/* Whether it is hardly packed at all, as some programs save for speed. */
gboolean pnp_png_data_is_loose(const PnpPngData *png);
/* Whether it unpacks to exactly its rows. */
gboolean pnp_png_data_test(const PnpPngData *png);
/* Returns: (transfer full) (nullable): the rows, still filtered; NULL also where they are too large to hold.
 */
guint8 *pnp_png_data_unpack(const PnpPngData *png);
