/* The kit of Liubo in both its languages, read back from what it prints. */
#include "support/game_checks.h"

#include <math.h>

#define FIELDS 20
#define FIELD_RADIUS 11
#define SIDE 260
#define CENTER ((PnpPoint){SIDE / 2.0, SIDE / 2.0})
#define DARK 0.35

static double lightness_at(Picture picture, PnpPoint at)
{
    guint32 color = picture_color(picture, at.x, at.y);
    return (0.3 * (color >> 16) + 0.59 * (color >> 8 & 0xff) + 0.11 * (color & 0xff)) / 255;
}

static double find_darkest(Picture picture, PnpRect area)
{
    double darkest = 1;
    for (int y = 0; y < area.height * 5; y++)
        for (int x = 0; x < area.width * 5; x++)
            darkest = MIN(darkest, lightness_at(picture, (PnpPoint){area.x + x / 5.0, area.y + y / 5.0}));
    return darkest;
}

/* Writes board.pdf, and finds the fields by their numbers. The first comes again at the end. */
static Picture read_board(const char *flags, PnpPoint fields[FIELDS + 1])
{
    run_ok("build $PROJECT/boards/liubo/board.yaml --pedantic --whole %s -o board.pdf", flags);
    for (int i = 0; i <= FIELDS; i++)
        fields[i] = pnp_rect_center(pdf_word_box("board.pdf", 1, format("%d", i % FIELDS + 1)));
    return pdf_render("board.pdf", 1, 127);
}

/* How far across the road the ink reaches, @along mm past the middle between two fields. */
static double measure_head(Picture board, PnpPoint from, PnpPoint to, double along)
{
    double length = pnp_point_distance(from, to), least = INFINITY, most = -INFINITY;
    PnpPoint on = pnp_point_between(from, to, 0.5 + along / length);
    for (int step = -30; step <= 30; step++) {
        double across = step / 5.0;
        PnpPoint at = {on.x - (to.y - from.y) / length * across, on.y + (to.x - from.x) / length * across};
        if (lightness_at(board, at) < 0.2) {
            least = MIN(least, across);
            most = MAX(most, across);
        }
    }
    return MAX(most - least, 0);
}

/* The ink is broad somewhere, and 2.4 mm further on there is still some, but less than half as broad. */
static gboolean head_narrows(Picture board, PnpPoint from, PnpPoint to)
{
    for (int step = -18; step <= 5; step++) {
        double broad = measure_head(board, from, to, step / 5.0);
        double ahead = measure_head(board, from, to, step / 5.0 + 2.4);
        if (broad > 5 && ahead > 0 && ahead < broad / 2)
            return TRUE;
    }
    return FALSE;
}

static void test_an_arrowhead_leads_from_each_field_to_the_next(void **state G_GNUC_UNUSED)
{
    for (int low = 0; low < 2; low++) {
        PnpPoint fields[FIELDS + 1];
        Picture board = read_board(low ? "--ink low" : "", fields);

        for (int i = 0; i < FIELDS; i++) {
            assert_near(pnp_point_distance(fields[i], fields[i + 1]), 34.6, 1.2);
            assert_true(head_narrows(board, fields[i], fields[i + 1]));
            assert_false(head_narrows(board, fields[i + 1], fields[i]));
        }

        PnpPoint start = pnp_rect_center(pdf_word_box("board.pdf", 1, "START"));
        assert_true(pnp_point_distance(start, fields[0]) < 2 * FIELD_RADIUS);
    }
}

static void test_ornament_is_lighter_than_the_route(void **state G_GNUC_UNUSED)
{
    static const PnpRect ornaments[] = {{0, 0, 100, 12}, {10, 10, 24, 24}, {52, 60, 26, 16}};
    PnpPoint fields[FIELDS + 1];
    Picture board = read_board("", fields);

    double kerb = find_darkest(board, (PnpRect){146, 239, 2, 2});
    for (gsize i = 0; i < G_N_ELEMENTS(ornaments); i++) {
        double ornament = find_darkest(board, ornaments[i]);
        assert_true(ornament < 0.95 && ornament > kerb + 0.25);
    }
}

static void test_the_seam_keeps_clear_of_every_field(void **state G_GNUC_UNUSED)
{
    PnpPoint fields[FIELDS + 1];
    read_board("", fields);

    for (int letter = 0; letter < 2; letter++) {
        run_ok("build $PROJECT/boards/liubo/board.yaml --pedantic --marks none --paper %s -o tiles.pdf",
               letter ? "letter" : "a4");
        assert_int_equal(pdf_page_count("tiles.pdf"), 2);

        /* Past the cross's first field, the left tile's road ends at the seam, or in its bleed. */
        PnpPoint field = pnp_rect_center(pdf_word_box("tiles.pdf", 1, "16"));
        Picture tile = pdf_render("tiles.pdf", 1, 127);
        double reach = 46;
        while (lightness_at(tile, (PnpPoint){field.x + reach, field.y}) < 0.95)
            reach += 0.2;
        double edge = fields[15].x + reach;

        for (int i = 0; i < FIELDS; i++)
            assert_true(fabs(fields[i].x - edge) > FIELD_RADIUS + 2.5);
        for (int step = 1; step <= 3; step++)
            assert_true(fabs(pnp_point_between(fields[15], CENTER, step / 3.0).x - edge) >
                        FIELD_RADIUS + 2.5);
    }
}

/* Of the middle 10 mm of a piece's only page. */
static double measure_piece(const char *deck, const char *name, const char *flags)
{
    scratch_write("piece.yaml", format("pnpgen: 1\nkind: diagram\nsize: [30, 30]\ndeck: %s\n"
                                       "place: [{card: %s, at: [15, 15]}]\n",
                                       project_path(format("decks/liubo/%s.yaml", deck)), name));
    run_ok("build piece.yaml %s -o piece.pdf", flags);
    Picture piece = pdf_render("piece.pdf", 1, 127);

    double sum = 0;
    for (int y = 0; y < 50; y++) {
        for (int x = 0; x < 50; x++) {
            PnpPoint at = {10 + x / 5.0, 10 + y / 5.0};
            guint32 color = picture_color(piece, at.x, at.y);
            assert_true(color_near(color, (color & 0xff) * 0x010101, 16));
            sum += lightness_at(piece, at);
        }
    }
    return sum / (50 * 50);
}

static void test_pieces_are_black_and_white_also_with_low_ink(void **state G_GNUC_UNUSED)
{
    for (int i = 0; i < 4; i++) {
        const char *deck = i % 2 == 0 ? "pawns" : "owls", *flags = i < 2 ? "" : "--ink low";
        assert_true(measure_piece(deck, "Black", flags) < 0.5);
        assert_true(measure_piece(deck, "White", flags) > 0.7);
    }
}

static void test_figures_show_the_numbers_that_examples_cite(void **state G_GNUC_UNUSED)
{
    static const char *const cited[][6] = {
        {"enter", "1", "4"},  {"hit", "12", "14"}, {"jump", "5", "6", "16", "17", "18"},
        {"lap", "19", "1"},   {"promotion", "6"},  {"owl", "6", "7", "9", "11"},
        {"duel", "18", "20"}, {"win", "9", "11"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cited); i++) {
        scratch_write("figure.md",
                      format("![](%s#%s)\n", project_path("games/liubo/figures/moves.yaml"), cited[i][0]));
        run_ok("build figure.md --pedantic -o figure.pdf");
        Picture page = pdf_render("figure.pdf", 1, 200);

        /* Digits that lie open are dark ink with white beside it; a pawn or a ghost has only one of them. */
        for (gsize n = 1; n < G_N_ELEMENTS(cited[i]) && cited[i][n] != NULL; n++) {
            PnpRect box = pdf_word_box("figure.pdf", 1, cited[i][n]);
            PnpRect digits = pnp_rect_inset(box, (PnpEdges){box.height / 4, 0, box.height / 4, 0});
            assert_true(box.height > 6 * 25.4 / 72);
            assert_true(find_darkest(page, digits) < DARK);
            assert_true(lightness_at(page, (PnpPoint){box.x, pnp_rect_center(box).y}) > DARK);
        }
    }
}

static void test_books_keep_their_length(void **state G_GNUC_UNUSED)
{
    check_game_books("liubo", "ru", 4);
    assert_contains(pdf_text("out/rules.pdf", 3), "Об этих правилах");
    assert_contains(pdf_text("out/rules.pdf", 4), "Станьте совой");
}

static void test_the_russian_kit_has_no_english(void **state G_GNUC_UNUSED)
{
    assert_string_equal(find_english_words("liubo", "ru", ""), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_an_arrowhead_leads_from_each_field_to_the_next),
        scratch_test(test_ornament_is_lighter_than_the_route),
        scratch_test(test_the_seam_keeps_clear_of_every_field),
        scratch_test(test_pieces_are_black_and_white_also_with_low_ink),
        scratch_test(test_figures_show_the_numbers_that_examples_cite),
        scratch_test(test_books_keep_their_length),
        scratch_test(test_the_russian_kit_has_no_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
