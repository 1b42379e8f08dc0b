/* Drawings over which back ends and viewers easily differ: each must look the same in all, and right. */
#include "support/agreement.h"
#include "support/pdfx.h"
#include "support/pictures.h"
#include "support/random_art.h"

#include <stdio.h> /* which jpeglib.h needs */

#include <jpeglib.h>
#include <png.h>

#define WHITE 0xffffff
#define BLACK 0x000000
#define RED 0xb5443c
#define BLUE 0x3c5f9e

#define assert_color(picture, x, y, rgb) assert_true(color_near(picture_color((picture), (x), (y)), (rgb), 8))

static void a_colour_that_starts_at_a_gradients_end_shows(void **state G_GNUC_UNUSED)
{
    scratch_write("ends.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'>"
                              "<linearGradient id='g' x1='0.25' x2='0.75'><stop stop-color='#b5443c'/>"
                              "<stop stop-color='#fff'/><stop offset='1' stop-color='#fff'/>"
                              "<stop offset='1' stop-color='#3c5f9e'/></linearGradient>"
                              "<rect width='40' height='20' fill='url(#g)'/></svg>");
    const Picture face = assert_back_ends_agree(
        "{shape: rect, box: [0, 0, 20, 20],"
        " fill: {gradient: radial, colors: [white, '#b5443c', '#3c5f9e'], stops: [0, 1, 1]}},"
        "{shape: rect, box: [20, 0, 20, 20],"
        " fill: {gradient: radial, colors: [white, none, '#3c5f9e'], stops: [0, 1, 1]}},"
        "{image: ends.svg, box: [0, 20, 40, 20]}");
    assert_color(face, 1, 1, BLUE);
    assert_color(face, 21, 1, BLUE);
    assert_color(face, 2, 30, RED);
    assert_color(face, 38, 30, BLUE);
}

static void faded_strokes_are_whole(void **state G_GNUC_UNUSED)
{
    const Picture face =
        assert_back_ends_agree("{shape: line, from: [5, 5], to: [35, 5], stroke-width: 0.25pt, opacity: 0.8},"
                               "{shape: rect, box: [15, 20, 6, 6], stroke-width: 5, opacity: 0.8}");
    assert_near(picture_ink(face, (PnpRect){0, 0, 40, 10}).width, 30, 0.2);
    assert_near(picture_ink(face, (PnpRect){0, 10, 40, 30}).width, 11, 0.2);
}

static void lines_of_no_length_are_dots(void **state G_GNUC_UNUSED)
{
    const Picture face = assert_back_ends_agree(
        "{shape: path, path: M5 5 h0 M15 5 Z M25 5 C25 5 25 5 25 5, stroke-width: 4, cap: square},"
        "{shape: path, path: M5 15 h0 M15 15 Z M25 15 C25 15 25 15 25 15, stroke-width: 4, cap: round},"
        "{shape: path, path: M5 25 h0 M15 25 Z, stroke-width: 4},"
        "{shape: line, from: [5, 35], to: [25, 35], dash: [0, 10], stroke-width: 4, cap: square}");

    for (int x = 5; x <= 25; x += 10) {
        assert_color(face, x + 1.8, 6.8, BLACK);
        assert_color(face, x + 1.8, 15, BLACK);
        assert_color(face, x + 1.8, 16.8, WHITE);
        assert_color(face, x, 25, WHITE);
        assert_color(face, x + 1.8, 36.8, BLACK);
    }
}

static void dashes_turn_corners_alike(void **state G_GNUC_UNUSED)
{
    const Picture face =
        assert_back_ends_agree("{shape: rect, box: [3, 3, 14, 12], stroke-width: 2, dash: [5, 2]},"
                               "{shape: rect, box: [23, 3, 15, 10], stroke-width: 2, dash: dotted},"
                               "{shape: rect, box: [3, 23, 10, 10], stroke-width: 2, dash: [5, 5]},"
                               "{shape: rect, box: [23, 23, 10, 10], stroke-width: 4, dash: [0.5, 2.8]}");

    /* The last dash runs through the start, and the dots at corners are round. */
    assert_color(face, 2.2, 2.2, BLACK);
    assert_color(face, 38, 3, BLACK);
    assert_color(face, 38.9, 2.1, WHITE);
    /* A dash that starts at a corner does not turn it; a short one turns it, but is no longer for that. */
    assert_color(face, 13.5, 23.5, BLACK);
    assert_color(face, 13.5, 22.5, WHITE);
    assert_color(face, 22, 22, BLACK);
    assert_color(face, 24.5, 24.5, WHITE);
}

static void dashes_keep_their_length_along_curves(void **state G_GNUC_UNUSED)
{
    /* A circle of 96 mm, so that each quarter starts with a dash. */
    const Picture face = assert_back_ends_agree(
        "{shape: ellipse, at: [20, 20], width: 30.558, height: 30.558, stroke-width: 2, dash: [12, 12]}");
    assert_color(face, 35.2, 20.4, BLACK);
    assert_color(face, 35.2, 19.6, WHITE);
    assert_color(face, 4.8, 19.6, BLACK);
    assert_color(face, 4.8, 20.4, WHITE);
}

static void straight_dashed_lines_stay_whole_for_cutters(void **state G_GNUC_UNUSED)
{
    scratch_write("fold.yaml", "pnpgen: 1\nkind: deck\ncards: [A]\n"
                               "front: [{shape: line, from: [5, 5], to: [55, 5], dash: [6pt, 3pt]}]\n");
    run_ok("export fold.yaml --for press -o shop");
    assert_int_equal(run_shell("qpdf --qdf shop/fold.pdf - | grep -aqF '[6 3 ]0 d'").status, 0);
}

static void a_closed_figure_has_no_caps(void **state G_GNUC_UNUSED)
{
    const Picture face = assert_back_ends_agree("{shape: polygon, points: [[20, 10], [30, 30], [10, 30]], "
                                                "stroke-width: 4, cap: square, join: round}");
    assert_color(face, 21.8, 8.2, WHITE);
}

static void what_has_no_area_leaves_no_hairline(void **state G_GNUC_UNUSED)
{
    scratch_write("flat.yaml",
                  "pnpgen: 1\nkind: deck\ncards: [A]\nfront:\n"
                  "  - {shape: rect, box: [5, 5, 20, 0], fill: black}\n"
                  "  - {shape: rect, box: [5, 10, 0, 9], fill: {gradient: linear, colors: [red, blue]}}\n"
                  "  - {shape: path, path: M5 20 L25 30 M5 35 L25 45 15 40 Z, fill: black}\n"
                  "  - {shape: rect, box: [5, 50, 20, 10], fill: black, clip: {shape: line}}\n"
                  "  - {shape: path, path: M5 65 L25 70 M40 70 h5 v5 h-5 Z, fill: black}\n");
    run_ok("export flat.yaml --for cards --format pdf -o face");
    run_ok("export flat.yaml --for press --bleed 0 -o shop");

    const char *const files[] = {"face/flat--A-front.pdf", "shop/flat.pdf"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        const PnpRect ink = picture_ink(pdf_render(files[i], 1, 150), (PnpRect){0, 0, 63, 88});
        assert_near(ink.x, 40, 0.3);
        assert_near(ink.y, 70, 0.3);
    }
}

static void thick_strokes_have_no_holes(void **state G_GNUC_UNUSED)
{
    const Picture face = assert_back_ends_agree(
        "{shape: ellipse, box: [9, 9, 2, 2], stroke-width: 10},"
        "{text: ':*:', box: [10, 22, 20, 10], size: 14, stroke: '#b5443c', stroke-width: 3}");
    assert_color(face, 12.5, 10, BLACK);
}

static void see_through_letters_are_one_coat(void **state G_GNUC_UNUSED)
{
    const Picture face = assert_back_ends_agree(
        "{text: HHH, box: [3, 0, 35, 20], size: 40, weight: bold, letter-spacing: -11, color: '#00000080'},"
        "{text: HHH, box: [3, 20, 35, 20], size: 30, color: none, stroke: '#00000080', stroke-width: 2}");
    assert_false(pnp_rect_is_none(picture_find(face, 0x808080)));
    assert_true(pnp_rect_is_none(picture_find(face, 0x404040)));
    assert_contains(pdf_text("sheet-pdf/face.pdf", 1), "H");
}

static void pixel_art_stays_crisp(void **state G_GNUC_UNUSED)
{
    write_halves_png("halves.png", PNG_COLOR_TYPE_RGB, 8, FALSE);
    const Picture face = assert_back_ends_agree("{image: halves.png, box: [0, 0, 40, 40], check: no}");
    assert_color(face, 19.7, 20, 0xff0000);
    assert_color(face, 20.3, 20, WHITE);
    assert_color(svg_render("face-svg/face--A-front.svg", 300), 2.54 + 20.4, 20, WHITE);
}

/* Viewers of SVG and PDF cannot read arithmetic coding. */
static void an_arithmetic_jpeg_is_packed_again(void **state G_GNUC_UNUSED)
{
    enum { SIDE = 16 };
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    FILE *file = fopen(scratch_write("grey.jpg", ""), "wb");
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = jpeg.image_height = SIDE;
    jpeg.input_components = 1;
    jpeg.in_color_space = JCS_GRAYSCALE;
    jpeg_set_defaults(&jpeg);
    jpeg.arith_code = TRUE;

    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < SIDE; y++)
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){(JSAMPLE[SIDE]){0}}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    assert_int_equal(fclose(file), 0);

    assert_color(assert_back_ends_agree("{image: grey.jpg, check: no}"), 20, 20, BLACK);
    const char *packed =
        run_shell("pdfimages -j face-pdf/*.pdf x && od -An -tx1 -v x-000.jpg | tr -d '\\n'").out;
    assert_contains(packed, "ff c0");
    assert_lacks(packed, "ff c9");
}

static void write_deck(const char *elements)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    random_art_write(random);
    scratch_write("sample.yaml",
                  format("pnpgen: 1\nkind: deck\nsize: [40, 40]\nbleed: 0\ncards: [A]\ncolors:\n"
                         "  foil: {spot: Foil, as: cmyk(20 25 60 25)}\n"
                         "  gloss: {spot: Gloss, as: cmyk(10 0 0 0), overprint: yes}\n"
                         "front: [%s]\n",
                         elements));
}

static int count_page_groups(const char *arguments, const char *elements)
{
    write_deck(elements);
    run_ok("%s sample.yaml -o out", arguments);
    const Run run = run_shell("qpdf --json out/sample.pdf | tr -d ' \\n'; rm -r out");
    return count_occurrences(run.out,
                             "\"/Group\":{\"/CS\":\"/DeviceRGB\",\"/S\":\"/Transparency\"},\"/MediaBox\"");
}

static void only_home_pages_with_transparency_have_a_group(void **state G_GNUC_UNUSED)
{
    static const char *const sheer[] = {"{shape: rect, fill: '#ff000080'}", "{text: A, color: '#ff000080'}",
                                        "{group: [{shape: rect}, {shape: star}], opacity: 0.5}",
                                        "{shape: rect, fill: {gradient: linear, colors: [red, none]}}",
                                        "{image: art/clear.png}"};
    for (gsize i = 0; i < G_N_ELEMENTS(sheer); i++)
        assert_int_equal(count_page_groups("build", sheer[i]), 1);

    assert_int_equal(count_page_groups("build", "{image: art/opaque.png}, {text: A}"), 0);
    assert_int_equal(count_page_groups("export --for press", sheer[0]), 0);
}

static void export_x1a(const char *elements)
{
    write_deck(elements);
    run_ok("export sample.yaml --for press --standard x-1a -o shop");
    assert_pdfx("shop/sample.pdf", PDFX_1A);
}

static double tint_at(Picture plate, double x, double y)
{
    return 100 - (picture_color(plate, x, y) & 255) / 2.55;
}

static void flattening_keeps_a_spot_plate(void **state G_GNUC_UNUSED)
{
    export_x1a("{shape: rect, fill: foil}, {shape: rect, box: [0, 32, 8, 8], fill: cmyk(0 0 0 100)},"
               "{shape: rect, box: [11, 35, 10, 1], fill: black},"
               "{image: art/clear.png, box: [0, 0, 40, 30]},"
               "{shape: rect, box: [0, 32, 30, 8], fill: cmyk(100 0 0 0), opacity: 0.25}");

    const Picture foil = pdfx_spot_plate("shop/sample.pdf", 1, "Foil", 100);
    assert_near(tint_at(foil, 1, 1), 100, 1);
    assert_near(tint_at(foil, 20, 15), 0, 1);
    assert_near(tint_at(foil, 20, 33), 75, 1);
    assert_near(tint_at(foil, 4, 36), 0, 1);
    /* Fine black overprints it. */
    assert_near(tint_at(foil, 15, 35.5), 75, 1);

    const Inks veil = plates_at(pdfx_separate("shop/sample.pdf", 1, 100), 20, 33);
    assert_near(veil.cyan, 25, 1);
    assert_near(veil.magenta + veil.yellow + veil.black, 0, 1);

    /* On a screen it looks as it does beside the picture. */
    const Picture page = pdf_render("shop/sample.pdf", 1, 100);
    assert_color(page, 2, 1.8, picture_color(page, 35, 35));
}

static void flattening_keeps_tints_of_spot_colours(void **state G_GNUC_UNUSED)
{
    export_x1a("{shape: rect, box: [0, 0, 40, 20], fill: cmyk(0 100 0 0)},"
               "{shape: rect, box: [0, 0, 20, 40], fill: foil, opacity: 0.6},"
               "{shape: rect, box: [10, 0, 30, 40], fill: gloss, opacity: 0.4}");

    assert_near(tint_at(pdfx_spot_plate("shop/sample.pdf", 1, "Foil", 50), 15, 10), 60, 1);
    assert_near(tint_at(pdfx_spot_plate("shop/sample.pdf", 1, "Gloss", 50), 15, 10), 40, 1);
    const Plates plates = pdfx_separate("shop/sample.pdf", 1, 50);
    assert_near(plates_at(plates, 15, 10).magenta, 40, 1);
    assert_near(plates_at(plates, 30, 10).magenta, 100, 1);
}

static void flattening_leaves_no_seam_in_art_that_is_given_in_inks(void **state G_GNUC_UNUSED)
{
    static const char *const grounds[] = {
        "{image: art/grey.jpg, fit: stretch}", "{image: art/inks.jpg, fit: stretch}",
        "{shape: rect, fill: {gradient: linear, angle: 0, colors: [blue, cmyk(0 0 0 100)]}}"};

    for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++) {
        export_x1a(format("%s, {shape: rect, box: [0, 0, 40, 8], fill: '#ffffff01'}", grounds[i]));
        const Plates plates = pdfx_separate("shop/sample.pdf", 1, 50);
        const Inks inside = plates_at(plates, 25, 4), outside = plates_at(plates, 25, 12);
        assert_near(inside.cyan, outside.cyan, 3);
        assert_near(inside.magenta, outside.magenta, 3);
        assert_near(inside.black, outside.black, 3);
    }
}

static void write_code(const char *text, const char *side)
{
    scratch_write("code.yaml", format("pnpgen: 1\nkind: deck\nsize: [150, 150]\ncards: [A]\n"
                                      "front: [{qr: \"%s\", box: [5, 5, %s, %s]}]\n",
                                      text, side, side));
}

static void qr_codes_beyond_ascii_are_read_right(void **state G_GNUC_UNUSED)
{
    static const char *const texts[] = {"Mühle",  "Größe", "café",
                                        "Привет", "六博",  "https://example.org/Mühle"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        write_code(texts[i], "40");
        run_ok("export code.yaml --for cards --dpi 100 --pedantic -o out");
        assert_string_equal(run_shell("zbarimg -q --raw --nodbus out/*.png").out, format("%s\n", texts[i]));
    }
}

static void the_header_of_a_qr_code_fails_no_strict_run(void **state G_GNUC_UNUSED)
{
    /* Its 14 bytes fill the smallest code, which needs 7.25 mm. */
    write_code("Mühle am Bach", "7.5");
    assert_contains(run_ok("check code.yaml --strict --json").out, "small-qr");

    /* 2,331 bytes fill the largest. */
    write_code(format("ü%s", (char *)scratch_keep(g_strnfill(2329, 'x'), g_free)), "140");
    assert_contains(run_ok("check code.yaml --strict --json").out, "qr-encoding");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_colour_that_starts_at_a_gradients_end_shows),
        scratch_test(faded_strokes_are_whole),
        scratch_test(lines_of_no_length_are_dots),
        scratch_test(dashes_turn_corners_alike),
        scratch_test(dashes_keep_their_length_along_curves),
        scratch_test(straight_dashed_lines_stay_whole_for_cutters),
        scratch_test(a_closed_figure_has_no_caps),
        scratch_test(what_has_no_area_leaves_no_hairline),
        scratch_test(thick_strokes_have_no_holes),
        scratch_test(see_through_letters_are_one_coat),
        scratch_test(pixel_art_stays_crisp),
        scratch_test(an_arithmetic_jpeg_is_packed_again),
        scratch_test(only_home_pages_with_transparency_have_a_group),
        scratch_test(flattening_keeps_a_spot_plate),
        scratch_test(flattening_keeps_tints_of_spot_colours),
        scratch_test(flattening_leaves_no_seam_in_art_that_is_given_in_inks),
        scratch_test(qr_codes_beyond_ascii_are_read_right),
        scratch_test(the_header_of_a_qr_code_fails_no_strict_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
