/* Finds the bitmap that decides how sharp a picture prints, also inside an SVG or behind a tint. */
#include "art/picture.h"

#include <stdlib.h>

/* A picture of so few pixels across is a swatch or a strip of a gradient, and meant to be stretched. */
#define WIDEST_STRIP 2
/* A shadow's alpha changes by no more than this from one pixel to the next. */
#define SOFT_STEP 48
#define LARGEST_SHADOW 4e6

static gboolean has_soft_alpha(const PnpPixels *pixels)
{
    gboolean varies = FALSE;
    gsize count = (gsize)pixels->width * pixels->height, row = pixels->width;
    for (gsize i = row; i < count; i++) {
        int down = abs(pixels->alpha[i] - pixels->alpha[i - row]);
        int step = i % row > 0 ? MAX(down, abs(pixels->alpha[i] - pixels->alpha[i - 1])) : down;
        if (step > SOFT_STEP)
            return FALSE;
        varies |= step > 0;
    }
    return varies;
}

static gboolean has_one_color(const PnpPixels *pixels)
{
    gsize count = (gsize)pixels->width * pixels->height, channels = pixels->channels, first = count;
    for (gsize i = 0; i < count; i++) {
        if (pixels->alpha[i] < SOFT_STEP)
            continue;

        first = MIN(first, i);
        for (gsize c = 0; c < channels; c++)
            if (abs(pixels->color[i * channels + c] - pixels->color[first * channels + c]) > SOFT_STEP)
                return FALSE;
    }
    return TRUE;
}

/* Illustrator exports shadows and glows as bitmaps of 72 dpi. They have no detail to lose. */
static gboolean is_meant_to_blur(const PnpImage *image)
{
    if (MIN(image->width, image->height) <= WIDEST_STRIP)
        return TRUE;
    if (!image->has_alpha || (double)image->width * image->height > LARGEST_SHADOW)
        return FALSE;

    g_auto(PnpPixels) pixels = {0};
    return pnp_image_decode(image, image->width, image->height, &pixels, NULL) && pixels.alpha != NULL &&
           has_soft_alpha(&pixels) && has_one_color(&pixels);
}

const PnpImage *pnp_picture_find_coarse(const PnpImage *image, PnpMatrix matrix, double least, double *dpi)
{
    if (image->format != PNP_IMAGE_DRAWN) {
        *dpi = pnp_image_dpi(image, matrix);
        return *dpi < least && !(image->memory != NULL && is_meant_to_blur(image)) ? image : NULL;
    }

    const GArray *placed = NULL;
    const PnpImage *tinted = pnp_form_get_sources(image, &placed);
    if (tinted != NULL)
        return pnp_picture_find_coarse(tinted, matrix, least, dpi);

    for (guint i = 0; placed != NULL && i < placed->len; i++) {
        const PnpSvgPlaced *inner = &g_array_index(placed, PnpSvgPlaced, i);
        if (pnp_picture_find_coarse(&inner->image, pnp_matrix_then(inner->matrix, matrix), least, dpi) !=
            NULL)
            return &inner->image;
    }
    return NULL;
}
