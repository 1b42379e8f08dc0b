/* The kit of Four Suits in both its languages, read back from what it prints. */
#include "support/game_checks.h"

#include <math.h>

#define BAIZE 0x1d4d38
#define KING_FRAME 0x5b2a86
#define WHITE 0xffffff
#define BORDER 12
#define FIELD_WIDTH 32
#define FIELD_HEIGHT 64

/* The inside of a card's ring, as squares of 0.1 mm. Ink is thickened by 0.2 mm, as cheap paper spreads it.
 */
#define REACH 93
#define SPREAD 2
#define SPAN (2 * (REACH + SPREAD) + 1)

typedef struct {
    gboolean inked[SPAN][SPAN];
} Middle;

static void ink_about(Middle *middle, int x, int y)
{
    for (int down = 0; down <= 2 * SPREAD; down++)
        for (int right = 0; right <= 2 * SPREAD; right++)
            middle->inked[y + REACH + down][x + REACH + right] = TRUE;
}

/* Returns whether there was a blot at that square. */
static gboolean wipe_blot(Middle *middle, int x, int y)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_vals(open, (int[]){x, y}, 2);

    for (guint i = 0; i < open->len; i += 2) {
        x = g_array_index(open, int, i);
        y = g_array_index(open, int, i + 1);
        if (x < 0 || y < 0 || x >= SPAN || y >= SPAN || !middle->inked[y][x])
            continue;
        middle->inked[y][x] = FALSE;
        const int neighbours[] = {x - 1, y, x + 1, y, x, y - 1, x, y + 1};
        g_array_append_vals(open, neighbours, G_N_ELEMENTS(neighbours));
    }
    return open->len > 2;
}

static int count_pips(Picture sheet, PnpPoint center)
{
    g_autofree Middle *middle = g_new0(Middle, 1);
    for (int y = -REACH; y <= REACH; y++)
        for (int x = -REACH; x <= REACH; x++)
            if (hypot(x, y) <= REACH &&
                !color_near(picture_color(sheet, center.x + x / 10.0, center.y + y / 10.0), WHITE, 100))
                ink_about(middle, x, y);

    int pips = 0;
    for (int y = 0; y < SPAN; y++)
        for (int x = 0; x < SPAN; x++)
            if (middle->inked[y][x])
                pips += wipe_blot(middle, x, y);
    return pips;
}

static void test_pips_stand_apart_and_diamonds_upright(void **state G_GNUC_UNUSED)
{
    run_ok("build $PROJECT/decks/four-suits/deck.yaml --pedantic -o deck.pdf");
    Picture sheet = pdf_render("deck.pdf", 3, 254);

    for (int card = 0; card < 32; card++) {
        int column = card % 7, row = card / 7;
        PnpPoint center = {27 + column * 26, 44.5 + row * 52};
        assert_int_equal(count_pips(sheet, center), card % 8 + 1);

        /* Upright diamonds mirror each other across the card; turned ones would not. */
        int unlike = 0;
        for (int y = -60; card >= 24 && y <= 60; y++)
            for (int x = 1; x <= 60; x++)
                unlike +=
                    color_near(picture_color(sheet, center.x + x / 10.0, center.y + y / 10.0), WHITE, 40) !=
                    color_near(picture_color(sheet, center.x - x / 10.0, center.y + y / 10.0), WHITE, 40);
        assert_in_range(unlike, 0, 400);
    }
}

static PnpRect field_at(int file, int rank)
{
    return (PnpRect){BORDER + (file - 1) * FIELD_WIDTH, BORDER + (8 - rank) * FIELD_HEIGHT, FIELD_WIDTH,
                     FIELD_HEIGHT};
}

static void test_the_board_has_a_middle_line_and_kings_fields(void **state G_GNUC_UNUSED)
{
    for (int low = 0; low < 2; low++) {
        run_ok("build $PROJECT/boards/four-suits/board.yaml --pedantic --whole %s -o board.pdf",
               low ? "--ink low" : "");
        Picture board = pdf_render("board.pdf", 1, 50.8);

        for (int rank = 1; rank <= 8; rank++) {
            for (int file = 1; file <= 8; file++) {
                PnpRect field = field_at(file, rank);
                double x = pnp_rect_center(field).x;
                assert_int_equal(color_near(picture_color(board, x, field.y + 1), BAIZE, 24), rank == 4);

                gboolean crowned = !color_near(picture_color(board, x, field.y + 46),
                                               picture_color(board, x, field.y + 58), 24);
                assert_int_equal(crowned, file == 5 && (rank == 1 || rank == 8));
            }
        }
    }
}

/* The words that have their centres in @area, from the bottom up. */
static const char *read_upwards(const GArray *words, PnpRect area)
{
    const char *text = "";
    for (int band = (int)area.height; band > 0; band--) {
        for (guint i = 0; i < words->len; i++) {
            const Word *word = &g_array_index(words, Word, i);
            PnpPoint at = pnp_rect_center(word->box);
            if (at.x > area.x && at.x < area.x + area.width && (int)ceil(at.y - area.y) == band)
                text = format("%s%s", text, word->text);
        }
    }
    return text;
}

static void test_the_rim_has_one_scale_and_the_second_lies_inside(void **state G_GNUC_UNUSED)
{
    run_ok("build $PROJECT/boards/four-suits/board.yaml --whole -o board.pdf");
    const GArray *words = pdf_words("board.pdf", 1);

    assert_string_equal(read_upwards(words, (PnpRect){0, BORDER, BORDER, 512}), "12345678");
    assert_string_equal(read_upwards(words, (PnpRect){268, BORDER, BORDER, 512}), "12345678");
    /* A crosswise card leaves 6 mm at each end. */
    assert_string_equal(read_upwards(words, (PnpRect){BORDER, BORDER, 6, 512}), "1234567812345678");
    assert_string_equal(read_upwards(words, (PnpRect){262, BORDER, 6, 512}), "1234567812345678");
}

/* Game 9's figure on its page. */
#define SCALE 0.21

static PnpPoint find_in_figure(int file, int rank, PnpPoint offset)
{
    double right = pdf_page_size("figure.pdf", 1).width;
    return (PnpPoint){right + ((file - 8.5) * FIELD_WIDTH + offset.x) * SCALE,
                      (16 + (8.5 - rank) * FIELD_HEIGHT + offset.y) * SCALE};
}

static const char *read_word_at(const GArray *words, PnpPoint at)
{
    for (guint i = 0; i < words->len; i++)
        if (pnp_point_distance(pnp_rect_center(g_array_index(words, Word, i).box), at) < 1)
            return g_array_index(words, Word, i).text;
    return "-";
}

static char read_suit_at(Picture figure, PnpPoint at)
{
    static const guint32 suits[] = {0xc22a2e, 0x1f7a45, 0x1f4e9e, 0xf7c81e};
    for (gsize i = 0; i < G_N_ELEMENTS(suits); i++)
        if (color_near(picture_color(figure, at.x, at.y), suits[i], 24))
            return "RGBY"[i];
    return '?';
}

static void test_game_9_shows_the_authors_arrangement(void **state G_GNUC_UNUSED)
{
    run_ok("build $PROJECT/games/four-suits/figures/game-9.yaml --pedantic -o figure.pdf");
    Picture figure = pdf_render("figure.pdf", 1, 400);
    const GArray *words = pdf_words("figure.pdf", 1);

    static const int ranks[] = {1, 2, 7, 8};
    for (gsize i = 0; i < G_N_ELEMENTS(ranks); i++) {
        int rank = ranks[i];
        gboolean outer = rank == 1 || rank == 8;
        const char *cards = "";
        for (int file = 1; file <= 8; file++) {
            cards =
                format("%s%s%c ", cards, read_word_at(words, find_in_figure(file, rank, (PnpPoint){-5, -18})),
                       read_suit_at(figure, find_in_figure(file, rank, (PnpPoint){4.7, -17.8})));

            PnpPoint frame = find_in_figure(file, rank, (PnpPoint){0, -28.5});
            assert_int_equal(color_near(picture_color(figure, frame.x, frame.y), KING_FRAME, 24),
                             outer && file == 5);
        }
        assert_string_equal(cards, outer ? "2G 3R 1Y 4B 1B 4Y 2R 3G " : "4R 3B 2Y 1G 4G 3Y 2B 1R ");
    }

    const char *above = "", *below = "";
    for (int file = 1; file <= 8; file++) {
        above = format("%s%s", above, read_word_at(words, find_in_figure(file, 8, (PnpPoint){0, -40})));
        below = format("%s%s", below, read_word_at(words, find_in_figure(file, 1, (PnpPoint){0, 56})));
    }
    assert_string_equal(above, "BGYRRYGB");
    assert_string_equal(below, "RYGBBGYR");
}

static void test_books_keep_their_length(void **state G_GNUC_UNUSED)
{
    check_game_books("four-suits", "de", 6);
}

static void test_the_german_kit_has_no_english(void **state G_GNUC_UNUSED)
{
    /* Names, units, and words that German has too. */
    static const char allowed[] =
        "sergey leonidovich panphilov www ru mm also an diagonal hand in rest ring so was";
    assert_string_equal(find_english_words("four-suits", "de", allowed), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_pips_stand_apart_and_diamonds_upright),
        scratch_test(test_the_board_has_a_middle_line_and_kings_fields),
        scratch_test(test_the_rim_has_one_scale_and_the_second_lies_inside),
        scratch_test(test_game_9_shows_the_authors_arrangement),
        scratch_test(test_books_keep_their_length),
        scratch_test(test_the_german_kit_has_no_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
