/* Converts between our pixels and Cairo's, and keeps the most recently painted pictures. */
#include "art/bitmap/surface.h"

#include "platform/threads.h"

#define CACHE_BYTES ((gsize)40 << 20)
#define CACHE_ENTRIES 256

typedef struct {
    const PnpImage *image;
    int width, height;
    GBytes *packed;
} Entry;

struct PnpBitmapCache {
    PnpLock lock;
    GQueue entries; /* the last one used comes first */
    gsize bytes;
};

PnpBitmapCache *pnp_bitmap_cache_new(void)
{
    PnpBitmapCache *cache = g_new0(PnpBitmapCache, 1);
    pnp_lock_init(&cache->lock);
    return cache;
}

static void drop_oldest(PnpBitmapCache *cache)
{
    Entry *entry = g_queue_pop_tail(&cache->entries);
    cache->bytes -= g_bytes_get_size(entry->packed);
    g_bytes_unref(entry->packed);
    g_free(entry);
}

void pnp_bitmap_cache_empty(PnpBitmapCache *cache)
{
    while (cache->entries.length > 0)
        drop_oldest(cache);
}

void pnp_bitmap_cache_free(PnpBitmapCache *cache)
{
    pnp_bitmap_cache_empty(cache);
    pnp_lock_clear(&cache->lock);
    g_free(cache);
}

static GBytes *recall(PnpBitmapCache *cache, const PnpImage *image, int width, int height)
{
    GBytes *packed = NULL;
    pnp_lock(&cache->lock);
    for (GList *link = cache->entries.head; link != NULL && packed == NULL; link = link->next) {
        const Entry *entry = link->data;
        if (entry->image == image && entry->width == width && entry->height == height) {
            packed = g_bytes_ref(entry->packed);
            g_queue_unlink(&cache->entries, link);
            g_queue_push_head_link(&cache->entries, link);
        }
    }
    pnp_unlock(&cache->lock);
    return packed;
}

static void remember(PnpBitmapCache *cache, Entry entry)
{
    pnp_lock(&cache->lock);
    g_bytes_ref(entry.packed);
    g_queue_push_head(&cache->entries, g_memdup2(&entry, sizeof entry));
    cache->bytes += g_bytes_get_size(entry.packed);
    while (cache->entries.length > CACHE_ENTRIES || (cache->bytes > CACHE_BYTES && cache->entries.length > 1))
        drop_oldest(cache);
    pnp_unlock(&cache->lock);
}

static GBytes *pack(const PnpPixels *pixels)
{
    gsize count = (gsize)pixels->width * pixels->height;
    gsize step = pixels->channels == 3 ? 1 : 0; /* grey gives its one sample three times */
    guint32 *packed = g_new(guint32, count);

    const guint8 *color = pixels->color;
    for (gsize i = 0; i < count; i++, color += pixels->channels) {
        guint32 red = color[0], green = color[step], blue = color[2 * step];
        guint32 alpha = pixels->alpha != NULL ? pixels->alpha[i] : 255;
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
    GBytes *packed = image->cache != NULL ? recall(image->cache, image, width, height) : NULL;
    if (packed == NULL) {
        g_auto(PnpPixels) pixels = {0};
        if (!pnp_image_decode_for_screen(image, width, height, &pixels, error))
            return NULL;
        packed = pack(&pixels);
        if (image->cache != NULL)
            remember(image->cache, (Entry){image, width, height, packed});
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

void pnp_bitmap_unpack(const guint32 *packed, gsize count, guint8 *color, guint8 *alpha)
{
    for (gsize i = 0; i < count; i++, color += 3) {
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
