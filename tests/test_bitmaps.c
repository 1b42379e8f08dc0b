/* WebP and TIFF, the ways in which files state their colours and pixels, and what they hold besides. */
#include "art/bitmap/image.h"
#include "support/paper.h"
#include "support/pictures.h"

#include <png.h>
#include <string.h>
#include <tiffio.h>
#include <webp/encode.h>

#define SIDE 40

static const CardPicture grey = {16, 16, .color = 0x808080};

typedef struct {
    PnpImage image;
    PnpPixels pixels;
} Decoded;

static Decoded decode(const char *name)
{
    Decoded decoded = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = pnp_picture_file_read(scratch_path(name), NULL);
    if (!pnp_image_open_verified(&decoded.image, scratch_path(name), file, &error) ||
        !pnp_image_decode(&decoded.image, decoded.image.width, decoded.image.height, &decoded.pixels, &error))
        fail_msg("%s: %s", name, error->message);

    scratch_keep(decoded.pixels.color, g_free);
    if (decoded.pixels.alpha != NULL)
        scratch_keep(decoded.pixels.alpha, g_free);
    return decoded;
}

static guint32 first_color(const char *name)
{
    const guint8 *rgb = decode(name).pixels.color;
    return (guint32)rgb[0] << 16 | (guint32)rgb[1] << 8 | rgb[2];
}

/* Such as "warning picture-pages: ..."; "" for none. */
static const char *message_of(const char *path)
{
    Gallery gallery = gallery_new();
    pnp_art_load(gallery.store, path, gallery.place);
    g_autoptr(GPtrArray) messages = pnp_diags_list(gallery.place.diags);
    if (messages->len == 0)
        return "";

    const PnpDiag *first = messages->pdata[0];
    return format("%s %s: %s", first->severity == PNP_FLAW ? "flaw" : pnp_severity_name(first->severity),
                  first->code, first->message);
}

typedef struct {
    int photometric, samples, bits, compression;
    gboolean tiled, planes;
    int alpha; /* the meaning of the last sample, where it is one too many */
    const char *mode;
} TiffKind;

static int count_colors(TiffKind kind)
{
    if (kind.photometric == PHOTOMETRIC_SEPARATED)
        return 4;
    return kind.photometric == PHOTOMETRIC_RGB ? 3 : 1;
}

/* Out of 15, which every depth from 4 bits on holds exactly. */
static int level_at(int x, int y, int sample)
{
    return (x / 3 + 5 * (y / 7) + 4 * sample) % 16;
}

static void put_sample(guint8 *row, int index, int bits, int level)
{
    if (bits == 4)
        row[index / 2] |= level << (index % 2 == 0 ? 4 : 0);
    else if (bits == 8)
        row[index] = level * 0x11;
    else if (bits == 16)
        memcpy(row + (gsize)2 * index, &(guint16){level * 0x1111}, 2);
    else
        memcpy(row + (gsize)4 * index, &(float){(float)level / 15}, 4);
}

static void write_block(TIFF *tiff, TiffKind kind, int plane, int left, int top)
{
    int width = kind.tiled ? 16 : SIDE, height = kind.tiled ? 16 : MIN(16, SIDE - top);
    int samples = kind.planes ? 1 : kind.samples;
    gsize stride = (gsize)width * samples * kind.bits / 8;
    g_autofree guint8 *data = g_malloc0(stride * height);

    for (int y = 0; y < height; y++)
        for (int i = 0; i < width * samples; i++)
            put_sample(data + y * stride, i, kind.bits,
                       level_at(left + i / samples, top + y, plane + i % samples));

    if (kind.tiled)
        assert_true(TIFFWriteTile(tiff, data, left, top, 0, plane) > 0);
    else
        assert_true(TIFFWriteEncodedStrip(tiff, TIFFComputeStrip(tiff, top, plane), data, stride * height) >
                    0);
}

static void write_page(TIFF *tiff, TiffKind kind)
{
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, SIDE);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, SIDE);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, kind.photometric);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, kind.samples);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, kind.bits);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, kind.bits == 32 ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, kind.compression != 0 ? kind.compression : COMPRESSION_NONE);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, kind.planes ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
    if (kind.samples > count_colors(kind))
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &(guint16){kind.alpha});

    TIFFSetField(tiff, kind.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, 16);
    if (kind.tiled)
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, 16);

    for (int plane = 0; plane < (kind.planes ? kind.samples : 1); plane++)
        for (int top = 0; top < SIDE; top += 16)
            for (int left = 0; left < SIDE; left += kind.tiled ? 16 : SIDE)
                write_block(tiff, kind, plane, left, top);
    assert_true(TIFFWriteDirectory(tiff));
}

static TIFF *start_tiff(const char *mode)
{
    return TIFFOpen(scratch_write("a.tif", ""), mode != NULL ? mode : "w");
}

static const char *write_tiff(TiffKind kind)
{
    TIFF *tiff = start_tiff(kind.mode);
    write_page(tiff, kind);
    TIFFClose(tiff);
    return scratch_path("a.tif");
}

static void assert_levels(TiffKind kind, PnpPixels pixels)
{
    assert_int_equal(pixels.channels, count_colors(kind));
    assert_int_equal(pixels.alpha != NULL, kind.alpha != EXTRASAMPLE_UNSPECIFIED);

    for (int i = 0; i < SIDE * SIDE; i++) {
        int alpha = level_at(i % SIDE, i / SIDE, pixels.channels) * 17;
        if (pixels.alpha != NULL)
            assert_int_equal(pixels.alpha[i], alpha);

        for (int c = 0; c < pixels.channels; c++) {
            double level = level_at(i % SIDE, i / SIDE, c) * 17;
            if (kind.alpha == EXTRASAMPLE_ASSOCALPHA && alpha > 0)
                level = MIN(level * 255 / alpha, 255);
            if (kind.photometric == PHOTOMETRIC_MINISWHITE)
                level = 255 - level;
            assert_near(pixels.color[i * pixels.channels + c], level, 0.51);
        }
    }
}

static void test_every_layout_of_a_tiff_gives_its_pixels(void **state G_GNUC_UNUSED)
{
    static const TiffKind kinds[] = {
        {PHOTOMETRIC_RGB, 3, 8, .compression = COMPRESSION_LZW},
        {PHOTOMETRIC_RGB, 3, 16, .mode = "wb"},
        {PHOTOMETRIC_RGB, 3, 32, .mode = "w8"},
        {PHOTOMETRIC_RGB, 3, 4, .tiled = TRUE},
        {PHOTOMETRIC_RGB, 4, 8, .planes = TRUE, .alpha = EXTRASAMPLE_UNASSALPHA},
        {PHOTOMETRIC_RGB, 4, 16, .tiled = TRUE, .planes = TRUE, .alpha = EXTRASAMPLE_ASSOCALPHA},
        {PHOTOMETRIC_RGB, 4, 8, .alpha = EXTRASAMPLE_UNSPECIFIED},
        {PHOTOMETRIC_MINISBLACK, 2, 8, .alpha = EXTRASAMPLE_UNASSALPHA},
        {PHOTOMETRIC_MINISWHITE, 1, 4, .compression = COMPRESSION_PACKBITS},
        {PHOTOMETRIC_SEPARATED, 4, 8, .compression = COMPRESSION_ADOBE_DEFLATE},
        {PHOTOMETRIC_SEPARATED, 5, 16, .alpha = EXTRASAMPLE_UNASSALPHA},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        assert_levels(kinds[i], decode(write_tiff(kinds[i])).pixels);
}

static void test_a_tiff_states_its_size_and_which_way_is_up(void **state G_GNUC_UNUSED)
{
    TIFF *tiff = start_tiff(NULL);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, 40.0);
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, 20.0);
    TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, RESUNIT_CENTIMETER);
    TIFFSetField(tiff, TIFFTAG_ORIENTATION, ORIENTATION_RIGHTTOP);
    write_page(tiff, (TiffKind){PHOTOMETRIC_RGB, 3, .bits = 8});
    TIFFClose(tiff);

    Gallery gallery = gallery_new();
    PnpSize size = pnp_art_get_size(pnp_art_load(gallery.store, scratch_path("a.tif"), gallery.place));
    assert_near(size.width / PNP_MM, 20, 0.001);
    assert_near(size.height / PNP_MM, 10, 0.001);
}

static const char *write_two_pages(int second_type)
{
    const TiffKind plain = {PHOTOMETRIC_RGB, 3, .bits = 8};
    TIFF *tiff = start_tiff(NULL);
    write_page(tiff, plain);
    TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, second_type);
    write_page(tiff, plain);
    TIFFClose(tiff);
    return scratch_path("a.tif");
}

static void test_what_is_not_printed_is_named(void **state G_GNUC_UNUSED)
{
    assert_contains(message_of(write_two_pages(FILETYPE_PAGE)), "warning picture-pages");
    assert_string_equal(message_of(write_two_pages(FILETYPE_REDUCEDIMAGE)), "");
    assert_contains(message_of(write_tiff((TiffKind){PHOTOMETRIC_RGB, 4, .bits = 8})),
                    "flaw picture-channels");
    assert_contains(message_of(project_path("tests/fuzz/inputs/bitmap/seed-webp-animated")),
                    "flaw picture-animated");

    add_png_chunk(write_card_png("a.png", grey), "acTL", (guint8[]){0, 0, 0, 3, 0, 0, 0, 0}, 8);
    assert_contains(message_of(scratch_path("a.png")), "an animation of 3 frames");

    const char *path =
        write_quarters_jpeg("a.jpg", 16, 16, jpeg_segment(0xe2, "ICC_PROFILE\0\1\1", 14, "junk", 4));
    assert_contains(message_of(path), "flaw picture-colors");
}

static void test_webp_keeps_colours_and_transparency(void **state G_GNUC_UNUSED)
{
    const guint8 rgba[] = {200, 30, 60, 255, 10, 220, 90, 128};
    guint8 *data = NULL;
    gsize size = WebPEncodeLosslessRGBA(rgba, 2, 1, sizeof rgba, &data);
    scratch_write_bytes("named-wrongly.jpg", scratch_keep(data, WebPFree), size);

    PnpPixels pixels = decode("named-wrongly.jpg").pixels;
    assert_memory_equal(pixels.color, ((guint8[]){200, 30, 60, 10, 220, 90}), 6);
    assert_memory_equal(pixels.alpha, ((guint8[]){255, 128}), 2);
}

static void test_webp_and_tiff_reach_every_format(void **state G_GNUC_UNUSED)
{
    write_card_picture("a.webp", (CardPicture){300, 300, .color = 0xd02020});
    write_card_picture("b.tif", (CardPicture){300, 300, .color = 0x2040d0});
    scratch_write("deck.yaml",
                  "pnpgen: 1\nkind: deck\ncards: [a]\nfront:\n"
                  "  - {image: a.webp, box: [5, 5, 20, 20]}\n  - {image: b.tif, box: [35, 5, 20, 20]}\n");
    run_ok("build deck.yaml --origin 20,20 --pedantic -o out.pdf");
    run_ok("build deck.yaml --origin 20,20 -o out.svg");
    run_ok("build deck.yaml --origin 20,20 --dpi 50 -o out.png");

    const Picture pages[] = {pdf_render("out.pdf", 1, 50), svg_render("out.svg", 50), png_read("out.png")};
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        assert_true(color_near(picture_color(pages[i], 35, 35), 0xd02020, 2));
        assert_true(color_near(picture_color(pages[i], 65, 35), 0x2040d0, 2));
    }
}

static void test_a_picture_may_come_from_memory(void **state G_GNUC_UNUSED)
{
    g_autoptr(GBytes) file = pnp_picture_file_read(write_card_picture("a.webp", grey), NULL);
    run_shell("rm a.webp");

    Gallery gallery = gallery_new();
    PnpList *list = scratch_list();
    pnp_art_draw(pnp_art_load_bytes(gallery.store, file, gallery.place), list, (PnpRect){0, 0, 9, 9},
                 PNP_BLACK, FALSE);

    g_auto(PnpPixels) pixels = {0};
    assert_true(pnp_image_decode(list->first->picture.image, 1, 1, &pixels, NULL));
    assert_int_equal(pixels.color[0], 0x80);
}

static void test_damage_is_found_when_a_picture_is_opened(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"a.webp", "a.tif"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        gsize size = 0;
        write_card_picture(names[i], (CardPicture){200, 200, 300, 0x2040d0, 0xd02020, .border = 33});
        const char *whole = scratch_read(names[i], &size);
        assert_contains(message_of(scratch_write_bytes("short", whole, size / 2)), "cut short");

        char *spoilt = scratch_keep(g_memdup2(whole, size), g_free);
        memset(spoilt + 30, 0xff, 20);
        assert_contains(message_of(scratch_write_bytes("spoilt", spoilt, size)), "damaged");
    }
}

static void test_a_huge_tiff_is_refused_by_its_header(void **state G_GNUC_UNUSED)
{
    TIFF *tiff = start_tiff(NULL);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, 20000);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, 20000);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_LZW);
    TIFFWriteRawStrip(tiff, 0, (guint8[]){1, 2, 3, 4}, 4);
    TIFFClose(tiff);
    assert_contains(message_of(scratch_path("a.tif")), "the limit is 200 megapixels");
}

static void test_other_formats_are_named(void **state G_GNUC_UNUSED)
{
    assert_contains(message_of(scratch_write_bytes("a.png", "GIF89a\1\0\1\0", 10)), "it is a GIF picture");
    assert_contains(message_of(scratch_write("b.png", "%PDF-1.4 <svg")), "it is a PDF");
    assert_contains(message_of(scratch_write("c.jpg", "<!DOCTYPE html><html><svg/></html>")), "a web page");
    assert_contains(message_of(scratch_write("d.tga", "pixels")), "it is a Targa picture");
}

static const char *write_with_numbers(const char *type, const guint32 *numbers, gsize count, CardPicture card)
{
    guint8 body[32];
    for (gsize i = 0; i < count; i++)
        png_save_uint_32(body + 4 * i, numbers[i]);
    add_png_chunk(write_card_png("a.png", card), type, body, 4 * count);
    return "a.png";
}

static void test_gamma_is_applied_unless_it_stands_for_srgb(void **state G_GNUC_UNUSED)
{
    assert_true(
        color_near(first_color(write_with_numbers("gAMA", (guint32[]){100000}, 1, grey)), 0xbcbcbc, 1));
    add_png_chunk("a.png", "sRGB", "", 1);
    assert_int_equal(first_color("a.png"), 0x808080);

    assert_true(
        color_near(first_color(write_with_numbers("gAMA", (guint32[]){55556}, 1, grey)), 0x929292, 1));
    const CardPicture dark = {16, 16, .color = 0x101010};
    assert_int_equal(first_color(write_with_numbers("gAMA", (guint32[]){45455}, 1, dark)), 0x101010);
    assert_int_equal(first_color(write_with_numbers("gAMA", (guint32[]){0}, 1, dark)), 0x101010);
}

/* Display P3's 200, 100, 50 is sRGB's 215, 93, 31. */
static void test_primaries_and_code_points_are_applied(void **state G_GNUC_UNUSED)
{
    static const guint32 p3[] = {31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000}, zeros[8];
    const CardPicture orange = {16, 16, .color = 0xc86432};
    assert_true(color_near(first_color(write_with_numbers("cHRM", p3, 8, orange)), 0xd75d1f, 2));
    assert_int_equal(first_color(write_with_numbers("cHRM", zeros, 8, orange)), 0xc86432);

    add_png_chunk(write_card_png("a.png", orange), "sRGB", "", 1);
    add_png_chunk("a.png", "cICP", (guint8[]){12, 13, 0, 1}, 4);
    assert_true(color_near(first_color("a.png"), 0xd75d1f, 2));

    /* PQ's signal 0.58 is diffuse white. */
    add_png_chunk(write_card_png("b.png", (CardPicture){16, 16, .color = 0x949494}), "cICP",
                  (guint8[]){9, 16, 0, 1}, 4);
    assert_true(color_near(first_color("b.png"), 0xffffff, 2));
    assert_contains(message_of(scratch_path("b.png")), "high dynamic range");
}

/* In 8 bits, linear light has nothing between sRGB's 0 and 13. */
static void test_deep_linear_shadows_keep_their_steps(void **state G_GNUC_UNUSED)
{
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 3, .height = 1, .format = PNG_FORMAT_LINEAR_Y};
    assert_true(
        png_image_write_to_file(&image, scratch_path("a.png"), FALSE, (guint16[]){60, 120, 179}, 0, NULL));
    assert_memory_equal(decode("a.png").pixels.color, ((guint8[]){3, 6, 9}), 3);
}

static void test_a_camera_names_adobe_rgb_without_a_profile(void **state G_GNUC_UNUSED)
{
    static const char exif[] = "II*\0\10\0\0\0"
                               "\1\0\x69\x87\4\0\1\0\0\0\26\0\0\0"
                               "\1\0\5\xa0\4\0\1\0\0\0\44\0\0\0"
                               "\1\0\1\0\2\0\4\0\0\0R03";
    write_quarters_jpeg("a.jpg", 32, 32, jpeg_segment(0xe1, "Exif\0", 6, exif, sizeof exif));
    assert_true(color_near(first_color("a.jpg"), 0xf21919, 4));
}

static void test_pixels_need_not_be_square(void **state G_GNUC_UNUSED)
{
    add_png_chunk(write_card_png("a.png", grey), "pHYs", (guint8[]){0, 0, 0, 2, 0, 0, 0, 1, 0}, 9);
    Gallery gallery = gallery_new();
    PnpSize size = pnp_art_get_size(pnp_art_load(gallery.store, scratch_path("a.png"), gallery.place));
    assert_near(size.height / size.width, 2, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_every_layout_of_a_tiff_gives_its_pixels),
        scratch_test(test_a_tiff_states_its_size_and_which_way_is_up),
        scratch_test(test_what_is_not_printed_is_named),
        scratch_test(test_webp_keeps_colours_and_transparency),
        scratch_test(test_webp_and_tiff_reach_every_format),
        scratch_test(test_a_picture_may_come_from_memory),
        scratch_test(test_damage_is_found_when_a_picture_is_opened),
        scratch_test(test_a_huge_tiff_is_refused_by_its_header),
        scratch_test(test_other_formats_are_named),
        scratch_test(test_gamma_is_applied_unless_it_stands_for_srgb),
        scratch_test(test_primaries_and_code_points_are_applied),
        scratch_test(test_deep_linear_shadows_keep_their_steps),
        scratch_test(test_a_camera_names_adobe_rgb_without_a_profile),
        scratch_test(test_pixels_need_not_be_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
