/* Picture files for tests. */
#include "support/pictures.h"

#include "art/bitmap/image.h"

#include <libdeflate.h>
#include <math.h>
#include <png.h>
#include <string.h>
#include <tiffio.h>
#include <webp/encode.h>

const guint32 quarter_colors[4] = {0xd02020, 0x20a040, 0x2040d0, 0xe0c020};

static guint32 quarter_color(gboolean right, gboolean lower)
{
    const guint32 *row = lower ? quarter_colors + 2 : quarter_colors;
    return right ? row[1] : row[0];
}

const char *write_quarters_jpeg(const char *name, int width, int height, GBytes *extra)
{
    g_auto(PnpPixels) pixels = pnp_pixels_alloc(width, height, 3, FALSE);
    guint8 *next = pixels.color;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = quarter_color(x >= width / 2, y >= height / 2) >> shift;

    g_autoptr(GBytes) plain = pnp_pixels_to_jpeg(&pixels, 95, NULL);
    g_autoptr(GString) file = g_string_new_len(g_bytes_get_data(plain, NULL), g_bytes_get_size(plain));
    if (extra != NULL)
        g_string_insert_len(file, 2, g_bytes_get_data(extra, NULL), g_bytes_get_size(extra));
    return scratch_write_bytes(name, file->str, file->len);
}

GBytes *jpeg_segment(int marker, const void *head, gsize head_size, const void *data, gsize size)
{
    gsize length = 2 + head_size + size;
    GByteArray *segment =
        g_byte_array_append(g_byte_array_new(), (guint8[]){0xff, marker, length >> 8, length}, 4);
    g_byte_array_append(g_byte_array_append(segment, head, head_size), data, size);
    return scratch_keep(g_byte_array_free_to_bytes(segment), (GDestroyNotify)g_bytes_unref);
}

GBytes *jpeg_orientation(int orientation)
{
    const guint8 big[] = {'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0};
    const guint8 little[] = {'I', 'I', 42, 0, 8, 0, 0, 0,           1, 0, 0x12,
                             1,   3,   0,  1, 0, 0, 0, orientation, 0, 0, 0};
    return jpeg_segment(0xe1, "Exif\0", 6, orientation % 2 ? big : little, sizeof big);
}

static void fill_halves_row(guint8 *row, int type, int depth)
{
    const guint8 white = depth == 2 ? 3 : 255;
    const guint8 halves[][2][4] = {
        [PNG_COLOR_TYPE_GRAY] = {{white / 3}, {white}},
        [PNG_COLOR_TYPE_GRAY_ALPHA] = {{85, 255}, {0, 0}},
        [PNG_COLOR_TYPE_PALETTE] = {{1}, {0}},
        [PNG_COLOR_TYPE_RGB] = {{255, 0, 0}, {255, 255, 255}},
        [PNG_COLOR_TYPE_RGBA] = {{255, 0, 0, 255}, {0, 0, 0, 0}},
    };

    int samples = type & PNG_COLOR_MASK_COLOR && type != PNG_COLOR_TYPE_PALETTE ? 3 : 1;
    if (type & PNG_COLOR_MASK_ALPHA)
        samples++;

    for (int x = 0; x < 16; x++)
        for (int c = 0; c < samples; c++)
            for (int bits = 0; bits < depth; bits += 8)
                *row++ = halves[type][x / 8][c];
}

const char *write_halves_png(const char *name, int type, int depth, gboolean interlaced)
{
    FILE *file = fopen(scratch_write(name, ""), "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);

    png_set_IHDR(png, info, 16, 16, depth, type, interlaced, 0, 0);
    png_set_pHYs(png, info, 5906, 5906, PNG_RESOLUTION_METER);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {255, 0, 0}}, 2);
        png_set_tRNS(png, info, (png_byte[]){0}, 1, NULL);
    }
    png_write_info(png, info);

    png_set_packing(png);
    guint8 row[16 * 8];
    fill_halves_row(row, type, depth);
    for (int rows = 16 * png_set_interlace_handling(png); rows > 0; rows--)
        png_write_row(png, row);

    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
    return scratch_path(name);
}

static gboolean is_cut_away(CardPicture card, int x, int y)
{
    double across = card.radius - MIN(x + 0.5, card.width - x - 0.5);
    double down = card.radius - MIN(y + 0.5, card.height - y - 0.5);
    return across > 0 && down > 0 && hypot(across, down) > card.radius;
}

static guint8 *paint_card(CardPicture card, int samples)
{
    guint8 *pixels = scratch_keep(g_malloc((gsize)card.width * card.height * samples), g_free),
           *next = pixels;
    for (int y = 0; y < card.height; y++) {
        for (int x = 0; x < card.width; x++, next += samples) {
            int depth = MIN(MIN(x, card.width - 1 - x), MIN(y, card.height - 1 - y));
            guint32 rgb = depth < card.border ? card.border_color : card.color;
            gboolean is_clear = is_cut_away(card, x, y);
            if (is_clear)
                rgb = 0xffffff;
            memcpy(next, (guint8[]){rgb >> 16, rgb >> 8, rgb, is_clear ? 0 : 255}, samples);
        }
    }
    return pixels;
}

void add_png_chunk(const char *name, const char *type, const void *body, gsize size)
{
    enum { AFTER_HEADER = 33 };
    g_autofree guint8 *chunk = g_malloc(size + 12);
    png_save_uint_32(chunk, size);
    memcpy(chunk + 4, type, 4);
    memcpy(chunk + 8, body, size);
    png_save_uint_32(chunk + 8 + size, libdeflate_crc32(0, chunk + 4, size + 4));

    gsize length = 0;
    const char *data = scratch_read(name, &length);
    g_autoptr(GString) file = g_string_new_len(data, (gssize)length);
    g_string_insert_len(file, AFTER_HEADER, (const char *)chunk, (gssize)size + 12);
    scratch_write_bytes(name, file->str, file->len);
}

const char *write_card_png(const char *name, CardPicture card)
{
    FILE *file = fopen(scratch_write(name, ""), "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_compression_level(png, 1);

    int samples = card.radius > 0 ? 4 : 3;
    png_uint_32 per_metre = (png_uint_32)lround(card.dpi / 0.0254);
    png_set_IHDR(png, info, card.width, card.height, 8,
                 samples == 4 ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, 0, 0, 0);
    if (per_metre > 0)
        png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_write_info(png, info);

    const guint8 *pixels = paint_card(card, samples);
    for (int y = 0; y < card.height; y++)
        png_write_row(png, pixels + (gsize)y * card.width * samples);

    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
    return scratch_path(name);
}

static void write_card_tiff(const char *name, CardPicture card, guint8 *rgb)
{
    TIFF *tiff = TIFFOpen(scratch_write(name, ""), "w");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, card.width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, card.height);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 3);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, card.dpi);
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, card.dpi);
    assert_true(TIFFWriteEncodedStrip(tiff, 0, rgb, (tmsize_t)card.width * card.height * 3) > 0);
    TIFFClose(tiff);
}

const char *write_card_picture(const char *name, CardPicture card)
{
    guint8 *rgb = paint_card(card, 3);
    if (g_str_has_suffix(name, ".tif")) {
        write_card_tiff(name, card, rgb);
    } else if (g_str_has_suffix(name, ".webp")) {
        guint8 *data = NULL;
        gsize size = WebPEncodeLosslessRGB(rgb, card.width, card.height, card.width * 3, &data);
        scratch_write_bytes(name, scratch_keep(data, WebPFree), size);
    } else {
        g_autoptr(GBytes) file =
            pnp_pixels_to_jpeg(&(PnpPixels){card.width, card.height, 3, rgb, NULL}, 95, NULL);
        scratch_write_bytes(name, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    }
    return scratch_path(name);
}

Gallery gallery_new(void)
{
    return (Gallery){scratch_keep(pnp_art_store_new(0), (GDestroyNotify)pnp_art_store_free),
                     {.diags = scratch_keep(pnp_diags_new(), (GDestroyNotify)pnp_diags_free)}};
}

const PnpFonts *scratch_fonts(void)
{
    return pnp_font_library_get_fonts(
        scratch_keep(pnp_font_library_new(), (GDestroyNotify)pnp_font_library_free));
}

PnpList *scratch_list(void)
{
    return scratch_keep(pnp_list_new(), (GDestroyNotify)pnp_list_unref);
}

PnpList *gallery_draw(Gallery gallery, const char *path, PnpRect rect)
{
    const PnpArt *art = pnp_art_load(gallery.store, path, gallery.place);
    if (art == NULL)
        fail_msg("%s", ((PnpDiag *)pnp_diags_list(gallery.place.diags)->pdata[0])->message);

    PnpList *list = scratch_list();
    pnp_art_draw(art, list, rect, PNP_BLACK, FALSE);
    return list;
}
