/* Reads PNG through libpng, but for the pixels of the usual kinds. Its errors leave only by longjmp, so the
 * functions that call setjmp own nothing. */
#include "art/bitmap/codecs.h"
#include "art/bitmap/png_data.h"
#include "art/bitmap/png_filters.h"
#include "art/bitmap/spaces.h"

#include <libdeflate.h>
#include <png.h>
#include <string.h>

#define SIGNATURE_BYTES 8
#define CHUNK_FRAME_BYTES 12 /* length, name and checksum */
#define METRES_PER_INCH 0.0254
#define FIXED_POINT_ONE 100000.0

typedef struct {
    png_structp png;
    png_infop info;
    const guint8 *next;
    gsize left;
    PnpReducer *reducer;
    guint8 *rows, *narrow_row;
} Reader;

/* The bodies of the chunks that say what the colours are; NULL where there is none. libpng's versions differ
 * in which of them they know and keep. */
typedef struct {
    const guint8 *code_points, *profile, *srgb, *gamma, *chromaticities;
} ColorChunks;

static void on_error(png_structp png, const char *cause)
{
    g_set_error(png_get_error_ptr(png), PNP_FAILURE, 0, "the PNG data is damaged (%s)", cause);
    png_longjmp(png, 1);
}

/* libpng warns only of what leaves the pixels whole. */
static void ignore_warning(png_structp png G_GNUC_UNUSED, const char *message G_GNUC_UNUSED)
{
}

static void on_read(png_structp png, png_bytep to, size_t count)
{
    Reader *reader = png_get_io_ptr(png);
    if (count > reader->left)
        png_error(png, "it ends early");

    memcpy(to, reader->next, count);
    reader->next += count;
    reader->left -= count;
}

static void reader_clear(Reader *reader)
{
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
    pnp_reducer_free(reader->reducer);
    g_free(reader->rows);
    g_free(reader->narrow_row);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static gboolean reader_open(Reader *reader, GBytes *file, GError **error)
{
    reader->next = g_bytes_get_data(file, &reader->left);
    reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, ignore_warning);
    reader->info = png_create_info_struct(reader->png);

    if (setjmp(png_jmpbuf(reader->png)))
        return FALSE;
    png_set_read_fn(reader->png, reader, on_read);
    png_read_info(reader->png, reader->info);
    return TRUE;
}

static void take_chunk(const guint8 *name, gsize length, PnpImage *image, ColorChunks *colors)
{
    const guint8 *body = name + 4;
    if (memcmp(name, "eXIf", 4) == 0)
        pnp_exif_read(body, length, image);
    else if (memcmp(name, "acTL", 4) == 0 && length == 8)
        image->unprinted.frames = (int)CLAMP(png_get_uint_32(body), 1, G_MAXINT) - 1;
    else if (memcmp(name, "cICP", 4) == 0 && length == 4)
        colors->code_points = body;
    else if (memcmp(name, "iCCP", 4) == 0)
        colors->profile = body;
    else if (memcmp(name, "sRGB", 4) == 0)
        colors->srgb = body;
    else if (memcmp(name, "gAMA", 4) == 0 && length == 4)
        colors->gamma = body;
    else if (memcmp(name, "cHRM", 4) == 0 && length == 32)
        colors->chromaticities = body;
}

/* Finds a truncated or altered file without unpacking it. Returns: (nullable): the fault. */
static const char *check_chunks(GBytes *file, PnpImage *image, ColorChunks *colors)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(file, &size);
    for (gsize at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= size;) {
        gsize length = png_get_uint_32(data + at);
        const guint8 *name = data + at + 4, *body = name + 4;
        if (length > size - at - CHUNK_FRAME_BYTES)
            break;

        gboolean is_whole = libdeflate_crc32(0, name, length + 4) == png_get_uint_32(body + length);
        if (!is_whole && (g_ascii_isupper(name[0]) || memcmp(name, "tRNS", 4) == 0))
            return "the PNG data is damaged (a checksum is wrong)";
        if (memcmp(name, "IEND", 4) == 0)
            return NULL;
        if (is_whole)
            take_chunk(name, length, image, colors);
        at += length + CHUNK_FRAME_BYTES;
    }
    return "the file is cut short";
}

/* PNG counts whole pixels a metre, so 300 dpi comes back as 299.9994. */
static double to_dpi(png_uint_32 per_metre)
{
    double dpi = per_metre * METRES_PER_INCH, whole = (double)(gint64)(dpi + 0.5);
    return ABS(dpi - whole) < METRES_PER_INCH ? whole : dpi;
}

static void read_resolution(const Reader *reader, PnpImage *image)
{
    png_uint_32 across = 0, down = 0;
    int unit = PNG_RESOLUTION_UNKNOWN;
    png_get_pHYs(reader->png, reader->info, &across, &down, &unit);

    if (unit == PNG_RESOLUTION_METER)
        pnp_image_set_resolution(image, (PnpPoint){to_dpi(across), to_dpi(down)}, 1);
    else
        pnp_image_set_resolution(image, (PnpPoint){across, down}, 0);
}

static PnpPoint read_chromaticity(const guint8 *numbers)
{
    return (PnpPoint){png_get_uint_32(numbers) / FIXED_POINT_ONE,
                      png_get_uint_32(numbers + 4) / FIXED_POINT_ONE};
}

static GBytes *read_gamma(const ColorChunks *colors, int channels)
{
    png_uint_32 gamma = colors->gamma != NULL ? png_get_uint_32(colors->gamma) : 0;
    double exponent = gamma > 0 ? FIXED_POINT_ONE / gamma : 0;
    const guint8 *points = colors->chromaticities;
    if (points == NULL)
        return pnp_space_from_gamma(exponent, NULL, channels);

    PnpPrimaries primaries = {read_chromaticity(points), read_chromaticity(points + 8),
                              read_chromaticity(points + 16), read_chromaticity(points + 24)};
    return pnp_space_from_gamma(exponent, &primaries, channels);
}

static GBytes *read_code_points(const guint8 *body, PnpImage *image)
{
    PnpCodePoints points = {body[0], body[1], body[3] != 0};
    GBytes *profile = pnp_space_from_code_points(points, image->channels);
    image->unprinted.highlights = profile != NULL && pnp_code_points_are_hdr(points);
    return profile;
}

/* Returns: (nullable): the first that is understood of cICP, iCCP, sRGB, and gAMA with cHRM. */
static GBytes *read_colors(const Reader *reader, const ColorChunks *colors, PnpImage *image)
{
    GBytes *coded = colors->code_points != NULL ? read_code_points(colors->code_points, image) : NULL;
    if (coded != NULL)
        return coded;

    png_charp name = NULL;
    png_bytep data = NULL;
    png_uint_32 size = 0;
    if (png_get_iCCP(reader->png, reader->info, &name, &(int){0}, &data, &size))
        return g_bytes_new(data, size);
    if (colors->srgb != NULL)
        return NULL;

    /* libpng drops the RGB profile that editors leave on a grey picture. */
    GBytes *profile = read_gamma(colors, image->channels);
    image->unprinted.profile =
        profile == NULL && (colors->code_points != NULL || (colors->profile != NULL && image->channels == 3));
    return profile;
}

static gboolean recognize(const guint8 *data, gsize size)
{
    return size >= 4 && memcmp(data, "\x89PNG", 4) == 0;
}

static gboolean read_header(GBytes *file, PnpImage *image, GBytes **profile, GError **error)
{
    ColorChunks colors = {0};
    const char *fault = check_chunks(file, image, &colors);
    if (fault != NULL) {
        g_set_error_literal(error, PNP_FAILURE, 0, fault);
        return FALSE;
    }

    g_auto(Reader) reader = {0};
    if (!reader_open(&reader, file, error))
        return FALSE;

    int type = png_get_color_type(reader.png, reader.info);
    image->format = PNP_IMAGE_PNG;
    image->width = (int)png_get_image_width(reader.png, reader.info);
    image->height = (int)png_get_image_height(reader.png, reader.info);
    image->channels = type & PNG_COLOR_MASK_COLOR ? 3 : 1;
    image->has_alpha = type & PNG_COLOR_MASK_ALPHA || png_get_valid(reader.png, reader.info, PNG_INFO_tRNS);
    image->is_deep = png_get_bit_depth(reader.png, reader.info) > 8;

    read_resolution(&reader, image);
    *profile = read_colors(&reader, &colors, image);
    return TRUE;
}

static void take_row(Reader *reader, const PnpNarrower *narrower, const guint8 *row)
{
    if (narrower != NULL) {
        pnp_narrow_row(narrower, (const guint16 *)row, reader->narrow_row,
                       (int)png_get_image_width(reader->png, reader->info));
        row = reader->narrow_row;
    }
    pnp_reducer_add_row(reader->reducer, row);
}

static void read_rows(Reader *reader, const PnpNarrower *narrower, PnpPixels *pixels)
{
    png_set_expand(reader->png);
    if (narrower == NULL)
        png_set_scale_16(reader->png);
    else if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_swap(reader->png);
    int passes = png_set_interlace_handling(reader->png);
    png_read_update_info(reader->png, reader->info);

    int samples = pixels->alpha != NULL ? pixels->channels + 1 : pixels->channels;
    if (png_get_channels(reader->png, reader->info) != samples)
        png_error(reader->png, "its transparency does not suit its colours");

    int height = (int)png_get_image_height(reader->png, reader->info);
    gsize length = png_get_rowbytes(reader->png, reader->info);
    reader->reducer = pnp_reducer_new((int)png_get_image_width(reader->png, reader->info), height, pixels);
    gsize stride = passes > 1 ? length : 0; /* only an interlaced picture must be held whole */
    reader->rows = g_malloc0(length + stride * (height - 1));
    reader->narrow_row = g_malloc(length);

    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < height; y++) {
            png_read_row(reader->png, reader->rows + y * stride, NULL);
            if (pass == passes)
                take_row(reader, narrower, reader->rows + y * stride);
        }
    }
}

static gboolean reader_decode(Reader *reader, const PnpNarrower *narrower, PnpPixels *pixels)
{
    if (setjmp(png_jmpbuf(reader->png)))
        return FALSE;
    read_rows(reader, narrower, pixels);
    return TRUE;
}

/* Three times as fast as libpng. Returns FALSE for what is left to that, damage included. */
static gboolean decode_usual(GBytes *file, PnpPixels *pixels)
{
    g_auto(PnpPngData) png = {0};
    if (!pnp_png_data_open(&png, file) || png.depth != 8 || png.palette.length > 0 || png.key.length > 0)
        return FALSE;

    g_autofree guint8 *bytes = pnp_png_data_unpack(&png);
    if (bytes == NULL)
        return FALSE;

    PnpRows rows = {bytes, png.width, png.height, png.samples};
    PnpPixels wanted = *pixels;
    if (pixels->alpha != NULL && pnp_rows_are_opaque(&rows)) {
        pnp_rows_take_alpha(&rows, NULL);
        memset(g_steal_pointer(&wanted.alpha), 255, (gsize)pixels->width * pixels->height);
    }

    g_autoptr(PnpReducer) reducer = pnp_reducer_new(rows.width, rows.height, &wanted);
    for (int y = 0; y < rows.height; y++)
        pnp_reducer_add_row(reducer, pnp_rows_unfilter(&rows, y));
    return TRUE;
}

static gboolean decode(GBytes *file, const PnpNarrower *narrower, PnpPixels *pixels, GError **error)
{
    if (decode_usual(file, pixels))
        return TRUE;

    Reader reader = {0};
    gboolean decoded = reader_open(&reader, file, error) && reader_decode(&reader, narrower, pixels);
    reader_clear(&reader);
    return decoded;
}

const PnpCodec pnp_png_codec = {recognize, read_header, NULL, decode};
