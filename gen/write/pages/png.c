/* A page as PNG. The chunks are written here so that libdeflate, several times faster than zlib, can pack
 * them. */
#include "write/pages/formats.h"

#include "render/raster.h"

#include <libdeflate.h>
#include <math.h>
#include <string.h>

#define COMPRESSION_LEVEL 1
#define METRES_PER_INCH 0.0254
#define FRAME_BYTES 160 /* enough for all but the packed rows */
enum { FILTER_NONE = 0, FILTER_UP = 2 };
enum { TYPE_RGB = 2, TYPE_RGBA = 6 };

static void subtract(guint8 *restrict row, const guint8 *restrict above, gsize count)
{
    gsize i = 0;
    for (; i + 32 <= count; i += 32) /* a fixed length, which compilers turn into vector code */
        for (gsize k = 0; k < 32; k++)
            row[i + k] -= above[i + k];
    for (; i < count; i++)
        row[i] -= above[i];
}

/* Each row becomes its difference from the one above, which is mostly zeros on a sheet of cards. */
static void filter_rows(guint8 *rows, gsize stride, int height)
{
    for (guint8 *row = rows + stride * (height - 1); row > rows; row -= stride) {
        row[0] = FILTER_UP;
        subtract(row + 1, row + 1 - stride, stride - 1);
    }
    rows[0] = FILTER_NONE;
}

static void put_number(guint8 *at, guint32 number)
{
    number = GUINT32_TO_BE(number);
    memcpy(at, &number, sizeof number);
}

/* Frames the body that lies 8 bytes after @chunk, and returns the chunk's end. */
static guint8 *close_chunk(guint8 *chunk, const char name[4], gsize length)
{
    put_number(chunk, length);
    memcpy(chunk + 4, name, 4);
    put_number(chunk + 8 + length, libdeflate_crc32(0, chunk + 4, length + 4));
    return chunk + length + 12;
}

static guint8 *put_header(guint8 *at, PnpRasterShape shape, double dpi)
{
    static const guint8 signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    const guint8 format[] = {8, shape.transparent ? TYPE_RGBA : TYPE_RGB, 0, 0, 0};

    memcpy(at, signature, sizeof signature);
    at += sizeof signature;

    put_number(at + 8, shape.width);
    put_number(at + 12, shape.height);
    memcpy(at + 16, format, sizeof format);
    at = close_chunk(at, "IHDR", 13);

    static const char software[] = "Software\0pnpgen"; /* by which a later run knows its own pages */
    memcpy(at + 8, software, sizeof software - 1);
    at = close_chunk(at, "tEXt", sizeof software - 1);

    at[8] = 0; /* the perceptual intent */
    at = close_chunk(at, "sRGB", 1);

    guint32 per_metre = (guint32)MIN(round(dpi / METRES_PER_INCH), G_MAXINT32);
    put_number(at + 8, per_metre);
    put_number(at + 12, per_metre);
    at[16] = 1; /* the unit is the metre */
    return close_chunk(at, "pHYs", 9);
}

GBytes *pnp_page_to_png(const PnpPage *page, double dpi, gboolean transparent, GError **error)
{
    double width = MAX(1, round(page->size.width * dpi / 72)),
           height = MAX(1, round(page->size.height * dpi / 72));
    if (!pnp_raster_check_size(width, height, error))
        return NULL;

    PnpRasterShape shape = {(int)width, (int)height, transparent, .lead = 1};
    g_autofree guint8 *rows = pnp_raster_paint_rows(page->list, pnp_rect_of_size(page->size), shape, error);
    if (rows == NULL)
        return NULL;

    gsize stride = 1 + (gsize)shape.width * (transparent ? 4 : 3), size = stride * shape.height;
    filter_rows(rows, stride, shape.height);

    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    gsize room = libdeflate_zlib_compress_bound(compressor, size);
    guint8 *file = g_malloc(room + FRAME_BYTES), *end = put_header(file, shape, dpi);
    end = close_chunk(end, "IDAT", libdeflate_zlib_compress(compressor, rows, size, end + 8, room));
    gsize length = close_chunk(end, "IEND", 0) - file;
    libdeflate_free_compressor(compressor);
    return g_bytes_new_take(g_realloc(file, length), length);
}
