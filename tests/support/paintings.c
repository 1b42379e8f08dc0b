/* Through libpng, so that our own reader is tried on another's rows. */
#include "support/paintings.h"

#include <libdeflate.h>
#include <string.h>

#define SIGNATURE_BYTES 8
#define CHUNK_FRAME_BYTES 12

static void add_colors(png_structp png, png_infop info, Painting painting, GRand *random)
{
    png_color palette[256];
    png_byte covers[256];
    for (int i = 0; i < 256; i++) {
        guint32 bytes = g_rand_int(random);
        palette[i] = (png_color){bytes >> 24, bytes >> 16 & 255, bytes >> 8 & 255};
        covers[i] = bytes & 255;
    }

    int count = 1 << MIN(painting.depth, 8);
    if (painting.type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, palette, count);
    if (painting.clear && !(painting.type & PNG_COLOR_MASK_ALPHA))
        png_set_tRNS(png, info, covers, count, &(png_color_16){.red = 1, .green = 1, .blue = 1, .gray = 1});
}

/* Slopes with a grain. The first pixel has the colour that a tRNS chunk names. */
static void fill_row(Painting painting, int y, int samples, guint8 *row, GRand *random)
{
    int mask = (1 << painting.depth) - 1;
    for (int i = 0; i < painting.width * samples; i++) {
        int x = i / samples, channel = i % samples;
        gboolean is_alpha = samples % 2 == 0 && channel == samples - 1;
        int slope = (x * (channel + 1) + y * (3 - channel)) / 4 + (int)(painting.seed * 37 % 256);
        row[i] = x + y == 0 ? 1 : (slope + g_rand_int_range(random, 0, 6)) & mask;
        if (is_alpha && !painting.clear)
            row[i] = 255;
    }
}

const char *write_painting(const char *name, Painting painting)
{
    const char *path = scratch_write(name, "");
    g_autoptr(GRand) random = g_rand_new_with_seed(painting.seed);
    painting.depth = painting.depth > 0 ? painting.depth : 8;

    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, painting.width, painting.height, painting.depth, painting.type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, painting.stored ? 0 : 2);
    if (painting.filters != 0)
        png_set_filter(png, 0, painting.filters);
    add_colors(png, info, painting, random);
    png_write_info(png, info);

    int samples = png_get_channels(png, info);
    guint8 *row = scratch_keep(g_malloc((gsize)painting.width * samples), g_free);
    png_set_packing(png);
    for (int y = 0; y < painting.height; y++) {
        fill_row(painting, y, samples, row, random);
        png_write_row(png, row);
    }

    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
    return path;
}

void write_paintings(const char *folder, int count, int width, int height)
{
    for (int number = 1; number <= count; number++)
        write_painting(format("%s/%d.png", folder, number),
                       (Painting){width, height, number % 3 == 0 ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                                  .seed = number});
}

const guint8 *png_read_rgba(const char *name)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, scratch_path(name)));
    image.format = PNG_FORMAT_RGBA;

    guint8 *rgba = scratch_keep(g_malloc((gsize)image.width * image.height * 4), g_free);
    assert_true(png_image_finish_read(&image, NULL, rgba, 0, NULL));
    return rgba;
}

/* Appends the bodies of the IDAT chunks to @packed, and all that comes before them to @head. */
static void take_apart(const char *name, GByteArray *head, GByteArray *packed)
{
    gsize size = 0;
    const guint8 *file = (const guint8 *)scratch_read(name, &size);
    g_byte_array_append(head, file, SIGNATURE_BYTES);

    for (gsize at = SIGNATURE_BYTES, length = 0; at < size; at += length + CHUNK_FRAME_BYTES) {
        length = png_get_uint_32(file + at);
        if (memcmp(file + at + 4, "IDAT", 4) == 0)
            g_byte_array_append(packed, file + at + 8, length);
        else if (packed->len == 0)
            g_byte_array_append(head, file + at, length + CHUNK_FRAME_BYTES);
    }
}

GBytes *png_read_packed(const char *name)
{
    g_autoptr(GByteArray) head = g_byte_array_new();
    GByteArray *packed = g_byte_array_new();
    take_apart(name, head, packed);
    return scratch_keep(g_byte_array_free_to_bytes(packed), (GDestroyNotify)g_bytes_unref);
}

static void append_chunk(GByteArray *file, const char *name, const void *body, gsize size)
{
    guint8 number[4];
    png_save_uint_32(number, size);
    g_byte_array_append(file, number, 4);
    g_byte_array_append(file, (const guint8 *)name, 4);
    g_byte_array_append(file, body, size);
    png_save_uint_32(number, libdeflate_crc32(0, file->data + file->len - size - 4, size + 4));
    g_byte_array_append(file, number, 4);
}

void png_replace_packed(const char *name, const void *data, gsize size)
{
    g_autoptr(GByteArray) file = g_byte_array_new();
    g_autoptr(GByteArray) old = g_byte_array_new();
    take_apart(name, file, old);
    append_chunk(file, "IDAT", data, size);
    append_chunk(file, "IEND", "", 0);
    scratch_write_bytes(name, file->data, file->len);
}
