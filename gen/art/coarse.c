/* Finds the bitmap that decides how sharp a picture prints, also inside an SVG or behind a tint. */
#include "art/picture.h"

#include <stdlib.h>

/* A picture of so few pixels across is a swatch or a strip of a gradient, and meant to be stretched. */
#define WIDEST_STRIP 2
/* A shadow's alpha changes by no more than this from one pixel to the next. */
#define SOFT_STEP 48
#define LARGEST_SHADOW 4e6
/* Pixel art has a small palette. Swatches and blocks have rows and columns that mostly repeat. */
#define MOST_PALETTE_COLORS 32
#define FAINT_STEP 24
#define LINES_PER_CHANGE 4
#define LARGEST_PLAIN (512 * 512)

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

static gboolean differs(const PnpPixels *pixels, gsize a, gsize b)
{
    gsize channels = pixels->channels;
    for (gsize c = 0; c < channels; c++)
        if (abs(pixels->color[a * channels + c] - pixels->color[b * channels + c]) > FAINT_STEP)
            return TRUE;
    return pixels->alpha != NULL && abs(pixels->alpha[a] - pixels->alpha[b]) > FAINT_STEP;
}

/* Of rows or columns: @count lines lie @across apart, and the @length pixels of each @along. */
static gboolean repeats_lines(const PnpPixels *pixels, gsize count, gsize across, gsize length, gsize along)
{
    gsize changes = 0;
    for (gsize line = 1; line < count; line++) {
        gboolean changed = FALSE;
        for (gsize i = 0; i < length && !changed; i++)
            changed = differs(pixels, line * across + i * along, (line - 1) * across + i * along);
        changes += changed ? 1 : 0;
    }
    return changes * LINES_PER_CHANGE <= count;
}

static gboolean has_few_colors(const PnpPixels *pixels)
{
    g_autoptr(GHashTable) colors = g_hash_table_new(NULL, NULL);
    gsize count = (gsize)pixels->width * pixels->height, channels = pixels->channels;
    for (gsize i = 0; i < count && g_hash_table_size(colors) <= MOST_PALETTE_COLORS; i++) {
        guint color = pixels->alpha != NULL ? pixels->alpha[i] : 0;
        for (gsize c = 0; c < channels; c++)
            color = color * 257 + pixels->color[i * channels + c];
        g_hash_table_add(colors, GUINT_TO_POINTER(color));
    }
    return g_hash_table_size(colors) <= MOST_PALETTE_COLORS;
}

gboolean pnp_picture_is_plain(const PnpImage *image)
{
    g_auto(PnpPixels) pixels = {0};
    if ((double)image->width * image->height > LARGEST_PLAIN ||
        !pnp_image_decode(image, image->width, image->height, &pixels, NULL))
        return FALSE;

    gsize width = pixels.width, height = pixels.height;
    return has_few_colors(&pixels) || (repeats_lines(&pixels, height, width, width, 1) &&
                                       repeats_lines(&pixels, width, 1, height, width));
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

    /* A plain one must not hide one that has detail to lose. */
    const PnpImage *found = NULL;
    for (guint i = 0; placed != NULL && i < placed->len; i++) {
        const PnpSvgPlaced *inner = &g_array_index(placed, PnpSvgPlaced, i);
        double own = 0;
        if (pnp_picture_find_coarse(&inner->image, pnp_matrix_then(inner->matrix, matrix), least, &own) ==
            NULL)
            continue;

        found = &inner->image;
        *dpi = own;
        if (!pnp_picture_is_plain(found))
            break;
    }
    return found;
}
