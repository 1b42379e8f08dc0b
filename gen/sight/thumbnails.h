/* Tiny copies of bitmaps, to tell what colour lies behind a text. Safe from any thread. */
#pragma once

#include "draw/list.h"

/* Holds the last few that were asked for. */
typedef struct PnpThumbnails PnpThumbnails;

PnpThumbnails *pnp_thumbnails_new(void);
void pnp_thumbnails_free(PnpThumbnails *thumbnails);

gboolean pnp_thumbnail_is_cheap(const PnpImage *image);

/* The colour at @point of the picture's unit square. Returns FALSE for a picture that cannot be decoded. */
gboolean pnp_thumbnails_sample(PnpThumbnails *thumbnails, const PnpImage *image, PnpPoint point,
                               PnpColor *color);

/* Likewise the darkest and the lightest colour that shows in it. */
gboolean pnp_thumbnails_find_extremes(PnpThumbnails *thumbnails, const PnpImage *image, PnpColor extremes[2]);
