/* Pictures keep their pixels on each of the quick ways into a file, and damage is found on all of them. */
#include "art/bitmap/png_write.h"
#include "base/deflate.h"
#include "base/huffman.h"
#include "base/signatures.h"
#include "render/separator.h"
#include "support/decks.h"
#include "support/paintings.h"
#include "support/pictures.h"

#include <lcms2.h>
#include <string.h>
#include <zlib.h>

#define ONE_PICTURE "cards: [A]\nsheet: {marks: none}\nfront: [{image: a.png, check: no}]\n"

static const int filters[] = {PNG_FILTER_NONE, PNG_FILTER_SUB,   PNG_FILTER_UP,
                              PNG_FILTER_AVG,  PNG_FILTER_PAETH, PNG_ALL_FILTERS};

static gsize size_of(const char *name)
{
    gsize size = 0;
    scratch_read(name, &size);
    return size;
}

static gboolean holds(const char *name, GBytes *part)
{
    PnpBytes file = {0};
    file.data = scratch_read(name, &file.length);
    return pnp_bytes_contain(file, (PnpBytes){g_bytes_get_data(part, NULL), g_bytes_get_size(part)});
}

static void assert_unpacks_to(GBytes *packed, const guint8 *data, gsize size)
{
    g_autofree guint8 *unpacked = g_malloc(size + 1);
    uLongf length = size + 1;
    uLong used = g_bytes_get_size(packed);
    assert_int_equal(uncompress2(unpacked, &length, g_bytes_get_data(packed, NULL), &used), Z_OK);
    assert_int_equal(used, g_bytes_get_size(packed));
    assert_int_equal(length, size);
    assert_true(memcmp(unpacked, data, size) == 0);
}

/* Runs of zeros of any length, between noise of any spread, and bytes that grow ever rarer. */
static void fill_stretches(guint8 *data, gsize size, GRand *random)
{
    for (gsize at = 0; at < size;) {
        int length = g_rand_int_range(random, 1, 4 << g_rand_int_range(random, 0, 16));
        int spread = g_rand_int_range(random, -4, 10);
        for (; length > 0 && at < size; length--, at++)
            data[at] = spread == 9 ? g_bit_nth_lsf(g_rand_int(random), -1)
                                   : g_rand_int_range(random, 0, 1 << MAX(spread, 0));
    }
}

static void test_zlib_unpacks_what_our_huffman_codes_pack(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int round = 0; round < 700; round++) {
        gsize size = round < 680 ? round : g_rand_int_range(random, 0, 3) * (256 << 10) + round % 4 * 9;
        g_autofree guint8 *data = g_malloc0(size + 1);
        if (round % 2 == 0 || round >= 680)
            fill_stretches(data, size, random);

        g_autoptr(GBytes) packed = pnp_huffman_pack(data, size);
        assert_unpacks_to(packed, data, size);
    }
}

static void test_bytes_that_the_sample_missed_have_codes_and_room(void **state G_GNUC_UNUSED)
{
    enum { SIZE = 600 << 10 };
    g_autofree guint8 *data = g_malloc(SIZE);
    for (int i = 0; i < SIZE; i++)
        data[i] = i % 1024 < 128 ? g_bit_nth_lsf(i / 1024 * 128 + i % 1024 + 1, -1) : 128 + i % 127;

    g_autoptr(GBytes) packed = pnp_huffman_pack(data, SIZE);
    assert_unpacks_to(packed, data, SIZE);
    assert_true(g_bytes_get_size(packed) > SIZE);
}

static void test_repeats_are_searched_for_where_there_are_some(void **state G_GNUC_UNUSED)
{
    enum { SIZE = 1 << 20, PERIOD = 2250 };
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    g_autofree guint8 *data = g_malloc(SIZE);
    for (int i = 0; i < SIZE; i++)
        data[i] = g_rand_int_range(random, 0, 16);
    g_autoptr(GBytes) grain = pnp_deflate_picture(data, SIZE, PNP_DEFLATE_QUICK, G_MAXSIZE);
    assert_in_range(g_bytes_get_size(grain), SIZE / 2, SIZE * 0.52);

    for (int i = PERIOD; i < SIZE; i++)
        data[i] = data[i - PERIOD];
    g_autoptr(GBytes) copies = pnp_deflate_picture(data, SIZE, PNP_DEFLATE_QUICK, G_MAXSIZE);
    assert_unpacks_to(copies, data, SIZE);
    assert_true(g_bytes_get_size(copies) < SIZE / 20);
}

static void assert_pixels_are(const PnpPixels *pixels, const guint8 *rgba)
{
    gsize channels = pixels->channels;
    int wrong = 0;
    for (gsize i = 0; i < (gsize)pixels->width * pixels->height; i++) {
        wrong += memcmp(pixels->color + i * channels, rgba + 4 * i, channels) != 0;
        wrong += (pixels->alpha != NULL ? pixels->alpha[i] : 255) != rgba[4 * i + 3];
    }
    assert_int_equal(wrong, 0);
}

static void test_our_filters_agree_with_libpng(void **state G_GNUC_UNUSED)
{
    static const int types[] = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB,
                                PNG_COLOR_TYPE_RGBA};
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (guint32 round = 0; round < 240; round++) {
        Painting painting = {
            g_rand_int_range(random, 1, 90),   g_rand_int_range(random, 1, 12), types[round % 4],
            .filters = filters[round / 4 % 6], .clear = round / 24 % 2 != 0,    .seed = round};
        const char *path = write_painting("a.png", painting);
        g_autoptr(GBytes) file = pnp_picture_file_read(path, NULL);
        PnpImage image;
        g_auto(PnpPixels) pixels = {0};
        assert_true(pnp_image_open(&image, path, file, NULL));
        assert_true(pnp_image_decode(&image, image.width, image.height, &pixels, NULL));
        assert_pixels_are(&pixels, png_read_rgba("a.png"));

        g_autoptr(GBytes) again = pnp_png_from_pixels(&pixels);
        scratch_write_bytes("b.png", g_bytes_get_data(again, NULL), g_bytes_get_size(again));
        assert_memory_equal(png_read_rgba("b.png"), png_read_rgba("a.png"),
                            (gsize)4 * image.width * image.height);
    }
}

static void test_paeths_filter_is_undone_for_any_neighbours(void **state G_GNUC_UNUSED)
{
    enum { SIDE = 1024 };
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    g_auto(PnpPixels) noise = pnp_pixels_alloc(SIDE, SIDE, 1, FALSE);
    for (int i = 0; i < SIDE * SIDE; i++)
        noise.color[i] = g_rand_int(random) % (2U << i / SIDE / 128); /* from many ties to the whole range */

    g_auto(PnpPixels) copy = {SIDE, SIDE, 1, g_memdup2(noise.color, (gsize)SIDE * SIDE), NULL};
    g_autoptr(GBytes) file = pnp_png_from_pixels(&copy);
    const char *path = scratch_write_bytes("a.png", g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    assert_pixels_are(&noise, png_read_rgba("a.png"));

    PnpImage image;
    g_auto(PnpPixels) ours = {0};
    assert_true(pnp_image_open(&image, path, file, NULL) &&
                pnp_image_decode(&image, SIDE, SIDE, &ours, NULL));
    assert_pixels_are(&ours, png_read_rgba("a.png"));
}

static void test_one_clear_pixel_is_noticed_under_each_filter(void **state G_GNUC_UNUSED)
{
    enum { SIDE = 3, STRIDE = 1 + 4 * SIDE };
    for (gsize filter = 0; filter < G_N_ELEMENTS(filters); filter++) {
        write_painting("a.png", (Painting){SIDE, SIDE, PNG_COLOR_TYPE_RGBA, .filters = filters[filter]});
        GBytes *packed = png_read_packed("a.png");
        guint8 bytes[SIDE * STRIDE];
        uLongf size = sizeof bytes;
        assert_int_equal(uncompress(bytes, &size, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed)),
                         Z_OK);

        const PnpRows rows = {bytes, SIDE, SIDE, 4};
        assert_true(pnp_rows_are_opaque(&rows));
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            bytes[pixel / SIDE * STRIDE + pixel % SIDE * 4 + 4]--;
            assert_false(pnp_rows_are_opaque(&rows));
            bytes[pixel / SIDE * STRIDE + pixel % SIDE * 4 + 4]++;
        }
    }
}

/* Poppler unpacks the colours and the mask, as pictures of their own. */
static void assert_pdf_holds(Painting painting)
{
    assert_int_equal(run_shell("rm -f got-*; qpdf --check out.pdf && pdfimages -png out.pdf got").status, 0);
    assert_int_equal(scratch_exists("got-001.png"), painting.clear);

    const guint8 *given = png_read_rgba("a.png"), *colors = png_read_rgba("got-000.png");
    const guint8 *mask = painting.clear ? png_read_rgba("got-001.png") : NULL;
    int wrong = 0;
    for (gsize i = 0; i < (gsize)4 * painting.width * painting.height; i += 4)
        wrong += memcmp(given + i, colors + i, 3) != 0 || given[i + 3] != (mask != NULL ? mask[i] : 255);
    assert_int_equal(wrong, 0);
}

static void extract_from_svg(void)
{
    const char *svg = scratch_read("out.svg", NULL), *mark = "data:image/png;base64,";
    assert_int_equal(count_occurrences(svg, mark), 1);
    const char *start = strstr(svg, mark) + strlen(mark);

    gsize size = 0;
    g_autofree char *letters = g_strndup(start, strcspn(start, "\""));
    g_autofree guint8 *file = g_base64_decode(letters, &size);
    scratch_write_bytes("got.png", file, size);
}

static void test_each_kind_of_png_reaches_pdf_and_svg_exactly(void **state G_GNUC_UNUSED)
{
    static const int kinds[][2] = {{PNG_COLOR_TYPE_RGB, 8},    {PNG_COLOR_TYPE_RGBA, 8},
                                   {PNG_COLOR_TYPE_GA, 8},     {PNG_COLOR_TYPE_GRAY, 8},
                                   {PNG_COLOR_TYPE_GRAY, 4},   {PNG_COLOR_TYPE_PALETTE, 8},
                                   {PNG_COLOR_TYPE_PALETTE, 4}};
    deck_write(ONE_PICTURE);
    for (guint32 i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        Painting painting = {261 + (int)i,        300,      kinds[i / 2][0], kinds[i / 2][1],
                             .clear = i % 2 != 0, .seed = i};
        write_painting("a.png", painting);
        run_ok("build deck.yaml -o out.pdf");
        assert_pdf_holds(painting);
        if (!painting.clear && !(painting.type & PNG_COLOR_MASK_ALPHA))
            assert_true(holds("out.pdf", png_read_packed("a.png")));

        run_ok("build deck.yaml -o out.svg");
        extract_from_svg();
        assert_true(g_bytes_equal(png_read_packed("got.png"), png_read_packed("a.png")));
        assert_memory_equal(png_read_rgba("got.png"), png_read_rgba("a.png"),
                            (gsize)4 * painting.width * painting.height);
    }
}

static void test_an_svg_takes_only_a_pngs_pixels(void **state G_GNUC_UNUSED)
{
    static const char author[] = "Author\0private";
    deck_write(ONE_PICTURE);
    write_painting("a.png", (Painting){300, 400, .type = PNG_COLOR_TYPE_RGB});
    add_png_chunk("a.png", "tEXt", author, sizeof author - 1);
    run_ok("build deck.yaml -o out.svg");

    extract_from_svg();
    g_autoptr(GBytes) text = g_bytes_new_static(author, sizeof author - 1);
    assert_false(holds("got.png", text));
}

static void test_a_misplaced_chunk_does_not_reach_an_svg(void **state G_GNUC_UNUSED)
{
    enum { SIDE = 300 };
    deck_write(ONE_PICTURE);
    write_painting("a.png", (Painting){SIDE, SIDE, PNG_COLOR_TYPE_PALETTE, .clear = TRUE});
    const guint8 *wanted = png_read_rgba("a.png");
    add_png_chunk("a.png", "tRNS", "\0\0\0", 3);
    run_ok("build deck.yaml -o out.svg");

    extract_from_svg();
    assert_memory_equal(png_read_rgba("got.png"), wanted, (gsize)4 * SIDE * SIDE);
}

static void test_a_png_that_was_saved_unpacked_is_packed(void **state G_GNUC_UNUSED)
{
    const Painting painting = {500, 700, PNG_COLOR_TYPE_RGB, .stored = TRUE};
    deck_write(ONE_PICTURE);
    write_painting("a.png", painting);
    run_ok("build deck.yaml -o out.pdf");
    run_ok("build deck.yaml -o out.svg");

    assert_pdf_holds(painting);
    assert_true(size_of("out.pdf") < size_of("a.png") * 2 / 3);
    assert_true(size_of("out.svg") < size_of("a.png"));
}

static void test_a_home_pdf_is_about_as_large_as_its_art(void **state G_GNUC_UNUSED)
{
    write_paintings("art", 6, 500, 700);
    run_ok("build art -o out.pdf");

    gsize art = 0;
    for (int number = 1; number <= 6; number++)
        art += size_of(format("art/%d.png", number));
    assert_true(size_of("out.pdf") < 1.25 * (double)art);
    assert_lacks(run_shell("pdfimages -list out.pdf").out, "smask");
}

static void test_a_single_face_passes_its_painting_too(void **state G_GNUC_UNUSED)
{
    deck_write("cards: [A]\nfront: [{image: a.png, box: bleed}, {text: Owl, box: safe, check: no}]\n");
    write_painting("a.png", (Painting){500, 700, .type = PNG_COLOR_TYPE_RGB});
    for (int round = 0; round < 2; round++) /* the second replaces the first's file */
        run_ok("export deck.yaml --for cards --format pdf -o out");

    const char *face = run_shell("printf %%s out/*.pdf").out;
    assert_true(holds(face, png_read_packed("a.png")));
    assert_near(pdf_page_size(face, 1).width, 63.5, 0.01);
    assert_contains(pdf_text(face, 1), "Owl");
    assert_int_equal(pnp_signature_read(scratch_path(face)).purpose, PNP_PURPOSE_UNSTATED);
}

static void assert_damage_is_found(void)
{
    static const char *const commands[] = {"build deck.yaml -o out/a.pdf", "build deck.yaml -o out/a.svg",
                                           "build deck.yaml -o out/a.png --dpi 20",
                                           "export deck.yaml --for press -o out"};
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        Run run = run_pnpgen("%s", commands[i]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "a.png': the PNG data is damaged");
        assert_false(scratch_exists("out"));
    }
}

static void pack_rows(const guint8 *rows, gsize size)
{
    g_autoptr(GBytes) packed = pnp_deflate(rows, size, PNP_DEFLATE_QUICK);
    png_replace_packed("a.png", g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
}

static void test_damage_behind_right_checksums_is_found(void **state G_GNUC_UNUSED)
{
    enum { SIDE = 300 };
    deck_write(ONE_PICTURE);
    for (int samples = 3; samples <= 4; samples++) {
        write_painting(
            "a.png", (Painting){SIDE, SIDE, .type = samples == 3 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA});
        GBytes *packed = png_read_packed("a.png");
        png_replace_packed("a.png", g_bytes_get_data(packed, NULL), g_bytes_get_size(packed) / 2);
        assert_damage_is_found();

        gsize stride = 1 + (gsize)SIDE * samples;
        guint8 *rows = scratch_keep(g_malloc0(stride * SIDE), g_free);
        pack_rows(rows, stride * (SIDE - 1));
        assert_damage_is_found();

        rows[stride * (SIDE - 1)] = PNP_FILTER_PAETH + 1;
        pack_rows(rows, stride * SIDE);
        assert_damage_is_found();
    }
}

static void test_what_libpng_forgives_is_packed_anew(void **state G_GNUC_UNUSED)
{
    const Painting painting = {300, 300, .type = PNG_COLOR_TYPE_RGB};
    deck_write(ONE_PICTURE);
    write_painting("a.png", painting);
    GBytes *packed = png_read_packed("a.png");
    g_autoptr(GString) padded =
        g_string_new_len(g_bytes_get_data(packed, NULL), (gssize)g_bytes_get_size(packed));
    g_string_append(padded, "rubbish");
    png_replace_packed("a.png", padded->str, padded->len);

    run_ok("build deck.yaml -o out.pdf");
    assert_false(holds("out.pdf", packed));
    assert_pdf_holds(painting);
}

static void test_a_picture_too_large_to_hold_is_tested_row_by_row(void **state G_GNUC_UNUSED)
{
    enum { SIDE = 8200, STRIDE = SIDE + 1 };
    g_autofree guint8 *rows = g_malloc0((gsize)STRIDE * (SIDE + 1));
    for (int fault = 0; fault < 4; fault++) {
        int height = SIDE + (fault == 1) - (fault == 2);
        rows[(gsize)STRIDE * (SIDE - 1)] = fault == 3 ? PNP_FILTER_PAETH + 1 : PNP_FILTER_NONE;
        g_auto(PnpPngData) png = {SIDE, SIDE, 8, 1, .packed = pnp_huffman_pack(rows, (gsize)STRIDE * height)};
        assert_null(pnp_png_data_unpack(&png));
        assert_int_equal(pnp_png_data_test(&png), fault == 0);
    }
}

static void test_pixels_get_the_inks_that_lcms_gives(void **state G_GNUC_UNUSED)
{
    enum { COUNT = 100001 };
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    g_autofree guint8 *rgb = g_malloc((gsize)3 * COUNT), *ours = g_malloc((gsize)4 * COUNT),
                      *theirs = g_malloc((gsize)4 * COUNT);
    for (int i = 0; i < 3 * COUNT; i++)
        rgb[i] = i < 3 * 256 ? 255 - i / 3 : g_rand_int_range(random, 0, 256);

    g_autoptr(PnpLoader) loader = pnp_loader_new();
    const char *path = project_path("templates/profiles/ISOcoated_v2_300_bas.icc");
    g_autoptr(PnpSeparator) separator = pnp_separator_new(loader, path, 400, (PnpPlace){0});
    pnp_separator_convert_pixels(separator, rgb, ours, COUNT);

    cmsHPROFILE screen = cmsCreate_sRGBProfile(), press = cmsOpenProfileFromFile(path, "r");
    cmsHTRANSFORM transform =
        cmsCreateTransform(screen, TYPE_RGB_8, press, TYPE_CMYK_8, INTENT_RELATIVE_COLORIMETRIC,
                           cmsFLAGS_BLACKPOINTCOMPENSATION);
    cmsDoTransform(transform, rgb, theirs, COUNT);
    cmsDeleteTransform(transform);
    cmsCloseProfile(press);
    cmsCloseProfile(screen);

    int most = 0, differing = 0;
    for (int i = 0; i < 4 * COUNT; i++) {
        most = MAX(most, ABS(ours[i] - theirs[i]));
        differing += ours[i] != theirs[i];
    }
    assert_memory_equal(ours, "\0\0\0\0", 4);
    assert_in_range(most, 0, 1);
    assert_in_range(differing, 0, 4 * COUNT / 100);
}

static void test_a_contact_sheet_holds_pictures_at_the_size_it_shows(void **state G_GNUC_UNUSED)
{
    write_painting("a.png", (Painting){1500, 2100, .type = PNG_COLOR_TYPE_RGB});
    deck_write("cards: {each: {n: 1..30}}\nfront: [{image: a.png}]\n");
    const char *list_ppi = "pdfimages -list out.pdf | awk 'NR == 3 {print $13}'";

    run_ok("build deck.yaml --contact-sheet -o out.pdf");
    assert_near(g_ascii_strtod(run_shell("%s", list_ppi).out, NULL), 300, 2);
    run_ok("build deck.yaml --contact-sheet -o out.svg");
    assert_true(size_of("out.svg") < size_of("a.png") / 4);
    run_ok("build deck.yaml --contact-sheet --max-dpi 450 -o out.pdf");
    assert_near(g_ascii_strtod(run_shell("%s", list_ppi).out, NULL), 450, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_zlib_unpacks_what_our_huffman_codes_pack),
        scratch_test(test_bytes_that_the_sample_missed_have_codes_and_room),
        scratch_test(test_repeats_are_searched_for_where_there_are_some),
        scratch_test(test_our_filters_agree_with_libpng),
        scratch_test(test_paeths_filter_is_undone_for_any_neighbours),
        scratch_test(test_one_clear_pixel_is_noticed_under_each_filter),
        scratch_test(test_each_kind_of_png_reaches_pdf_and_svg_exactly),
        scratch_test(test_an_svg_takes_only_a_pngs_pixels),
        scratch_test(test_a_misplaced_chunk_does_not_reach_an_svg),
        scratch_test(test_a_png_that_was_saved_unpacked_is_packed),
        scratch_test(test_a_home_pdf_is_about_as_large_as_its_art),
        scratch_test(test_a_single_face_passes_its_painting_too),
        scratch_test(test_damage_behind_right_checksums_is_found),
        scratch_test(test_what_libpng_forgives_is_packed_anew),
        scratch_test(test_a_picture_too_large_to_hold_is_tested_row_by_row),
        scratch_test(test_pixels_get_the_inks_that_lcms_gives),
        scratch_test(test_a_contact_sheet_holds_pictures_at_the_size_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
