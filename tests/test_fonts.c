/* Font files of every kind: each prints in its own letters, or a message says what does not. */
#include "support/decks.h"
#include "text/font/convert.h"

#define RED 0xff0000

static Run build_in(const char *font, const char *words, const char *flags)
{
    assert_int_equal(run_shell("cp -r $PROJECT/tests/data/fonts .").status, 0);
    return deck_build(format("cards: [a]\nfront: [{text: '%s', font: %s, size: 10mm, color: red, "
                             "box: [5, 5, 50, 20]}]\n",
                             words, font),
                      flags);
}

/* The test fonts' letters are boxes of 5 mm, 6 mm apart. */
static void assert_boxes(Picture picture, int count)
{
    PnpRect ink = picture_find(picture, RED);
    assert_near(ink.width, 6 * count - 1, 0.3);
    assert_near(ink.height, 5, 0.3);
}

static void test_every_container_and_encoding_prints(void **state G_GNUC_UNUSED)
{
    static const char *const files[] = {"plain.ttf", "plain.woff", "plain.woff2", "cff.otf",      "cff.woff2",
                                        "mac.ttf",   "mac.woff",   "symbol.ttf",  "printable.ttf"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        Run run = build_in(format("fonts/%s", files[i]), "Aé A", "--pedantic");
        if (g_str_has_suffix(files[i], ".woff2") && !PNP_READS_WOFF2) {
            assert_contains(run.err, "this system's FreeType cannot unpack");
            continue;
        }
        assert_string_equal(run.err, "");
        assert_boxes(card_render(1), 4);
    }

    build_in("fonts/shift-jis.ttf", "ああ", "--pedantic");
    assert_boxes(card_render(1), 2);
    assert_contains(pdf_text("out.pdf", 1), "ああ");
}

static void test_converted_fonts_reach_cairo_too(void **state G_GNUC_UNUSED)
{
    static const char *const files[] = {PNP_READS_WOFF2 ? "fonts/plain.woff2" : "fonts/plain.woff",
                                        "fonts/mac.ttf"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        build_in(files[i], "Aé", "");
        run_ok("build deck.yaml --strict -o out.png");
        assert_boxes(png_read("out.png"), 2);
    }
}

static void test_a_letter_typed_with_its_accent_stays_in_the_font(void **state G_GNUC_UNUSED)
{
    assert_lacks(build_in("fonts/plain.ttf", "Ae\u0301", "--pedantic").err, "note:");
    assert_boxes(card_render(1), 2);
}

static void test_what_is_passed_over_is_named(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *font, *words, *code, *message;
        gboolean passes_pedantic;
    } cases[] = {{"fonts/plain.ttf", "AŻł", "mixed-fonts", "'Boxes' lacks 'Ż' (U+017B), 'ł' (U+0142)", FALSE},
                 {"fonts/plain.ttf", "Aö", "mixed-fonts", "'Boxes' lacks 'ö'", FALSE},
                 {"fonts/plain.ttf", "Ab", "blank-glyph", "draws nothing for 'b'", FALSE},
                 {"fonts/plain.ttf", "A Жук", "fallback-font", "lacks 'Ж' (U+0416), 'у'", TRUE},
                 {"fonts/plain.ttf", "A7", "fallback-font", "lacks '7'", TRUE},
                 {"mono", "Żal", "mixed-fonts", "'mono' lacks 'Ż'", FALSE},
                 {"fonts/restricted.ttf", "A", "font-embedding", "forbidding embedding", TRUE},
                 {"fonts/color-unreadable.ttf", "A", "color-font", "colours of its own", FALSE},
                 {"fonts/two.ttc", "A", "font-collection", "the first of 2 fonts", TRUE}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_contains(build_in(cases[i].font, cases[i].words, "--strict").err, cases[i].message);
        Run run = run_pnpgen("check deck.yaml --pedantic --json");
        assert_contains(run.out, cases[i].code);
        assert_int_equal(run.status == 0, cases[i].passes_pedantic);
    }
}

static void test_chosen_fallbacks_and_symbols_are_quiet(void **state G_GNUC_UNUSED)
{
    assert_lacks(build_in("[fonts/plain.ttf, serif]", "AŻł", "--pedantic").err, "note:");
    assert_lacks(build_in("fonts/plain.ttf", "A♠", "--pedantic").err, "note:");
    assert_lacks(build_in("headline", "A Жук", "--pedantic").err, "note:");
}

static void test_unusable_files_are_called_what_they_are(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"fonts/unmapped.ttf", "the font file 'fonts/unmapped.ttf' does not say which characters"},
        {"fonts/no-outlines.ttf", "the font file 'fonts/no-outlines.ttf' holds only bitmaps"},
        {"page.ttf", "cannot read the font file 'page.ttf': it is a web page"},
        {"cut.woff2", PNP_READS_WOFF2 ? "the font file 'cut.woff2': it is damaged" : "it is WOFF2"},
        {"old.pfb", "files of this type cannot be used"},
        {"fonts/", "give a folder a name under 'fonts:'"}};

    scratch_write("page.ttf", "<!DOCTYPE html><html></html>");
    run_shell("cp -r $PROJECT/tests/data/fonts . && head -c 200 fonts/plain.woff2 > cut.woff2");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        deck_write(format("cards: [a]\nfront: [{text: A, font: %s}]\n", cases[i][0]));
        Run run = run_pnpgen("check deck.yaml --strict");
        assert_contains(run.err, cases[i][1]);
        assert_int_not_equal(run.status, 0);
    }
}

static void test_a_folder_is_a_family(void **state G_GNUC_UNUSED)
{
    run_shell("mkdir own none && cp $PROJECT/fonts/PnpgenSerif-* $PROJECT/fonts/OFL.txt own && "
              "cp $PROJECT/fonts/PnpgenSans-Bold.ttf own/PnpgenSerif-CondensedBold.ttf");
    Run run = deck_build(
        "fonts: {Own: own}\ncards: [a]\nfront: [{text: 'a **b** *c*', font: Own, markup: markdown}]\n",
        "--pedantic");
    assert_contains(run.err, "'own/PnpgenSerif-CondensedBold.ttf' is not used");

    const char *embedded = run_shell("pdffonts out.pdf").out;
    assert_contains(embedded, "PnpgenSerif-Bold");
    assert_contains(embedded, "PnpgenSerif-Italic");

    deck_write("fonts: {Own: none}\ncards: [a]\nfront: [{text: a, font: Own}]\n");
    assert_contains(run_pnpgen("check deck.yaml").err, "error: the folder 'none' holds no font files");
}

static void test_a_sign_that_a_text_font_leaves_blank_is_a_warning(void **state G_GNUC_UNUSED)
{
    assert_contains(build_in("fonts/no-signs.ttf", "A +B −C", "").err,
                    "draws nothing for '+' (U+002B), '−' (U+2212)");
    assert_int_not_equal(run_pnpgen("check deck.yaml --strict").status, 0);
    assert_string_equal(build_in("fonts/no-signs.ttf", "A B\u00a0C\u2800D", "--pedantic").err, "");
}

static Picture print_hanzi(const char *font, const char *hanzi)
{
    assert_string_equal(build_in(font, hanzi, "--pedantic").err, "");
    return pdf_render("out.pdf", 1, 100);
}

/* 過 is one code point, which the two regions draw differently; 山 they draw alike. */
static void test_traditional_hanzi_have_a_face_of_their_own(void **state G_GNUC_UNUSED)
{
    Picture simplified = print_hanzi("han", "過");
    assert_true(picture_difference(simplified, print_hanzi("han-traditional", "過")) > 0);
    assert_contains(run_shell("pdffonts out.pdf").out, "PnpgenHanTraditional-Regular");
    assert_true(picture_difference(print_hanzi("han", "山"), print_hanzi("han-traditional", "山")) == 0);
    assert_contains(build_in("han-traditional", "過过", "").err, "'han-traditional' lacks '过'");
}

static void test_traditional_hanzi_stay_upright_amid_italics(void **state G_GNUC_UNUSED)
{
    Picture upright = print_hanzi("[serif, han-traditional]", "過");
    Picture italic = print_hanzi("[serif, han-traditional], italic: yes", "過");
    assert_true(picture_difference(upright, italic) == 0);
}

static void test_the_traditional_face_is_never_taken_unasked(void **state G_GNUC_UNUSED)
{
    scratch_write("fonts.conf", "<fontconfig></fontconfig>\n");
    deck_write("cards: [a]\nfront: [{text: 過}, {text: 過, font: Noto Serif CJK TC, valign: bottom}]\n");
    Run run =
        run_shell("FONTCONFIG_FILE=$PWD/fonts.conf $PNPGEN build deck.yaml -o out.pdf && pdffonts out.pdf");

    assert_contains(run.err, "there is no font 'Noto Serif CJK TC'");
    assert_contains(run.out, "PnpgenHan-Regular");
    assert_lacks(run.out, "Traditional");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_every_container_and_encoding_prints),
        scratch_test(test_converted_fonts_reach_cairo_too),
        scratch_test(test_a_letter_typed_with_its_accent_stays_in_the_font),
        scratch_test(test_what_is_passed_over_is_named),
        scratch_test(test_chosen_fallbacks_and_symbols_are_quiet),
        scratch_test(test_unusable_files_are_called_what_they_are),
        scratch_test(test_a_folder_is_a_family),
        scratch_test(test_a_sign_that_a_text_font_leaves_blank_is_a_warning),
        scratch_test(test_traditional_hanzi_have_a_face_of_their_own),
        scratch_test(test_traditional_hanzi_stay_upright_amid_italics),
        scratch_test(test_the_traditional_face_is_never_taken_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
