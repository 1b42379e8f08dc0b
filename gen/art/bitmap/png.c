/* Reads PNG through libpng. Its errors leave only by longjmp, so the functions that call setjmp own nothing.
 */
#include "art/bitmap/codecs.h"

#include <libdeflate.h>
#include <png.h>
#include <string.h>

#define SIGNATURE_BYTES 8
#define CHUNK_FRAME_BYTES 12 /* length, name and checksum */
#define METRES_PER_INCH 0.0254

typedef struct {
    png_structp png;
    png_infop info;
    const guint8 *next;
    gsize left;
    PnpReducer *reducer;
    guint8 *rows;
} Reader;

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

/* Finds a truncated or altered file without unpacking it. Returns: (nullable): the fault. */
static const char *check_chunks(GBytes *file, PnpImage *image)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(file, &size);
    for (gsize at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= size;) {
        gsize length = png_get_uint_32(data + at);
        const guint8 *name = data + at + 4, *body = name + 4;
        if (length > size - at - CHUNK_FRAME_BYTES)
            break;

        if (g_ascii_isupper(name[0]) &&
            libdeflate_crc32(0, name, length + 4) != png_get_uint_32(body + length))
            return "the PNG data is damaged (a checksum is wrong)";
        if (memcmp(name, "IEND", 4) == 0)
            return NULL;
        if (memcmp(name, "eXIf", 4) == 0)
            pnp_exif_read(body, length, image);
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

gboolean pnp_png_read_header(GBytes *file, PnpImage *image, GBytes **profile, GError **error)
{
    const char *fault = check_chunks(file, image);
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

    png_uint_32 across = png_get_x_pixels_per_meter(reader.png, reader.info);
    if (across > 0)
        image->stated_dpi =
            (PnpPoint){to_dpi(across), to_dpi(png_get_y_pixels_per_meter(reader.png, reader.info))};

    png_charp name = NULL;
    png_bytep data = NULL;
    png_uint_32 size = 0;
    if (png_get_iCCP(reader.png, reader.info, &name, &(int){0}, &data, &size))
        *profile = g_bytes_new(data, size);
    return TRUE;
}

static void read_rows(Reader *reader, PnpPixels *pixels)
{
    png_set_expand(reader->png);
    png_set_scale_16(reader->png);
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

    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < height; y++) {
            png_read_row(reader->png, reader->rows + y * stride, NULL);
            if (pass == passes)
                pnp_reducer_add_row(reader->reducer, reader->rows + y * stride);
        }
    }
}

static gboolean reader_decode(Reader *reader, PnpPixels *pixels)
{
    if (setjmp(png_jmpbuf(reader->png)))
        return FALSE;
    read_rows(reader, pixels);
    return TRUE;
}

gboolean pnp_png_decode(GBytes *file, PnpPixels *pixels, GError **error)
{
    Reader reader = {0};
    gboolean decoded = reader_open(&reader, file, error) && reader_decode(&reader, pixels);
    reader_clear(&reader);
    return decoded;
}
