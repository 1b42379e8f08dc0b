/* Converts between our pixels and Cairo's. */
#include "art/bitmap/surface.h"

#include "art/bitmap/cache.h"

#include <string.h>

static GBytes *pack(const PnpPixels *pixels)
{
    gsize count = (gsize)pixels->width * pixels->height, channels = pixels->channels;
    gsize step = channels == 3 ? 1 : 0; /* grey gives its one sample three times */
    guint32 *packed = g_new(guint32, count);

    const guint8 *color = pixels->color, *covers = pixels->alpha;
    for (gsize i = 0; i < count; i++, color += channels) {
        guint32 red = color[0], green = color[step], blue = color[2 * step];
        guint32 alpha = covers != NULL ? covers[i] : 255;
        if (alpha < 255) {
            red = (red * alpha + 127) / 255;
            green = (green * alpha + 127) / 255;
            blue = (blue * alpha + 127) / 255;
        }
        packed[i] = alpha << 24 | red << 16 | green << 8 | blue;
    }
    return g_bytes_new_take(packed, count * sizeof *packed);
}

cairo_surface_t *pnp_bitmap_from_image(const PnpImage *image, int width, int height, GError **error)
{
    static const cairo_user_data_key_t owner;
    PnpMade made = {image, PNP_MADE_SURFACE, width, height};
    GBytes *packed = pnp_cache_recall(made);
    if (packed == NULL) {
        g_auto(PnpPixels) pixels = {0};
        if (!pnp_image_decode_for_screen(image, width, height, &pixels, error))
            return NULL;
        packed = pack(&pixels);
        pnp_cache_remember(made, packed, g_bytes_get_size(packed));
    }

    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guint8 *)g_bytes_get_data(packed, NULL), image->has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
        width, height, width * 4);
    if (pnp_cairo_check(
            cairo_surface_set_user_data(surface, &owner, packed, (cairo_destroy_func_t)g_bytes_unref), error))
        return surface;

    g_bytes_unref(packed);
    cairo_surface_destroy(surface);
    return NULL;
}

cairo_surface_t *pnp_bitmap_in_blocks(const PnpImage *image, int width, int height, int side, GError **error)
{
    cairo_surface_t *small = pnp_bitmap_from_image(image, width, height, error);
    if (small == NULL)
        return NULL;

    cairo_surface_t *large =
        cairo_image_surface_create(cairo_image_surface_get_format(small), side * width, side * height);
    cairo_t *cairo = cairo_create(large);
    cairo_scale(cairo, side, side);
    cairo_set_source_surface(cairo, small, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);

    cairo_destroy(cairo);
    cairo_surface_destroy(small);
    return large;
}

void pnp_bitmap_unpack(const guint32 *packed, gsize count, guint8 *color, guint8 *alpha)
{
    /* Four bytes move faster than three, and the next pixel covers the fourth. */
    gsize i = 0;
    for (; alpha == NULL && i + 1 < count; i++, color += 3)
        memcpy(color, &(guint32){GUINT32_TO_BE(packed[i] << 8)}, sizeof(guint32));

    for (; i < count; i++, color += 3) {
        guint32 pixel = packed[i], cover = pixel >> 24;
        color[0] = pixel >> 16;
        color[1] = pixel >> 8;
        color[2] = pixel;
        if (alpha == NULL)
            continue;

        alpha[i] = cover;
        if (cover == 255)
            continue;
        for (int c = 0; c < 3; c++)
            color[c] = cover > 0 ? MIN(255, (color[c] * 255 + cover / 2) / cover) : 255;
    }
}

gboolean pnp_cairo_check(cairo_status_t status, GError **error)
{
    if (status != CAIRO_STATUS_SUCCESS)
        g_set_error(error, PNP_FAILURE, 0, "cannot draw: %s", cairo_status_to_string(status));
    return status == CAIRO_STATUS_SUCCESS;
}

cairo_status_t pnp_cairo_append(void *string, const unsigned char *data, unsigned int length)
{
    g_string_append_len(string, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}
