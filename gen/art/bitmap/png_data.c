/* Collects a PNG's IDAT chunks, and unpacks them with libdeflate, which is over twice as fast as zlib but
 * needs room for the whole picture. */
#include "art/bitmap/png_data.h"

#include "art/bitmap/png_filters.h"

#include <libdeflate.h>
#include <png.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define SIGNATURE_BYTES 8
#define CHUNK_FRAME_BYTES 12
#define MOST_HELD_BYTES ((gsize)64 << 20)
/* In the body of IHDR. */
enum { HEIGHT_AT = 4, DEPTH_AT = 8, TYPE_AT = 9, INTERLACE_AT = 12 };

static gboolean read_shape(PnpPngData *png, const guint8 *header)
{
    int type = header[TYPE_AT];
    png->width = (int)png_get_uint_32(header);
    png->height = (int)png_get_uint_32(header + HEIGHT_AT);
    png->depth = header[DEPTH_AT];
    png->samples = type == PNG_COLOR_TYPE_RGB || type == PNG_COLOR_TYPE_RGBA ? 3 : 1;
    png->samples += type & PNG_COLOR_MASK_ALPHA ? 1 : 0;
    return png->depth <= 8 && header[INTERLACE_AT] == PNG_INTERLACE_NONE;
}

/* Moves @at past the chunk that lies there. */
static PnpBytes next_chunk(const guint8 **at, const char **name)
{
    PnpBytes body = {(const char *)*at + 8, png_get_uint_32(*at)};
    *name = (const char *)*at + 4;
    *at += body.length + CHUNK_FRAME_BYTES;
    return body;
}

static gboolean is_named(const char *name, const char *wanted)
{
    return memcmp(name, wanted, 4) == 0;
}

gboolean pnp_png_data_open(PnpPngData *png, GBytes *file)
{
    const guint8 *at = (const guint8 *)g_bytes_get_data(file, NULL) + SIGNATURE_BYTES;
    const char *name = NULL;
    PnpBytes body = next_chunk(&at, &name);
    const guint8 *header = (const guint8 *)body.data;
    if (!is_named(name, "IHDR") || !read_shape(png, header))
        return FALSE;

    int palettes = 0, keys = 0;
    for (; !is_named(name, "IDAT") && !is_named(name, "IEND"); body = next_chunk(&at, &name)) {
        if (is_named(name, "PLTE") && header[TYPE_AT] == PNG_COLOR_TYPE_PALETTE) {
            png->palette = (PnpBytes){body.data, MIN(body.length, (gsize)3 << png->depth)};
            palettes++;
        } else if (is_named(name, "tRNS")) {
            png->key = body;
            keys++;
        }
    }
    if (palettes > 1 || keys > 1)
        return FALSE;

    char *packed = g_malloc(g_bytes_get_size(file));
    gsize size = 0;
    for (; is_named(name, "IDAT"); body = next_chunk(&at, &name)) {
        memcpy(packed + size, body.data, body.length);
        size += body.length;
    }

    png->packed = g_bytes_new_take(packed, size);
    png->file = g_bytes_ref(file);
    return TRUE;
}

void pnp_png_data_clear(PnpPngData *png)
{
    g_clear_pointer(&png->packed, g_bytes_unref);
    g_clear_pointer(&png->file, g_bytes_unref);
}

/* The bytes of an unpacked row, with the first, which names its filter. */
static gsize get_stride(const PnpPngData *png)
{
    return 1 + ((gsize)png->width * png->samples * png->depth + 7) / 8;
}

gboolean pnp_png_data_is_loose(const PnpPngData *png)
{
    return g_bytes_get_size(png->packed) >= get_stride(png) * png->height;
}

static gboolean can_be_held(const PnpPngData *png)
{
    return get_stride(png) * png->height <= MOST_HELD_BYTES;
}

guint8 *pnp_png_data_unpack(const PnpPngData *png)
{
    if (!can_be_held(png))
        return NULL;

    gsize stride = get_stride(png), size = 0, used = 0;
    const void *packed = g_bytes_get_data(png->packed, &size);
    guint8 *rows = g_new(guint8, stride * png->height);

    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    gboolean sound = decompressor != NULL &&
                     libdeflate_zlib_decompress_ex(decompressor, packed, size, rows, stride * png->height,
                                                   &used, NULL) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(decompressor);

    for (int y = 0; sound && y < png->height; y++)
        sound = rows[y * stride] <= PNP_FILTER_PAETH;
    if (!sound || used != size)
        g_clear_pointer(&rows, g_free);
    return rows;
}

static gboolean test_row_by_row(const PnpPngData *png)
{
    gsize stride = get_stride(png);
    z_stream stream = {.next_in = g_bytes_get_data(png->packed, NULL),
                       .avail_in = (uInt)g_bytes_get_size(png->packed)};
    if (inflateInit(&stream) != Z_OK)
        return FALSE;

    /* The turn after the last row must find the end. */
    guint8 *row = g_new0(guint8, stride);
    int status = Z_OK;
    for (int y = 0; y <= png->height && status == Z_OK; y++) {
        stream.next_out = row;
        stream.avail_out = (uInt)stride;
        status = inflate(&stream, Z_NO_FLUSH);
        if (row[0] > PNP_FILTER_PAETH)
            status = Z_DATA_ERROR;
    }

    gboolean sound =
        status == Z_STREAM_END && stream.avail_in == 0 && stream.total_out == stride * png->height;
    inflateEnd(&stream);
    g_free(row);
    return sound;
}

gboolean pnp_png_data_test(const PnpPngData *png)
{
    if (!can_be_held(png))
        return test_row_by_row(png);

    guint8 *rows = pnp_png_data_unpack(png);
    gboolean sound = rows != NULL;
    g_free(rows);
    return sound;
}
