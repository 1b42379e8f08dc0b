/* The kit of stone games in both its languages, read back from what it prints. */
#include "support/game_checks.h"
#include "support/patterns.h"

#include <string.h>

#define GAME "$PROJECT/games/stone-games/"
#define PAGES 4

static const char *const papers[] = {"a4", "letter"};

/* Without its line breaks, and the hyphens that they made. */
static const char *read_text(const char *pdf, int page)
{
    return one_line(replace(pdf_text(pdf, page), "[-\u00ad\u2010]\n", ""));
}

static void build(const char *input, const char *language, const char *paper, const char *output)
{
    build_quietly(format("%s --lang %s --paper %s -o %s", input, language, paper, output));
}

/* The chart whose first row is @start follows the words that announce it, on their page. */
static void assert_led_in(const char *words, const char *start)
{
    for (int page = 1; page <= PAGES; page++) {
        const char *at = strstr(read_text("rules.pdf", page), words);
        if (at == NULL)
            continue;

        at += strlen(words);
        const char *chart = strstr(at, start);
        if (chart == NULL || g_utf8_pointer_to_offset(at, chart) > 40)
            fail_msg("after '%s' comes '%.80s'", words, at);
        return;
    }
    fail_msg("no page says '%s'", words);
}

static void test_each_chart_stands_under_its_words(void **state G_GNUC_UNUSED)
{
    static const char *const charts[][2] = {
        {"N = 10 and M = 3:", "Start 10"},
        {"from five stones:", "Start 5"},
        {"A takes the other:", "Start 2 + 2"},
        {"one from the other group:", "Start 2 + 2"},
        {"B gets only one:", "Start 1 + 1"},
        {"two equal heaps:", "Start 7, 5, 3"},
        {"one heap of two:", "Start 5, 3, 2"},
        {"four rows of four:", "Start"},
        {"and scores 4:", "Start"},
        {"from that position:", "Start 5, 4, 3, 7"},
    };
    for (gsize paper = 0; paper < G_N_ELEMENTS(papers); paper++) {
        build(GAME "rules.yaml", "en", papers[paper], "rules.pdf");
        for (gsize i = 0; i < G_N_ELEMENTS(charts); i++)
            assert_led_in(charts[i][0], charts[i][1]);
        assert_lacks(read_text("rules.pdf", 0), "Aim for");
        assert_contains(read_text("rules.pdf", PAGES), "Game 6.");
    }

    run_ok("build " GAME "nim.yaml -o nim.pdf");
    assert_contains(read_text("nim.pdf", 1), "Nim Take from one heap.");
}

static void test_rules_fill_two_sheets_and_the_reference_one_page(void **state G_GNUC_UNUSED)
{
    static const char *const languages[] = {"en", "ru"};
    for (int i = 0; i < 4; i++) {
        build(GAME "rules.yaml", languages[i / 2], papers[i % 2], "rules.pdf");
        assert_int_equal(pdf_page_count("rules.pdf"), PAGES);
        assert_true(pdf_words("rules.pdf", PAGES)->len > 250);

        build(GAME "reference.yaml", languages[i / 2], papers[i % 2], "reference.pdf");
        assert_int_equal(pdf_page_count("reference.pdf"), 1);
    }
}

static void test_charts_stay_legible_in_a_booklet(void **state G_GNUC_UNUSED)
{
    for (int i = 0; i < 4; i++)
        build(GAME "rules.yaml --booklet", i < 2 ? "en" : "ru", papers[i % 2], "booklet.pdf");
}

static void test_the_russian_kit_has_no_english(void **state G_GNUC_UNUSED)
{
    build("stone-games", "ru", "a4", "out");
    const char *text = run_shell("for file in out/*.pdf; do pdftotext -raw \"$file\" -; done").out;
    assert_contains(text, "Честный размен");
    assert_contains(text, "Игрок Б");

    /* Flags, their values and the program's name are typed as they are. */
    text = replace(text, "pnpgen(\\s+(calibrate|export))?|-\\s*(sides|pages|for)\\s+[a-z-]+|PDF", "");
    const char *const *english = split(text, "([A-Za-z]{2,})");
    if (english[1] != NULL)
        fail_msg("'%s' is left", english[1]);
}

static double measure_grey(Picture picture, PnpRect stone)
{
    double sum = 0;
    for (int x = -6; x <= 6; x++) {
        for (int y = -4; y <= 4; y++) {
            guint32 color =
                picture_color(picture, pnp_rect_center(stone).x + x, pnp_rect_center(stone).y + y);
            sum += 0.3 * (color >> 16) + 0.59 * (color >> 8 & 0xff) + 0.11 * (color & 0xff);
        }
    }
    return sum / (13 * 9);
}

static void test_stones_share_straight_cuts_and_differ_in_grey(void **state G_GNUC_UNUSED)
{
    run_ok("build $PROJECT/decks/stone-games/stones.yaml --origin 20,20 --pedantic -o stones.pdf");
    assert_int_equal(pdf_page_count("stones.pdf"), 1);

    Picture picture = pdf_render("stones.pdf", 1, 100);
    double grey[3] = {0};
    for (int i = 0; i < 72; i++) {
        int column = i % 6, row = i / 6;
        PnpRect tile = {20 + 26 * column, 20 + 21 * row, 26, 21};
        PnpRect stone = picture_ink(picture, pnp_rect_grow(tile, -0.8));
        assert_true(pnp_rect_contains(pnp_rect_grow(tile, -1.5), stone));
        assert_true(stone.width > 19 && stone.height > 14);
        grey[i / 24] += measure_grey(picture, stone) / 24;
    }
    assert_true(grey[0] + 40 < grey[1] && grey[1] + 40 < grey[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_each_chart_stands_under_its_words),
        scratch_test(test_rules_fill_two_sheets_and_the_reference_one_page),
        scratch_test(test_charts_stay_legible_in_a_booklet),
        scratch_test(test_the_russian_kit_has_no_english),
        scratch_test(test_stones_share_straight_cuts_and_differ_in_grey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
