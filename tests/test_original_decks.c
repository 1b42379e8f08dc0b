/* The decks of Reverse Numbers and Four Suits, against their published figures, from the PDF's text. */
#include "support/paper.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int times[100]; /* that each number is printed */
    int cards, sum, digits[10];
} Tally;

/* Cards are the only large type on a sheet. Each prints its number twice. */
static void tally_page(Tally *tally, int page)
{
    const GArray *words = pdf_words("out.pdf", page);
    for (guint i = 0; i < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        int number = (int)strtol(word->text, NULL, 10);
        if (MAX(word->box.width, word->box.height) < 8 || !g_ascii_isdigit(word->text[0]) ||
            ++tally->times[number] % 2 != 0)
            continue;
        tally->cards++;
        tally->sum += number;
        tally->digits[number / 10]++;
        tally->digits[number % 10]++;
    }
}

static int build(const char *definition)
{
    run_ok("build $PROJECT/decks/%s --strict -o out.pdf", definition);
    return pdf_page_count("out.pdf");
}

static void test_reverse_numbers_has_its_sums_and_digits(void **state G_GNUC_UNUSED)
{
    assert_int_equal(build("reverse-numbers/deck.yaml"), 8);
    assert_near(pdf_page_size("out.pdf", 1).width, 297, 0.05);
    Tally decks[2] = {0};
    for (int deck = 0; deck < 2; deck++) {
        Tally *tally = &decks[deck];
        tally_page(tally, 1 + 4 * deck);
        assert_int_equal(tally->cards, 18);
        assert_int_equal(tally->sum, 726);
        for (int digit = 1; digit <= 9; digit++)
            assert_int_equal(tally->digits[digit], digit <= 4 ? 6 : digit <= 7 ? 4 : 0);
        tally_page(tally, 3 + 4 * deck);
        assert_int_equal(tally->sum, 1980);
        for (int digit = 1; digit <= 9; digit++)
            assert_int_equal(tally->digits[digit], 8);
    }
    for (int number = 0; number < 100; number++)
        assert_int_equal(decks[0].times[number], decks[1].times[number % 10 * 10 + number / 10]);
}

static void test_reverse_numbers_lie_in_the_original_order(void **state G_GNUC_UNUSED)
{
    static const char *const order[] = {"12", "31", "14", "51", "16", "71", "23", "42", "25",
                                        "62", "27", "43", "35", "63", "37", "54", "46", "74"};
    build("reverse-numbers/deck.yaml");
    for (int i = 0; i < (int)G_N_ELEMENTS(order); i++) {
        int column = i % 7, row = i / 7;
        assert_true(pnp_rect_contains((PnpRect){36.5 + column * 32, 24 + row * 54, 32, 54},
                                      pdf_word_box("out.pdf", 1, order[i])));
    }
    /* The back of the first card has a cross, where a plain back has only fine lines. */
    assert_true(color_near(picture_color(pdf_render("out.pdf", 2, 100), 52.5, 159), 0x22385c, 10));
    assert_false(color_near(picture_color(pdf_render("out.pdf", 4, 100), 52.5, 159), 0x22385c, 60));
}

static void test_the_big_deck_has_two_colours_of_equal_sum(void **state G_GNUC_UNUSED)
{
    int pages = build("reverse-numbers/big.yaml");
    Tally colors[2] = {0};
    for (int page = 1; page <= pages; page += 2)
        tally_page(&colors[page > pages / 2], page);
    for (int number = 0; number < 100; number++) {
        gboolean first = number % 4 == 0 || number % 4 == 3;
        assert_int_equal(colors[0].times[number], first ? 2 : 0);
        assert_int_equal(colors[1].times[number], first ? 0 : 2);
    }
    assert_int_equal(colors[0].sum, 2475);
    assert_int_equal(colors[1].sum, 2475);
}

static void test_the_small_decks_dot_the_low_digits(void **state G_GNUC_UNUSED)
{
    run_ok("build $PROJECT/decks/reverse-numbers/small.yaml --strict --paper 60x80mm --grid 1x1 "
           "--orientation portrait -o out.pdf");
    assert_int_equal(pdf_page_count("out.pdf"), 2 * 68);
    Tally all = {0};
    int dotted = 0;
    for (int page = 1; page < 2 * 68; page += 2) {
        int before = all.sum;
        tally_page(&all, page);
        Picture back = pdf_render("out.pdf", page + 1, 50);
        gboolean dot = color_near(picture_color(back, 30, 40), page < 68 ? 0x22385c : 0xb5402a, 10);
        assert_int_equal(dot, (all.sum - before) % 10 <= 3);
        dotted += dot;
    }
    assert_int_equal(dotted, 32);
    for (int number = 0; number < 100; number++)
        assert_int_equal(all.times[number], number <= 33 ? 4 : 0);
}

static void test_four_suits_fills_a_sheet_a_deck(void **state G_GNUC_UNUSED)
{
    static const guint32 suits[] = {0xc22a2e, 0x1f7a45, 0x1f4e9e, 0xf7c81e};
    assert_int_equal(build("four-suits/deck.yaml"), 4);
    assert_near(pdf_page_size("out.pdf", 1).width, 210, 0.05);
    for (int page = 1; page <= 3; page += 2) {
        Tally tally = {0};
        tally_page(&tally, page);
        for (int value = 1; value <= 8; value++)
            assert_int_equal(tally.times[value], 8);
        Picture sheet = pdf_render("out.pdf", page, 100);
        for (int card = 0; card < 32; card++) {
            int column = card % 7, row = card / 7;
            double x = 14 + column * 26, y = 18.5 + row * 52;
            assert_true(color_near(picture_color(sheet, x + 17.7, y + 8.4), suits[card / 8], 12));
            assert_int_equal(color_near(picture_color(sheet, x + 2.6, y + 26), 0x23201a, 12), page == 3);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_reverse_numbers_has_its_sums_and_digits),
        scratch_test(test_reverse_numbers_lie_in_the_original_order),
        scratch_test(test_the_big_deck_has_two_colours_of_equal_sum),
        scratch_test(test_the_small_decks_dot_the_low_digits),
        scratch_test(test_four_suits_fills_a_sheet_a_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
