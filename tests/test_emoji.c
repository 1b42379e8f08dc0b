/* Colour glyphs: each way of storing them, sequences, the choice of a font, and every format. The fonts are
 * those of tests/data/emoji.py. */
#include "support/agreement.h"
#include "support/decks.h"
#include "support/pdfx.h"

#define RED 0xff0000
#define BLUE 0x3050a0
#define PURPLE 0x800080
#define TEAL 0x008080
#define WHITE 0xffffff

#define COUPLE "👨\u200d👩"
#define KEYCAP "1\ufe0f\u20e3"
#define SEQUENCES "🔥" COUPLE "👍🏽🇩🇪" KEYCAP

/* The system then has the fonts of the folder "system" alone: those that the shell words @names give. */
static void install(const char *names)
{
    scratch_write("fonts.conf", format("<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>\n",
                                       scratch_path("system"), scratch_path("cache")));
    assert_int_equal(
        run_shell("cp $PROJECT/tests/data/emoji/* $PROJECT/tests/data/fonts/color.ttf . && mkdir system && "
                  "for name in %s; do cp $name system; done",
                  names)
            .status,
        0);
    g_setenv("FONTCONFIG_FILE", scratch_path("fonts.conf"), TRUE);
}

/* At a size of 10 mm, an emoji is a square of 8 mm, and the next starts 10 mm on. */
static const char *line(int row, const char *text, const char *keys)
{
    return format("- {text: '%s', size: 10mm, color: teal, box: [5, %d, 51, 13], %s}\n", text, 5 + 14 * row,
                  keys);
}

static guint32 color_at(Picture card, int row, double x)
{
    return picture_color(card, 5 + x, 5 + 14 * row + 6);
}

#define assert_color(card, row, x, rgb) assert_true(color_near(color_at((card), (row), (x)), (rgb), 12))

static void test_each_sort_of_font_prints_sequences_as_one_picture(void **state G_GNUC_UNUSED)
{
    static const char *const fonts[] = {"layers", "paints", "drawings", "sbix", "cbdt"};
    static const guint32 colors[] = {RED, 0xc04080, 0xff8000, 0x00ffff, 0x40a040};
    install("");
    const char *keys = "front:\n";
    for (int i = 0; i < 5; i++)
        keys = format("%s%s", keys, line(i, SEQUENCES, format("font: %s.ttf", fonts[i])));
    Run run = deck_build(keys, "--strict");
    assert_int_equal(run.status, 0);
    assert_lacks(run.err, "no single picture");

    Picture card = card_render(1);
    for (int row = 0; row < 5; row++) {
        for (int i = 0; i < 5; i++)
            assert_color(card, row, 10 * i + 4, colors[i]);

        PnpRect ink = picture_ink(card, (PnpRect){0, 5 + 14 * row, 60, 13});
        assert_near(ink.x, 5, 0.25);
        assert_near(ink.width, 48, 0.3);
        assert_near(ink.y - 14 * row, picture_ink(card, (PnpRect){0, 5, 60, 13}).y, 0.25);
        assert_near(ink.height, 8, 0.3);
    }
    assert_int_equal(count_occurrences(pdf_text("out.pdf", 1), SEQUENCES), 5);
}

static void test_gradients_masks_and_the_text_s_colour_print(void **state G_GNUC_UNUSED)
{
    install("");
    Run run = deck_build(format("front:\n%s%s%s%s%s", line(0, "💧", "font: layers.ttf"),
                                line(1, "💧", "font: drawings.ttf"), line(2, "💧🌈🌙", "font: paints.ttf"),
                                line(3, "AbA", "font: color.ttf, check: no"),
                                line(4, "🔥", "font: layers.ttf, opacity: 50%")),
                         "--strict");
    assert_lacks(run.err, "colours of its own");

    Picture card = card_render(1);
    for (int row = 0; row < 3; row++) {
        assert_color(card, row, 2, TEAL);
        assert_color(card, row, 6, RED);
    }
    assert_color(card, 2, 10.5, RED);
    assert_color(card, 2, 14, 0x982850);
    assert_color(card, 2, 17.5, BLUE);
    assert_color(card, 2, 22, WHITE);
    assert_color(card, 2, 26, BLUE);
    assert_color(card, 3, 2, RED);
    assert_color(card, 4, 4, 0xff8080);
}

static void test_selectors_and_named_fonts_decide_the_look(void **state G_GNUC_UNUSED)
{
    install("layers.ttf");
    Run run = deck_build(format("front:\n%s%s%s%s%s", line(0, "♥⭐", "font: sans"),
                                line(1, "♥\ufe0f🔥", "font: sans"), line(2, "♥⭐", "font: [sans, paints.ttf]"),
                                line(3, "♥\ufe0e1 1", "font: Squares, weight: bold"),
                                line(4, COUPLE "🔥", "letter-spacing: 1mm")),
                         "--pedantic");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "come from this system's 'Squares'");
    assert_lacks(run.err, "imitated");

    Picture card = card_render(1);
    assert_color(card, 0, 3, TEAL);
    assert_color(card, 1, 4, PURPLE);
    assert_color(card, 1, 14, RED);
    assert_color(card, 2, 4, PURPLE);
    assert_color(card, 2, 14, 0xffff80);
    assert_color(card, 3, 3, TEAL);
    assert_color(card, 4, 4, 0xc04080);
    assert_color(card, 4, 18.5, RED);

    /* Neither the star of the first line nor the digits are the colour font's. */
    assert_near(picture_find(card, 0xffff80).height, 8, 0.3);
    assert_true(picture_ink(card, (PnpRect){0, 47, 60, 13}).width < 24);
}

static void test_what_lacks_its_colours_is_named(void **state G_GNUC_UNUSED)
{
    install("");
    Run run =
        deck_build(format("front:\n%s%s%s%s%s", line(0, "♥\ufe0f🔥", "font: sans"),
                          line(1, "👩\u200d👨🔥\ufe0e", "font: layers.ttf"), line(2, "🌀", "font: cbdt.ttf"),
                          line(3, "🌀", "font: paints.ttf"), line(4, "🐍", "font: paints.ttf")),
                   "--strict");
    assert_int_not_equal(run.status, 0);
    assert_contains(run.err, "no font has '♥\ufe0f' in colour");
    assert_contains(run.err, "no font has '🔥' (U+1F525), so a box is printed");
    assert_contains(run.err, "has no single picture for '👩\u200d👨'");
    assert_contains(run.err, "but only a colour font has that");
    assert_contains(run.err, "'🌀' of the font 'Squares' cannot be printed whole: its bitmap is damaged");
    assert_contains(run.err, "a gradient that sweeps round a point is printed in one colour");
    assert_contains(run.err,
                    "'🐍' of the font 'Squares' cannot be printed whole: its drawing is too intricate");

    run_ok("build deck.yaml -o out.pdf --paper 80x110mm --orientation portrait --grid 1x1 --origin 10,10");
    Picture card = card_render(1);
    for (int row = 0; row < 5; row++)
        assert_true(picture_ink(card, (PnpRect){1, 5 + 14 * row, 58, 13}).height > 5);
}

#define MIXED "Pay 🔥 and " COUPLE ", then " KEYCAP " more"

static void test_every_format_shows_them_and_each_pdf_keeps_the_text(void **state G_GNUC_UNUSED)
{
    install("");
    Picture face = assert_back_ends_agree("{shape: rect, fill: '#ddeeff', box: [0, 0, 40, 20]}, "
                                          "{text: '" MIXED "', font: cbdt.ttf, size: 7, box: [3, 3, 35, 6]}, "
                                          "{text: 💧🌈🌙, font: paints.ttf, size: 10mm, box: [4, 14, 33, 13]}");
    assert_near(picture_find(face, BLUE).height, 8, 0.4);

    const char *files =
        run_shell("for file in */face*.pdf; do gs -q -dPDFSTOPONWARNING -sDEVICE=nullpage -o - \"$file\" && "
                  "qpdf --check \"$file\" > /dev/null && pdftotext \"$file\" -; done 2>&1")
            .out;
    assert_int_equal(count_occurrences(files, MIXED), 4);
    assert_int_equal(count_occurrences(files, "💧🌈🌙"), 4);
}

static void test_a_bitmap_is_stored_once_and_suits_a_press(void **state G_GNUC_UNUSED)
{
    install("");
    deck_write("cards: [a, b, c]\nfront: [{text: '{{name}} 🔥🔥', font: cbdt.ttf}, "
               "{text: 🔥, font: cbdt.ttf, size: 14, weight: bold, valign: bottom}]\n");
    run_ok("build deck.yaml --pedantic -o out.pdf");
    assert_string_equal(run_shell("pdfimages -list out.pdf | awk '$3 == \"image\" {n++; ids[$11]} "
                                  "END {for (id in ids) kinds++; print n, kinds}'")
                            .out,
                        "9 1\n");

    run_shell("mv deck.yaml fire.yaml");
    run_ok("export fire.yaml --for press --standard x-1a -o shop");
    assert_pdfx("shop/fire.pdf", PDFX_1A);
}

static void test_preflight_reports_only_real_flaws(void **state G_GNUC_UNUSED)
{
    install("");
    Run run = deck_build("front:\n"
                         "- {text: '⭐ 🔥', font: layers.ttf, size: 9, box: [5, 5, 50, 8]}\n"
                         "- {text: '⭐ 🔥', font: cbdt.ttf, size: 20, box: [5, 15, 50, 12], color: white}\n"
                         "- {text: 🔥, font: layers.ttf, size: 12mm, box: [5, 30, 20, 16]}\n"
                         "- {text: '7', size: 6mm, box: [8, 34, 10, 8]}\n",
                         "--pedantic");
    assert_string_equal(run.err, "");

    run = deck_build(format("front:\n%s%s- {text: 🔥, font: cbdt.ttf, size: 60, box: [5, 40, 40, 30]}\n"
                            "- {shape: rect, fill: black, box: [4, 4, 20, 14]}\n"
                            "- {text: 🔥, font: layers.ttf, size: 10mm, box: [55, 20, 20, 13]}\n",
                            line(0, "🔥", "font: layers.ttf"),
                            "- {text: 🔥, font: sbix.ttf, size: 40, box: [5, 20, 40, 19]}\n"),
                     "");
    assert_contains(run.err, "covers an icon in the text");
    assert_contains(run.err, "the cut takes away icons of this text");
    assert_true(g_regex_match_simple("flaw: .*an emoji of the font 'Squares' .* 90 dpi", run.err, 0, 0));
    assert_true(g_regex_match_simple("warning: .*an emoji of the font 'Squares' .* 60 dpi", run.err, 0, 0));
}

static void test_low_ink_pales_only_large_emoji(void **state G_GNUC_UNUSED)
{
    install("");
    deck_build(format("front:\n%s%s- {text: 🔥, font: layers.ttf, size: 30mm, box: [5, 35, 40, 40]}\n",
                      line(0, "🔥", "font: layers.ttf"), line(1, "🔥", "font: cbdt.ttf")),
               "--ink low");
    Picture card = card_render(1);
    assert_color(card, 0, 4, RED);
    assert_color(card, 1, 4, RED);
    assert_color(card, 3, 12, 0xffcccc);
}

static void test_a_record_sees_other_pictures(void **state G_GNUC_UNUSED)
{
    install("");
    deck_write("cards: [a]\nfront: [{text: 🔥, font: layers.ttf}]\n");
    run_ok("build deck.yaml --record r.json");
    assert_contains(run_ok("build deck.yaml --since r.json").out, "Nothing has changed");

    run_shell("cp repainted.ttf layers.ttf");
    run_ok("build deck.yaml --since r.json -o out.pdf");
    assert_false(pnp_rect_is_none(picture_find(pdf_render("out.pdf", 1, 100), 0xff4000)));
}

static void test_a_board_shows_them(void **state G_GNUC_UNUSED)
{
    install("layers.ttf");
    scratch_write("board.yaml",
                  "pnpgen: 1\nkind: board\ngrid: {type: square, columns: 2, rows: 2, cell: 30}\n"
                  "draw: [{text: 🔥, size: 20mm, box: [5, 5, 30, 30]}]\n");
    run_ok("build board.yaml --pedantic -o out.pdf");
    assert_near(picture_find(pdf_render("out.pdf", 1, 100), RED).width, 16, 0.4);
    assert_contains(pdf_text("out.pdf", 1), "🔥");
}

static void test_the_system_s_noto_serves_a_rulebook(void **state G_GNUC_UNUSED)
{
    g_unsetenv("FONTCONFIG_FILE");
    scratch_write("rules.md",
                  "# Fire 🔥\n\nA family 👨\u200d👩\u200d👧 pays **" KEYCAP " 👍🏽** in 🇩🇪.\n");
    Run run = run_ok("build rules.md --pedantic -o out.pdf");
    assert_contains(run.err, "Noto Color Emoji");
    assert_contains(pdf_text("out.pdf", 1), "A family 👨\u200d👩\u200d👧 pays " KEYCAP " 👍🏽 in 🇩🇪.");
    assert_int_equal(count_occurrences(run_shell("pdfimages -list out.pdf").out, " smask "), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_each_sort_of_font_prints_sequences_as_one_picture),
        scratch_test(test_gradients_masks_and_the_text_s_colour_print),
        scratch_test(test_selectors_and_named_fonts_decide_the_look),
        scratch_test(test_what_lacks_its_colours_is_named),
        scratch_test(test_every_format_shows_them_and_each_pdf_keeps_the_text),
        scratch_test(test_a_bitmap_is_stored_once_and_suits_a_press),
        scratch_test(test_preflight_reports_only_real_flaws),
        scratch_test(test_low_ink_pales_only_large_emoji),
        scratch_test(test_a_record_sees_other_pictures),
        scratch_test(test_a_board_shows_them),
        scratch_test(test_the_system_s_noto_serves_a_rulebook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
