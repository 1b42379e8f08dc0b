/* Decodes a picture once for all the faces that show it in a row. */
#include "sight/thumbnails.h"

#include "art/bitmap/image.h"
#include "platform/threads.h"

#define SIDE 64
#define KEPT 61
/* A JPEG is decoded small at little cost. Any other must be unpacked whole. */
#define MOST_CHEAP_PIXELS 2e6
#define LEAST_ALPHA 0.1F

typedef struct {
    PnpLock lock;
    const PnpImage *image;
    PnpPixels pixels; /* no colour where it could not be decoded */
} Slot;

struct PnpThumbnails {
    Slot slots[KEPT];
};

PnpThumbnails *pnp_thumbnails_new(void)
{
    PnpThumbnails *thumbnails = g_new0(PnpThumbnails, 1);
    for (int i = 0; i < KEPT; i++)
        pnp_lock_init(&thumbnails->slots[i].lock);
    return thumbnails;
}

void pnp_thumbnails_free(PnpThumbnails *thumbnails)
{
    for (int i = 0; i < KEPT; i++) {
        pnp_lock_clear(&thumbnails->slots[i].lock);
        pnp_pixels_clear(&thumbnails->slots[i].pixels);
    }
    g_free(thumbnails);
}

gboolean pnp_thumbnail_is_cheap(const PnpImage *image)
{
    return image->format == PNP_IMAGE_JPEG || (double)image->width * image->height <= MOST_CHEAP_PIXELS;
}

/* Returns: (nullable): locked. */
static Slot *open_slot(PnpThumbnails *thumbnails, const PnpImage *image)
{
    Slot *slot = &thumbnails->slots[GPOINTER_TO_SIZE(image) % KEPT];
    pnp_lock(&slot->lock);
    if (slot->image != image) {
        slot->image = image;
        pnp_pixels_clear(&slot->pixels);
        if (!pnp_image_decode_for_screen(image, MIN(image->width, SIDE), MIN(image->height, SIDE),
                                         &slot->pixels, NULL))
            pnp_pixels_clear(&slot->pixels);
    }

    if (slot->pixels.color != NULL)
        return slot;
    pnp_unlock(&slot->lock);
    return NULL;
}

static PnpColor get_pixel(const PnpPixels *pixels, gsize index)
{
    PnpColor color = {.alpha = pixels->alpha != NULL ? (float)pixels->alpha[index] / 255 : 1};
    for (int i = 0; i < 3; i++)
        color.value[i] =
            (float)pixels->color[index * (gsize)pixels->channels + (gsize)(i % pixels->channels)] / 255;
    return color;
}

gboolean pnp_thumbnails_sample(PnpThumbnails *thumbnails, const PnpImage *image, PnpPoint point,
                               PnpColor *color)
{
    Slot *slot = open_slot(thumbnails, image);
    if (slot == NULL)
        return FALSE;

    const PnpPixels *pixels = &slot->pixels;
    gsize x = (gsize)CLAMP(point.x * pixels->width, 0, pixels->width - 1);
    gsize y = (gsize)CLAMP(point.y * pixels->height, 0, pixels->height - 1);
    *color = get_pixel(pixels, y * (gsize)pixels->width + x);

    pnp_unlock(&slot->lock);
    return TRUE;
}

gboolean pnp_thumbnails_find_extremes(PnpThumbnails *thumbnails, const PnpImage *image, PnpColor extremes[2])
{
    Slot *slot = open_slot(thumbnails, image);
    if (slot == NULL)
        return FALSE;

    double least = 2, most = -1;
    for (gsize i = 0; i < (gsize)slot->pixels.width * (gsize)slot->pixels.height; i++) {
        PnpColor color = get_pixel(&slot->pixels, i);
        double lightness = pnp_color_lightness(color);
        if (color.alpha < LEAST_ALPHA)
            continue;

        color.alpha = 1;
        if (lightness < least)
            extremes[0] = color;
        if (lightness > most)
            extremes[1] = color;
        least = MIN(least, lightness);
        most = MAX(most, lightness);
    }

    pnp_unlock(&slot->lock);
    return most >= 0;
}
