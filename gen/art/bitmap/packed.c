/* Reading a file again costs little, so only the test of its data is kept, and what had to be packed anew. */
#include "art/bitmap/packed.h"

#include "art/bitmap/cache.h"
#include "art/bitmap/png_write.h"

#include <libdeflate.h>

gboolean pnp_image_open_packed(const PnpImage *image, PnpPngData *png, GError **error)
{
    if (image->format != PNP_IMAGE_PNG || image->has_profile || image->is_deep)
        return TRUE;

    g_autoptr(GBytes) file = pnp_image_read_file(image, error);
    if (file == NULL)
        return FALSE;

    /* libpng has passed over a tRNS chunk that does not suit the picture. */
    if (pnp_png_data_open(png, file) && (!image->has_alpha || pnp_png_has_alpha_channel(png)))
        png->key.length = 0;
    return TRUE;
}

gboolean pnp_image_test_packed(const PnpImage *image, const PnpPngData *png)
{
    guint32 sum = libdeflate_crc32(0, g_bytes_get_data(png->packed, NULL), g_bytes_get_size(png->packed));
    PnpMade test = {image, PNP_MADE_TEST, .width = (int)(sum >> 1)};
    g_autoptr(GBytes) passed = pnp_cache_recall(test);
    if (passed == NULL && pnp_png_data_test(png)) {
        passed = g_bytes_new(NULL, 0);
        pnp_cache_remember(test, passed, 0);
    }
    return passed != NULL;
}

GBytes *pnp_image_to_png(const PnpImage *image, int width, int height, GError **error)
{
    PnpMade made = {image, PNP_MADE_FILE, width, height};
    GBytes *file = pnp_cache_recall(made);
    if (file != NULL)
        return file;

    g_auto(PnpPngData) png = {0};
    if (width == image->width && height == image->height && !pnp_image_open_packed(image, &png, error))
        return NULL;
    if (png.packed != NULL && !pnp_png_data_is_loose(&png) && pnp_image_test_packed(image, &png))
        return pnp_png_from_data(&png);
    pnp_png_data_clear(&png);

    g_auto(PnpPixels) pixels = {0};
    if (!pnp_image_decode_for_screen(image, width, height, &pixels, error))
        return NULL;

    file = pnp_png_from_pixels(&pixels);
    pnp_cache_remember(made, file, g_bytes_get_size(file));
    return file;
}
