/* With --ink low a face spends little ink, and colours that differ stay distinct. */
#include "support/decks.h"

static double darkness_at(Picture picture, double x, double y)
{
    guint32 rgb = picture_color(picture, x, y);
    return 1 - (0.299 * (rgb >> 16) + 0.587 * (rgb >> 8 & 0xff) + 0.114 * (rgb & 0xff)) / 255;
}

/* Four by four cells of 20 mm, without a border. */
static Picture print_board(const char *keys)
{
    scratch_write("board.yaml",
                  format("pnpgen: 1\nkind: board\ngrid: {columns: 4, rows: 4, cell: 20}\n%s", keys));
    run_ok("build board.yaml --whole --ink low --strict -o out.pdf");
    return pdf_render("out.pdf", 1, 25.4);
}

static void test_any_chequering_stays_and_is_pale(void **state G_GNUC_UNUSED)
{
    static const char *const pairs[] = {"'#a9b7cd', '#f8f1e0'", "'#d8d8d8', white", "black, white",
                                        "black, firebrick"};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        Picture board = print_board(format("checker: [%s]\n", pairs[i]));
        double dark = darkness_at(board, 10, 70), light = darkness_at(board, 30, 70);
        assert_true(dark - light > 0.1);
        assert_true(dark < 0.16);
    }
}

static void test_a_dark_panel_does_not_flatten_the_cells(void **state G_GNUC_UNUSED)
{
    Picture board = print_board("checker: ['#c0c0c0', white]\ncells: [{cell: d4, fill: black}]\n");
    assert_true(darkness_at(board, 10, 70) > 0.1);
    assert_near(darkness_at(board, 70, 10), 0.1, 0.01);
}

static void test_filled_cells_show_among_bare_ones(void **state G_GNUC_UNUSED)
{
    Picture board = print_board("cells: [{cell: 'a1:d1', fill: lightblue}]\n");
    assert_true(darkness_at(board, 10, 70) - darkness_at(board, 10, 50) > 0.1);
}

static void test_no_cell_gets_darker(void **state G_GNUC_UNUSED)
{
    assert_int_equal(picture_color(print_board("checker: ['#f0f0f0', white]\n"), 10, 70), 0xf0f0f0);
}

static Picture print_card(const char *keys)
{
    assert_int_equal(deck_build(keys, "--ink low --pedantic").status, 0);
    return card_render(1);
}

static Picture print_on_ground(const char *color)
{
    return print_card(format("front: [{shape: rect, box: bleed, fill: %s}]\n", color));
}

static double mean_darkness(Picture picture)
{
    double sum = 0;
    gsize count = (gsize)picture.width * (gsize)picture.height * 3;
    for (gsize i = 0; i < count; i++)
        sum += 255 - picture.rgb[i];
    return sum / 255 / (double)count;
}

static void test_a_ground_leaves_a_line_in_its_colour(void **state G_GNUC_UNUSED)
{
    static const guint32 grounds[] = {0xb5472f, 0x22385c, 0xffc0cb, 0xadd8e6, 0x000000};
    for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++) {
        Picture card = print_on_ground(format("'#%06x'", grounds[i]));
        assert_true(color_near(picture_color(card, 1.3, 40), grounds[i], 2));
        assert_true(color_near(picture_color(card, 30, 78.7), grounds[i], 2));
        assert_int_equal(picture_color(card, 2.5, 40), 0xffffff);
        assert_true(mean_darkness(card) < 0.04);
    }
    assert_near(mean_darkness(print_on_ground("ivory")), 0, 0.001);
}

static void test_the_line_follows_the_cut(void **state G_GNUC_UNUSED)
{
    Picture card = print_card("outline: ellipse\nfront: [{rotate: 180, group: [{shape: rect, box: [-3, -3, "
                              "66, 86], fill: red}]}]\n");
    assert_int_equal(picture_color(card, 1.3, 40), 0xff0000);
    assert_int_equal(picture_color(card, 1.3, 10), 0xffffff);
}

/* How far the channel at @strong exceeds the one at @weak, by their shifts in 0xrrggbb. */
static int lean(guint32 rgb, int strong, int weak)
{
    return (int)(rgb >> strong & 0xff) - (int)(rgb >> weak & 0xff);
}

static void test_light_letters_and_pastel_panels_keep_their_hue(void **state G_GNUC_UNUSED)
{
    Picture card = print_card(
        "front:\n"
        "  - {shape: rect, box: bleed, fill: black}\n"
        "  - {text: I, color: pink, size: 90, weight: bold, align: center, box: [5, 4, 20, 42]}\n"
        "  - {text: I, color: lightblue, size: 90, weight: bold, align: center, box: [35, 4, 20, 42]}\n"
        "  - {shape: rect, box: [5, 50, 20, 20], fill: pink, stroke: black}\n"
        "  - {shape: rect, box: [35, 50, 20, 20], fill: lightblue, stroke: black}\n");
    assert_true(darkness_at(card, 15, 25) > 0.5 && darkness_at(card, 45, 25) > 0.5);
    assert_true(lean(picture_color(card, 15, 25), 16, 0) > 40);
    assert_true(lean(picture_color(card, 45, 25), 0, 16) > 40);

    assert_true(darkness_at(card, 15, 60) < 0.1 && darkness_at(card, 45, 60) < 0.1);
    assert_true(lean(picture_color(card, 15, 60), 16, 0) > 15);
    assert_true(lean(picture_color(card, 45, 60), 0, 16) > 15);
}

static void test_lines_are_thinned_on_paper_and_icons_keep_theirs(void **state G_GNUC_UNUSED)
{
    scratch_write("line.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 400 400'>"
                              "<path d='M0 200H400' stroke='blue' stroke-width='80'/></svg>");
    Picture icon = print_card("front: [{image: line.svg, box: [10, 10, 10, 10]}]\n");
    assert_painted(icon, 0x0000ff, 10, 14, 10, 2);

    Picture emblem = print_card("front: [{image: line.svg, box: [10, 10, 40, 40]}]\n");
    assert_painted(emblem, 0x0000ff, 10, 29.83, 40, 0.35);
}

static void test_a_diagram_shows_its_board_and_cards_as_they_print(void **state G_GNUC_UNUSED)
{
    Picture board = print_board("checker: [black, white]\n");
    scratch_write("deck.yaml", "pnpgen: 1\nkind: deck\nsize: [20, 20]\ncards: [{name: A}]\n"
                               "front: [{shape: rect, box: bleed, fill: navy}]\n");
    scratch_write("diagram.yaml", "pnpgen: 1\nkind: diagram\nboard: board.yaml\ndeck: deck.yaml\nfade: 50%\n"
                                  "place: [{at: b2, card: A}]\n");
    run_ok("build diagram.yaml --whole --ink low --strict -o out.pdf");
    Picture diagram = pdf_render("out.pdf", 1, 25.4);
    assert_near(darkness_at(diagram, 10, 70), darkness_at(board, 10, 70), 0.01);
    assert_near(darkness_at(diagram, 30, 50), 0, 0.01);
}

static void test_a_charts_verdict_is_hollow(void **state G_GNUC_UNUSED)
{
    scratch_write("nim.yaml", "pnpgen: 1\nkind: diagram\nstones: nim\nstart: [2, 1]\nmoves: best\n");
    run_ok("build nim.yaml -o full.pdf");
    run_ok("build nim.yaml --ink low --pedantic -o low.pdf");
    assert_string_equal(pdf_text("low.pdf", 1), pdf_text("full.pdf", 1));
    assert_true(mean_darkness(pdf_render("low.pdf", 1, 50)) <
                0.7 * mean_darkness(pdf_render("full.pdf", 1, 50)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_any_chequering_stays_and_is_pale),
        scratch_test(test_a_dark_panel_does_not_flatten_the_cells),
        scratch_test(test_filled_cells_show_among_bare_ones),
        scratch_test(test_no_cell_gets_darker),
        scratch_test(test_a_ground_leaves_a_line_in_its_colour),
        scratch_test(test_the_line_follows_the_cut),
        scratch_test(test_light_letters_and_pastel_panels_keep_their_hue),
        scratch_test(test_lines_are_thinned_on_paper_and_icons_keep_theirs),
        scratch_test(test_a_diagram_shows_its_board_and_cards_as_they_print),
        scratch_test(test_a_charts_verdict_is_hollow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
