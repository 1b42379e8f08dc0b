/* A tint paints a picture's silhouette. An icon that brings its own ground has none to speak of, so its
 * figure is told from its ground by their colours. */
#pragma once

#include "art/bitmap/image.h"

/* A colour counts as the figure's or the ground's within this share of the way between them. */
#define PNP_NEAR_TONE 0.1

typedef enum {
    PNP_TONES_UNKNOWN,    /* not looked at yet */
    PNP_TONES_SILHOUETTE, /* its outline says what it is */
    PNP_TONES_FIGURE,     /* one colour on a ground of another */
    PNP_TONES_SOLID,      /* it fills its rectangle with more colours than that */
} PnpTonesKind;

typedef struct {
    PnpTonesKind kind;
    int ground[3], figure[3];
} PnpTones;

/* Pixels are grey or RGB. */
PnpTones pnp_tones_find(const PnpPixels *pixels);
/* From 0 for the ground's colour to 1 for the figure's. */
double pnp_tones_share(const PnpTones *tones, guint32 rgb);
/* Makes the ground clear. */
void pnp_tones_clear_ground(const PnpTones *tones, PnpPixels *pixels);
