/* The kit of Reverse Numbers, read back from what it prints. */
#include "support/paper.h"
#include "support/patterns.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define GAME "$PROJECT/games/reverse-numbers"
#define DECKS "$PROJECT/decks/reverse-numbers"
#define MOST_LINES 10

static const char *const languages[] = {"en", "ru"};
static const char *const papers[] = {"a4", "letter"};

static void test_the_rules_are_short_and_the_reference_is_a_page(void **state G_GNUC_UNUSED)
{
    for (int i = 0; i < 4; i++) {
        const char *flags = format("--pedantic --lang %s --paper %s", languages[i / 2], papers[i % 2]);
        run_ok("build " GAME "/rules.yaml %s -o rules.pdf", flags);
        int pages = pdf_page_count("rules.pdf");
        assert_in_range(pages, 10, 16);
        assert_true(pdf_words("rules.pdf", pages)->len > 200);

        run_ok("build " GAME "/reference.yaml %s -o reference.pdf", flags);
        assert_int_equal(pdf_page_count("reference.pdf"), 1);
        for (int game = 21; game <= 50; game++)
            pdf_word_box("reference.pdf", 1, format("%d", game));
    }
}

static void test_the_rules_fold_into_a_booklet(void **state G_GNUC_UNUSED)
{
    for (int i = 0; i < 4; i++)
        run_ok("check " GAME "/rules.yaml --booklet --pedantic --lang %s --paper %s", languages[i / 2],
               papers[i % 2]);
}

static void test_a_set_up_is_cited_with_its_page(void **state G_GNUC_UNUSED)
{
    run_ok("build " GAME "/rules.yaml -o rules.pdf");
    const char *text = replace(pdf_text("rules.pdf", 0), "[\\s\u00a0]+", " ");
    const char *const *cited = split(text, "Set-up\\. Stocks \\(\\D+(\\d+)\\)");
    assert_int_equal(g_strv_length((char **)cited), 2 * 6 + 1);
    assert_contains(pdf_text("rules.pdf", (int)strtol(cited[1], NULL, 10)), "Stocks. The board");
}

static void test_the_russian_kit_has_no_english(void **state G_GNUC_UNUSED)
{
    run_ok("build reverse-numbers --lang ru --pedantic -o kit.pdf");
    const char *text = pdf_text("kit.pdf", 0);
    assert_contains(text, "Игра 50. Расселение");

    /* An address, the program, its flags, and the names of papers and formats are the same in Russian. */
    text = replace(text, "numeralgame\\S*|pnpgen(\\s+[a-z]+)?|--[a-z-]+(\\s[a-z-]+)?|PDF|Letter", "");
    const char *const *english = split(text, "([A-Za-z]{2,}|[a-z]\\.)");
    if (english[1] != NULL)
        fail_msg("'%s' is not Russian", english[1]);
}

static void test_each_game_pictures_a_move(void **state G_GNUC_UNUSED)
{
    static const char *const sources[] = {"rules.md", "rules.ru.md"};
    for (int i = 0; i < 2; i++) {
        const char *rules = scratch_read(project_path(format("games/reverse-numbers/%s", sources[i])), NULL);
        for (int game = 21; game <= 50; game++) {
            const char *const *after = split(rules, format("\\{#game-%d\\}", game));
            assert_non_null(after[1]);
            assert_contains(split(after[1], "\n## ")[0], format(".yaml#game-%d)", game));
        }
    }
}

/* A figure, whose cells are found by the coordinates that it prints to their left and below them. */
typedef struct {
    const GArray *words;
    Picture picture;
    double files[MOST_LINES], ranks[MOST_LINES]; /* their centres, from the left and from the top */
    int file_count, rank_count;
} Figure;

static int compare_lengths(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Figure read_figure(int number)
{
    run_ok("build " GAME "/figures/figure-%d.yaml --pedantic -o figure.pdf", number);
    Figure figure = {.words = pdf_words("figure.pdf", 1), .picture = pdf_render("figure.pdf", 1, 400)};
    double height = pdf_page_size("figure.pdf", 1).height;

    for (guint i = 0; i < figure.words->len; i++) {
        PnpPoint center = pnp_rect_center(g_array_index(figure.words, Word, i).box);
        if (center.y > height - 2.5 && figure.file_count < MOST_LINES)
            figure.files[figure.file_count++] = center.x;
        else if (center.x < 2.5 && figure.rank_count < MOST_LINES)
            figure.ranks[figure.rank_count++] = center.y;
    }
    qsort(figure.files, (gsize)figure.file_count, sizeof(double), compare_lengths);
    qsort(figure.ranks, (gsize)figure.rank_count, sizeof(double), compare_lengths);
    return figure;
}

/* 'B' or 'R' where a level line of 0.3 cells meets a deck's colour, or else 0. */
static char find_color(const Figure *figure, PnpPoint center, double up)
{
    double cell = figure->files[1] - figure->files[0];
    for (int step = -15; step <= 15; step++) {
        guint32 rgb = picture_color(figure->picture, center.x + step * cell / 100, center.y - up * cell);
        int warmth = (int)(rgb >> 16) - (int)(rgb & 0xff);
        if (abs(warmth) > 45 && (warmth < 0 || (rgb >> 8 & 0xff) < (rgb & 0xff) + 40))
            return warmth > 0 ? 'R' : 'B';
    }
    return 0;
}

/* A card's number; B or R for a card face up, and b or r for one face down; x for a cross; or a full stop. */
static const char *read_cell(const Figure *figure, PnpPoint center)
{
    for (guint i = 0; i < figure->words->len; i++) {
        const Word *word = &g_array_index(figure->words, Word, i);
        if (pnp_point_distance(pnp_rect_center(word->box), center) < 2)
            return format("%s ", word->text);
    }
    if (color_near(picture_color(figure->picture, center.x, center.y), 0x1b1f24, 10))
        return "x";

    char hatched = find_color(figure, center, 0.25), dotted = find_color(figure, center, 0);
    if (hatched != 0)
        return format("%c", g_ascii_tolower(hatched));
    return dotted != 0 ? format("%c", dotted) : ".";
}

static const char *read_position(int number)
{
    Figure figure = read_figure(number);
    const char *text = "";
    for (int rank = 0; rank < figure.rank_count; rank++) {
        for (int file = 0; file < figure.file_count; file++)
            text =
                format("%s%s", text, read_cell(&figure, (PnpPoint){figure.files[file], figure.ranks[rank]}));
        text = format("%s/", text);
    }
    return text;
}

#define EMPTY_2 "........./........./"

static void test_the_authors_figures_show_their_positions(void **state G_GNUC_UNUSED)
{
    assert_string_equal(read_position(10),
                        "47 17 36 26 r61 64 72 73 /53 52 24 41 21 32 34 15 45 /" EMPTY_2 EMPTY_2
                        "35 25 42 14 31 23 43 51 54 /74 71 63 62 b16 46 27 37 /");
    assert_string_equal(read_position(11), "RRRRrRRRR/RRRR21 RRRR/" EMPTY_2 EMPTY_2 "BBBB31 BBBB/BBBBbBBBB/");
    assert_string_equal(read_position(12), "r...r...r/" EMPTY_2 EMPTY_2 EMPTY_2 "b...b...b/");
    assert_string_equal(read_position(13), "BBBBBBBBBR/B........R/B........R/B........R/B........R/"
                                           "B........R/B........R/B........R/B........R/BRRRRRRRRR/");
    assert_string_equal(read_position(14),
                        "...x...x./........./.x.x.x.../........./.x.24 .x.x./........./.x.x.x.../........./");
    assert_string_equal(read_position(15),
                        ".......r./......b../.....r.../....b..../...r...../..b....../.r......./b......../");
}

static double darkness_at(Picture picture, double x, double y)
{
    guint32 rgb = picture_color(picture, x, y);
    return 1 - (0.299 * (rgb >> 16) + 0.587 * (rgb >> 8 & 0xff) + 0.114 * (rgb & 0xff)) / 255;
}

/* Prints a card, front and back, with its corner at (10, 10). */
static void print_card(const char *deck, int number, const char *ink)
{
    run_ok("build " DECKS "/%s.yaml --only name=%d --ink %s --paper 60x80mm --grid 1x1 --origin 10,10 "
           "--orientation portrait --margin 10 --marks none -o card.pdf",
           deck, number, ink);
}

static double mean_darkness(Picture picture, PnpRect area)
{
    double sum = 0;
    for (int x = 0; x < 100; x++)
        for (int y = 0; y < 100; y++)
            sum += darkness_at(picture, area.x + area.width * x / 100, area.y + area.height * y / 100);
    return sum / (100 * 100);
}

/* The back lies mirrored on its sheet. */
static PnpRect card_on(int page)
{
    return (PnpRect){page == 1 ? 10 : 18, 10, 32, 54};
}

static void test_the_sides_differ_in_grey_with_little_ink(void **state G_GNUC_UNUSED)
{
    for (int i = 0; i < 4; i++) {
        gboolean red = i % 2 == 1;
        print_card("deck", red ? 21 : 12, i < 2 ? "full" : "low");
        for (int page = 1; page <= 2; page++) {
            Picture picture = pdf_render("card.pdf", page, 150);
            PnpRect card = card_on(page);
            assert_true(mean_darkness(picture, card) < 0.2);
            assert_int_equal(mean_darkness(picture, (PnpRect){card.x + 3, 13, 2, 2}) > 0.5, red);
        }
    }

    run_ok("build $PROJECT/boards/reverse-numbers/board.yaml --whole --ink low -o board.pdf");
    Picture board = pdf_render("board.pdf", 1, 25.4);
    assert_true(darkness_at(board, 30, 462) - darkness_at(board, 66, 462) > 0.1);
}

static void test_a_number_shows_its_set_on_both_sides(void **state G_GNUC_UNUSED)
{
    static const char *const decks[] = {"deck", "big", "small"};
    Picture sides[3][2];
    for (int deck = 0; deck < 3; deck++) {
        print_card(decks[deck], 16, "full");
        for (int side = 0; side < 2; side++)
            sides[deck][side] = pdf_render("card.pdf", 1 + side, 150);
    }

    static const PnpPoint marks[] = {{26, 37}, {34, 20.5}};
    for (int i = 0; i < 6; i++) {
        int side = i % 2, deck = i / 2, differing = 0;
        for (int spot = 0; spot < 400; spot++) {
            int column = spot % 20, row = spot / 20;
            double x = marks[side].x - 2 + 0.2 * column, y = marks[side].y - 2 + 0.2 * row;
            differing += fabs(darkness_at(sides[deck][side], x, y) -
                              darkness_at(sides[(deck + 1) % 3][side], x, y)) > 0.4;
        }
        assert_true(differing > 30);
    }
}

/* Cards are the only large type on a sheet, and each prints its number twice. */
static int count_cards(const char *pdf, int page)
{
    const GArray *words = pdf_words(pdf, page);
    int numbers = 0;
    for (guint i = 0; i < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        numbers += g_ascii_isdigit(word->text[0]) && MAX(word->box.width, word->box.height) > 8;
    }
    return numbers / 2;
}

static void test_no_sheet_is_spent_on_a_few_cards(void **state G_GNUC_UNUSED)
{
    for (int i = 0; i < 4; i++) {
        run_ok("build " DECKS "/%s.yaml --paper %s --pages fronts -o deck.pdf", i < 2 ? "big" : "small",
               papers[i % 2]);
        for (int page = 1; page <= pdf_page_count("deck.pdf"); page++)
            assert_in_range(count_cards("deck.pdf", page), 18, 33);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_the_rules_are_short_and_the_reference_is_a_page),
        scratch_test(test_the_rules_fold_into_a_booklet),
        scratch_test(test_a_set_up_is_cited_with_its_page),
        scratch_test(test_the_russian_kit_has_no_english),
        scratch_test(test_each_game_pictures_a_move),
        scratch_test(test_the_authors_figures_show_their_positions),
        scratch_test(test_the_sides_differ_in_grey_with_little_ink),
        scratch_test(test_a_number_shows_its_set_on_both_sides),
        scratch_test(test_no_sheet_is_spent_on_a_few_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
