/* The chunks are written here so that our own packing, several times faster than libpng's, can fill them. */
#include "art/bitmap/png_write.h"

#include "base/deflate.h"

#include <libdeflate.h>
#include <math.h>
#include <png.h>
#include <string.h>

#define METRES_PER_INCH 0.0254
#define FRAME_BYTES 160 /* enough for all but the packed rows and a palette */

/* Returns the chunk's end. */
static guint8 *put_chunk(guint8 *chunk, const char name[4], const void *body, gsize length)
{
    png_save_uint_32(chunk, length);
    memcpy(chunk + 4, name, 4);
    memcpy(chunk + 8, body, length);
    png_save_uint_32(chunk + 8 + length, libdeflate_crc32(0, chunk + 4, length + 4));
    return chunk + length + 12;
}

static guint8 *put_header(guint8 *at, const PnpPngData *png)
{
    static const guint8 signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    static const guint8 types[] = {0, PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB,
                                   PNG_COLOR_TYPE_RGBA};
    guint8 header[13] = {[8] = png->depth,
                         png->palette.length > 0 ? PNG_COLOR_TYPE_PALETTE : types[png->samples]};
    png_save_uint_32(header, png->width);
    png_save_uint_32(header + 4, png->height);

    memcpy(at, signature, sizeof signature);
    return put_chunk(at + sizeof signature, "IHDR", header, sizeof header);
}

static guint8 *put_page_facts(guint8 *at, double dpi)
{
    static const char software[] = "Software\0pnpgen"; /* by which a later run knows its own pages */
    static const guint8 perceptual_intent = 0;
    at = put_chunk(at, "tEXt", software, sizeof software - 1);
    at = put_chunk(at, "sRGB", &perceptual_intent, 1);

    guint8 resolution[9] = {[8] = PNG_RESOLUTION_METER};
    guint32 per_metre = (guint32)MIN(round(dpi / METRES_PER_INCH), G_MAXINT32);
    png_save_uint_32(resolution, per_metre);
    png_save_uint_32(resolution + 4, per_metre);
    return put_chunk(at, "pHYs", resolution, sizeof resolution);
}

/* @dpi is 0 for all but a page. */
static GBytes *write_file(const PnpPngData *png, double dpi)
{
    gsize size = 0;
    const void *packed = g_bytes_get_data(png->packed, &size);
    guint8 *file = g_malloc(FRAME_BYTES + png->palette.length + png->key.length + size);
    guint8 *end = put_header(file, png);

    if (dpi > 0)
        end = put_page_facts(end, dpi);
    if (png->palette.length > 0)
        end = put_chunk(end, "PLTE", png->palette.data, png->palette.length);
    if (png->key.length > 0)
        end = put_chunk(end, "tRNS", png->key.data, png->key.length);

    end = put_chunk(end, "IDAT", packed, size);
    end = put_chunk(end, "IEND", "", 0);
    return g_bytes_new_take(file, end - file);
}

GBytes *pnp_png_from_data(const PnpPngData *png)
{
    return write_file(png, 0);
}

static GBytes *write_plain(PnpRows *plain, PnpEffort effort, double dpi)
{
    pnp_rows_filter(plain);
    g_auto(PnpPngData)
        png = {plain->width, plain->height, 8, plain->samples,
               .packed = pnp_deflate_picture(plain->bytes, pnp_rows_get_size(plain), effort, G_MAXSIZE)};
    return write_file(&png, dpi);
}

GBytes *pnp_png_from_page(PnpRows *plain, double dpi)
{
    return write_plain(plain, PNP_DEFLATE_QUICK, dpi);
}

static guint8 *interleave(const PnpPixels *pixels)
{
    gsize count = (gsize)pixels->width * pixels->height, channels = pixels->channels;
    guint8 *samples = g_malloc(count * (channels + 1)), *to = samples;
    for (gsize i = 0; i < count; i++) {
        for (gsize c = 0; c < channels; c++)
            *to++ = pixels->color[i * channels + c];
        *to++ = pixels->alpha[i];
    }
    return samples;
}

GBytes *pnp_png_from_pixels(PnpPixels *pixels)
{
    gboolean is_opaque = pnp_pixels_are_opaque(pixels);
    g_auto(PnpRows) plain = {is_opaque ? g_steal_pointer(&pixels->color) : interleave(pixels), pixels->width,
                             pixels->height, pixels->channels + (is_opaque ? 0 : 1)};
    return write_plain(&plain, PNP_DEFLATE_USUAL, 0);
}
