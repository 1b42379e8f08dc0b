/* Reads a TIFF file a band of rows at a time, and brings its samples into our order and depth. */
#include "art/bitmap/tiff_rows.h"

#include <math.h>
#include <string.h>

/* A row of tiles, a strip of each plane, or else one row. It holds each plane's blocks from left to right. */
typedef struct {
    gboolean tiled;
    int planes, blocks;
    guint32 block_width, height;
    gsize row_bytes, block_bytes; /* of one block */
    guint8 *data;
} Band;

static int count_samples_in_plane(const PnpTiffLayout *layout)
{
    return layout->has_planes ? 1 : layout->samples;
}

static gboolean band_init(Band *band, const PnpTiffFile *file, const PnpTiffLayout *layout, GError **error)
{
    *band = (Band){.tiled = file->api->TIFFIsTiled(file->tiff),
                   .planes = layout->has_planes ? layout->samples : 1,
                   .block_width = layout->width,
                   .height = 1};
    if (band->tiled) {
        band->block_width = pnp_tiff_get_long(file, TIFFTAG_TILEWIDTH);
        band->height = pnp_tiff_get_long(file, TIFFTAG_TILELENGTH);
    } else if (layout->has_planes) {
        band->height = MIN(pnp_tiff_get_long(file, TIFFTAG_ROWSPERSTRIP), (guint32)layout->height);
    }

    guint64 row_bytes =
        band->tiled ? file->api->TIFFTileRowSize64(file->tiff) : file->api->TIFFScanlineSize64(file->tiff);
    guint64 row_bits = (guint64)band->block_width * count_samples_in_plane(layout) * layout->bits;
    if (row_bits == 0 || band->height == 0 || row_bytes != (row_bits + 7) / 8 ||
        pnp_tiff_get_long(file, TIFFTAG_TILEDEPTH) > 1)
        return pnp_tiff_file_fail(file, error);

    band->blocks = (int)((layout->width - 1) / band->block_width) + 1;
    if ((double)row_bytes * band->height * band->blocks * band->planes > PNP_TIFF_MOST_BYTES) {
        g_set_error(error, PNP_FAILURE, 0, "a strip or a row of tiles in it passes the limit of %d MiB",
                    (int)(PNP_TIFF_MOST_BYTES >> 20));
        return FALSE;
    }

    band->row_bytes = row_bytes;
    band->block_bytes = row_bytes * band->height;
    band->data = g_malloc0(band->block_bytes * band->blocks * band->planes);
    return TRUE;
}

static guint8 *find_block(const Band *band, int plane, int block)
{
    return band->data + ((gsize)plane * band->blocks + block) * band->block_bytes;
}

static gboolean read_block(const PnpTiffFile *file, const Band *band, int plane, int block, guint32 top)
{
    const PnpTiffApi *api = file->api;
    guint8 *to = find_block(band, plane, block);
    if (band->tiled)
        return api->TIFFReadTile(file->tiff, to, block * band->block_width, top, 0, plane) >= 0;
    if (band->planes == 1)
        return api->TIFFReadScanline(file->tiff, to, top, 0) >= 0;
    return api->TIFFReadEncodedStrip(file->tiff, api->TIFFComputeStrip(file->tiff, top, plane), to,
                                     (tmsize_t)band->block_bytes) >= 0;
}

static gboolean read_band(const PnpTiffFile *file, const Band *band, guint32 top)
{
    for (int plane = 0; plane < band->planes; plane++)
        for (int block = 0; block < band->blocks; block++)
            if (!read_block(file, band, plane, block, top) || file->fault != NULL)
                return FALSE;
    return TRUE;
}

/* libtiff gives whole words in the machine's order; other sizes are packed from the top bit. */
static guint32 read_whole_number(const guint8 *row, gsize index, int bits)
{
    if (bits == 8)
        return row[index];
    if (bits == 16)
        return ((const guint16 *)row)[index];
    if (bits == 32)
        return ((const guint32 *)row)[index];

    guint32 number = 0;
    for (gsize bit = index * bits; bit < (index + 1) * bits; bit++)
        number = number << 1 | (row[bit / 8] >> (7 - bit % 8) & 1);
    return number;
}

static double read_fraction(const guint8 *row, gsize index, int bits)
{
    if (bits == 32)
        return ((const float *)row)[index];
    if (bits == 64)
        return ((const double *)row)[index];

    guint16 half = ((const guint16 *)row)[index];
    int exponent = half >> 10 & 0x1f, mantissa = half & 0x3ff;
    double size = exponent == 0 ? ldexp(mantissa, -24) : ldexp(mantissa + 0x400, exponent - 25);
    return half & 0x8000 ? -size : size;
}

/* From 0 to 65535. */
static guint16 read_sample(const PnpTiffLayout *layout, const guint8 *row, gsize index)
{
    if (layout->sample_format == SAMPLEFORMAT_IEEEFP)
        return (guint16)lround(fmin(fmax(read_fraction(row, index, layout->bits), 0), 1) * G_MAXUINT16);

    guint32 number = read_whole_number(row, index, layout->bits);
    if (layout->bits >= 16)
        return (guint16)(number >> (layout->bits - 16));
    return (guint16)(number * G_MAXUINT16 / ((1U << layout->bits) - 1));
}

/* Puts one stored sample of each pixel of a row into every @step-th place of @to. With a @table, the sample
 * is an index into that. */
static void spread_sample(const PnpTiffLayout *layout, const Band *band, guint32 row, int sample,
                          const guint16 *table, guint16 *to, int step)
{
    int in_plane = count_samples_in_plane(layout);
    for (int block = 0; block < band->blocks; block++) {
        const guint8 *from = find_block(band, layout->has_planes ? sample : 0, block) + row * band->row_bytes;
        gsize count = MIN(band->block_width, layout->width - block * band->block_width);

        gsize index = layout->has_planes ? 0 : sample;
        for (gsize x = 0; x < count; x++, index += in_plane, to += step)
            *to = table != NULL ? table[read_whole_number(from, index, layout->bits)]
                                : read_sample(layout, from, index);
    }
}

static void finish_pixel(const PnpTiffLayout *layout, guint16 *pixel)
{
    for (int c = 0; c < layout->channels; c++) {
        if (layout->premultiplied && pixel[layout->channels] > 0)
            pixel[c] = MIN((guint32)pixel[c] * G_MAXUINT16 / pixel[layout->channels], G_MAXUINT16);
        if (layout->photometric == PHOTOMETRIC_MINISWHITE)
            pixel[c] = G_MAXUINT16 - pixel[c];
    }
}

static int count_wanted_samples(const PnpTiffLayout *layout)
{
    return layout->alpha_sample > 0 ? layout->channels + 1 : layout->channels;
}

static void widen_row(const PnpTiffLayout *layout, const Band *band, guint32 row, guint16 *to)
{
    int step = count_wanted_samples(layout);
    gboolean indexed = layout->photometric == PHOTOMETRIC_PALETTE;
    for (int c = 0; c < layout->channels; c++)
        spread_sample(layout, band, row, indexed ? 0 : c, indexed ? layout->palette[c] : NULL, to + c, step);
    if (layout->alpha_sample > 0)
        spread_sample(layout, band, row, layout->alpha_sample, NULL, to + layout->channels, step);

    if (layout->premultiplied || layout->photometric == PHOTOMETRIC_MINISWHITE)
        for (int x = 0; x < layout->width; x++)
            finish_pixel(layout, to + (gsize)x * step);
}

static gboolean is_stored_as_wanted(const PnpTiffLayout *layout, const Band *band)
{
    return layout->bits == 8 && band->planes == 1 && band->blocks == 1 && !layout->premultiplied &&
           layout->samples == count_wanted_samples(layout) && layout->photometric != PHOTOMETRIC_PALETTE &&
           layout->photometric != PHOTOMETRIC_MINISWHITE;
}

static void pass_band(const PnpTiffLayout *layout, const Band *band, guint32 rows,
                      const PnpNarrower *narrower, PnpReducer *reducer)
{
    if (is_stored_as_wanted(layout, band)) {
        for (guint32 row = 0; row < rows; row++)
            pnp_reducer_add_row(reducer, band->data + row * band->row_bytes);
        return;
    }

    gsize count = (gsize)layout->width * count_wanted_samples(layout);
    guint16 *wide = g_new0(guint16, count);
    guint8 *narrow = g_malloc(count);
    for (guint32 row = 0; row < rows; row++) {
        widen_row(layout, band, row, wide);
        pnp_narrow_row(narrower, wide, narrow, layout->width);
        pnp_reducer_add_row(reducer, narrow);
    }

    g_free(narrow);
    g_free(wide);
}

static gboolean read_bands(PnpTiffFile *file, const PnpTiffLayout *layout, const PnpNarrower *narrower,
                           PnpReducer *reducer, GError **error)
{
    Band band;
    if (!band_init(&band, file, layout, error))
        return FALSE;

    gboolean sound = TRUE;
    for (guint32 top = 0; sound && top < (guint32)layout->height; top += band.height) {
        sound = read_band(file, &band, top);
        if (sound && reducer != NULL)
            pass_band(layout, &band, MIN(band.height, layout->height - top), narrower, reducer);
    }

    g_free(band.data);
    return sound || pnp_tiff_file_fail(file, error);
}

static void pass_packed(const PnpTiffLayout *layout, const guint32 *pixel, PnpReducer *reducer)
{
    guint8 *row = g_malloc((gsize)layout->width * 3);
    for (int y = 0; y < layout->height; y++) {
        for (gsize x = 0; x < (gsize)layout->width; x++, pixel++)
            memcpy(row + 3 * x, (guint8[]){TIFFGetR(*pixel), TIFFGetG(*pixel), TIFFGetB(*pixel)}, 3);
        pnp_reducer_add_row(reducer, row);
    }
    g_free(row);
}

static gboolean read_by_library(PnpTiffFile *file, const PnpTiffLayout *layout, PnpReducer *reducer,
                                GError **error)
{
    /* Asked for the file's own orientation, libtiff leaves the rows as they are stored. */
    guint32 *packed = g_new0(guint32, (gsize)layout->width * layout->height);
    gboolean sound =
        file->api->TIFFReadRGBAImageOriented(file->tiff, layout->width, layout->height, packed,
                                             pnp_tiff_get_short(file, TIFFTAG_ORIENTATION), TRUE) &&
        file->fault == NULL;
    if (sound && reducer != NULL)
        pass_packed(layout, packed, reducer);

    g_free(packed);
    return sound || pnp_tiff_file_fail(file, error);
}

gboolean pnp_tiff_read_rows(PnpTiffFile *file, const PnpTiffLayout *layout, const PnpNarrower *narrower,
                            PnpReducer *reducer, GError **error)
{
    if (layout->by_library)
        return read_by_library(file, layout, reducer, error);

    g_autoptr(PnpNarrower) plain = pnp_narrower_new(NULL, layout->channels, layout->alpha_sample > 0);
    return read_bands(file, layout, narrower != NULL ? narrower : plain, reducer, error);
}
