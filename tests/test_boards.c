/* Boards, read back from whole pages: where cells lie, what they are called and what they show. */
#include "support/paper.h"

#define HEAD "pnpgen: 1\nkind: board\n"
#define DPI 101.6
#define RED 0xff0000
#define GREEN 0x00ff00
#define BLUE 0x0000ff

static Picture build(const char *keys)
{
    scratch_write("board.yaml", format(HEAD "%s", keys));
    run_ok("build board.yaml --whole --strict -o b.pdf");
    assert_int_equal(pdf_page_count("b.pdf"), 1);
    return pdf_render("b.pdf", 1, DPI);
}

static void assert_page_size(double width, double height)
{
    assert_near(pdf_page_size("b.pdf", 1).width, width, 0.02);
    assert_near(pdf_page_size("b.pdf", 1).height, height, 0.02);
}

static void assert_word_at(const char *word, double x, double y)
{
    PnpPoint center = pnp_rect_center(pdf_word_box("b.pdf", 1, word));
    assert_near(center.x, x, 1);
    assert_near(center.y, y, 1);
}

static void assert_color(Picture picture, double x, double y, guint32 expected)
{
    if (!color_near(picture_color(picture, x, y), expected, 8))
        fail_msg("%06x, not %06x, at %g, %g", picture_color(picture, x, y), expected, x, y);
}

static void assert_block(Picture picture, guint32 color, PnpRect expected)
{
    PnpRect found = picture_find(picture, color);
    assert_near(found.x, expected.x, 0.6);
    assert_near(found.y, expected.y, 0.6);
    assert_near(found.width, expected.width, 1);
    assert_near(found.height, expected.height, 1);
}

static void test_a_checker_starts_at_the_bottom_left(void **state G_GNUC_UNUSED)
{
    Picture picture = build("grid: {type: square, columns: 8, rows: 8, cell: [40, 40]}\nborder: 12\n"
                            "checker: [\"#7a8fa6\", \"#f3efe6\"]\n"
                            "labels: {columns: letters, rows: numbers, edges: [left, bottom]}\n");
    assert_page_size(344, 344);
    for (int row = 0; row < 8; row++)
        for (int column = 0; column < 8; column++)
            assert_color(picture, 32 + 40 * column, 312 - 40 * row, (column + row) % 2 ? 0xf3efe6 : 0x7a8fa6);
    assert_word_at("a", 32, 338);
    assert_word_at("h", 312, 338);
    assert_word_at("8", 6, 32);
}

static void test_names_follow_the_labels(void **state G_GNUC_UNUSED)
{
    Picture picture = build("grid: {columns: 10, rows: 2, cell: 20}\n"
                            "labels: {columns: capitals, rows: numbers, skip-i: true, start: 0}\n"
                            "cells: [{cell: j0, fill: red}, {cell: [1, 2], fill: blue}]\n");
    assert_lacks(pdf_text("b.pdf", 1), "I");
    assert_int_equal(count_occurrences(pdf_text("b.pdf", 1), "K"), 2);
    assert_block(picture, RED, (PnpRect){172, 32, 20, 20});
    assert_block(picture, BLUE, (PnpRect){12, 12, 20, 20});
}

static void test_turned_labels_face_the_far_player(void **state G_GNUC_UNUSED)
{
    Picture picture = build("grid: {columns: 1, rows: 1, cell: 40, stroke: none}\n"
                            "labels: {columns: [T], turned: [top], size: 24}\n");
    /* The bar of a T is wider than its stem. */
    assert_true(picture_ink(picture, (PnpRect){0, 0, 64, 6}).width < 2);
    assert_true(picture_ink(picture, (PnpRect){0, 52, 64, 6}).width > 3);
}

static void test_lines_run_through_intersections(void **state G_GNUC_UNUSED)
{
    Picture picture = build("grid: {columns: 3, rows: 3, cell: 20, play: intersections, stroke: blue, "
                            "stroke-width: 1}\n");
    assert_block(picture, BLUE, (PnpRect){9.5, 9.5, 41, 41});
    assert_color(picture, 30, 20, BLUE);
    assert_color(picture, 20, 20, 0xffffff);
}

static void test_hexes_make_their_outlines(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *keys;
        double width, height;
        int cells;
    } cases[] = {{"columns: 4, rows: 3", 90, 57.735, 12},
                 {"columns: 4, rows: 3, outline: rhombus", 100, 57.735, 12},
                 {"side: 3, outline: hexagon", 100, 92.376, 19},
                 {"columns: 3, rows: 4, orientation: flat", 57.735, 90, 12},
                 {"columns: 3, rows: 4, orientation: flat, outline: rhombus", 57.735, 100, 12},
                 {"side: 3, orientation: flat, outline: hexagon", 92.376, 100, 19}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Picture picture = build(format("grid: {type: hex, cell: 20, %s}\nchecker: [red, lime, blue]\n"
                                       "labels: {cells: numbers, size: 6}\n",
                                       cases[i].keys));
        assert_page_size(cases[i].width, cases[i].height);
        const GArray *words = pdf_words("b.pdf", 1);
        assert_int_equal(words->len, cases[i].cells);
        for (guint a = 0; a < words->len; a++) {
            for (guint b = 0; b < a; b++) {
                PnpPoint p = pnp_rect_center(g_array_index(words, Word, a).box);
                PnpPoint q = pnp_rect_center(g_array_index(words, Word, b).box);
                double squared = (p.x - q.x) * (p.x - q.x) + (p.y - q.y) * (p.y - q.y);
                assert_true(squared > 19.8 * 19.8);
                assert_true(squared > 21 * 21 ||
                            picture_color(picture, p.x + 5, p.y) != picture_color(picture, q.x + 5, q.y));
            }
        }
    }
}

/* @expected has a letter for each place of 4 x 3, from the top left: a for the first cell, . for none. */
static void assert_track(const char *keys, const char *expected)
{
    build(format("grid: {type: track, columns: 4, rows: 3, cell: 20, start: 101, %s}\n", keys));
    guint count = 0;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++) {
            char letter = expected[4 * row + column];
            count += letter != '.';
            if (letter != '.')
                assert_word_at(format("%d", 101 + letter - 'a'), 10 + 20 * column, 10 + 20 * row);
        }
    }
    assert_int_equal(pdf_words("b.pdf", 1)->len, count);
}

static void test_tracks_are_numbered_along_their_path(void **state G_GNUC_UNUSED)
{
    assert_track("path: ring", "ihgfj..eabcd");
    assert_track("path: ring, clockwise: true", "cdefb..gajih");
    assert_track("path: snake", "ijklhgfeabcd");
    assert_track("path: spiral", "ihgfjkleabcd");
}

static void test_a_range_runs_through_a_graphs_nodes(void **state G_GNUC_UNUSED)
{
    static const char board[] =
        "pnpgen: 1\nkind: board\nsize: [120, 40]\ngrid:\n  type: graph\n  cell: 20\n  stroke: none\n"
        "  nodes: {Z: [15, 20], B: [45, 20], A: [75, 20], \"Z:B\": [105, 20]}\n"
        "cells: [{cell: \"%s\", fill: \"#ff0000\"}, {cell: \"Z:B\", fill: \"#0000ff\"}]\n";
    scratch_write("board.yaml", format(board, "Z:A"));
    run_ok("build board.yaml --whole -o b.pdf");
    Picture page = pdf_render("b.pdf", 1, 50.8);
    for (int node = 0; node < 4; node++)
        assert_true(color_near(picture_color(page, 15 + 30 * node, 13), node < 3 ? 0xff0000 : 0x0000ff, 8));

    scratch_write("board.yaml", format(board, "Z:Q"));
    assert_contains(run_pnpgen("check board.yaml").err, "the board has no cell 'Z:Q'");
}

static void test_a_graph_joins_its_nodes(void **state G_GNUC_UNUSED)
{
    Picture picture =
        build("size: [120, 80]\ngrid:\n  type: graph\n  cell: 20\n  stroke: blue\n"
              "  stroke-width: 1\n"
              "  nodes: {Inn: [20, 20], Mill: [100, 20], Well: {at: [100, 60], size: 30}}\n"
              "  edges: [[Inn, Mill]]\n  arrows: [[Inn, Well]]\ncells: [{cell: Well, fill: red}]\n");
    assert_word_at("Mill", 100, 20);
    assert_color(picture, 60, 20, BLUE);
    assert_color(picture, 60, 40, BLUE);
    assert_color(picture, 100, 38, 0xffffff);
    assert_color(picture, 28.5, 20, 0xffffff);
    assert_block(picture, RED, (PnpRect){85.5, 45.5, 29, 29});
}

static void test_cells_take_looks_and_values_from_a_list_and_a_table(void **state G_GNUC_UNUSED)
{
    scratch_write("star.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                              "<rect width='9' height='9' fill='#00ff00'/></svg>");
    scratch_write("cells.csv", "Cell,Fill,Text,Toll,Image,Notes\na1,red,{{toll}},5,,old\nb1,red,,,,\n"
                               "c2,,,,star.svg,\n");
    Picture picture = build(
        "grid: {columns: 3, rows: 2, cell: 30}\ndata: cells.csv\n"
        "cells:\n  - {cell: \"b1:c1\", fill: blue, toll: 7, label: \"L{{$number}}\"}\n"
        "each-cell: [{text: \"{{$name}}/{{$column}}/{{$row}}/{{toll}}\", box: [1, 25, 28, 4], size: 6}]\n");
    assert_block(picture, RED, (PnpRect){0, 30, 30, 30});
    assert_block(picture, BLUE, (PnpRect){30, 30, 60, 30});
    assert_block(picture, GREEN, (PnpRect){61.8, 1.8, 26.4, 26.4});
    assert_word_at("{{toll}}", 15, 45);
    assert_word_at("L3", 75, 45);
    assert_contains(pdf_text("b.pdf", 1), "a1/1/1/5");
    assert_contains(pdf_text("b.pdf", 1), "c1/3/1/7");
    assert_near(pdf_word_box("b.pdf", 1, "b2/2/2/").x, 31, 0.3);
}

static void test_a_condition_reads_a_value(void **state G_GNUC_UNUSED)
{
    Picture picture = build("grid: {columns: 3, rows: 1, cell: 20}\ncells: [{cell: 2, trap: yes}]\n"
                            "each-cell: [{shape: rect, if: trap, fill: red}]\n");
    assert_block(picture, RED, (PnpRect){20, 0, 20, 20});
}

static void test_drawing_is_placed_by_cell_under_and_over_the_grid(void **state G_GNUC_UNUSED)
{
    Picture picture = build("grid: {columns: 4, rows: 4, cell: 20}\ncells: [{cell: a1, fill: white}]\n"
                            "under: [{shape: rect, cell: \"a1:b1\", fill: lime}]\n"
                            "draw:\n  - {shape: rect, cell: \"c3:d4\", fill: red}\n"
                            "  - {shape: line, from: a2, to: [1, 4], stroke: blue, stroke-width: 2}\n");
    assert_block(picture, GREEN, (PnpRect){20, 60, 20, 20});
    assert_block(picture, RED, (PnpRect){40, 0, 40, 40});
    assert_color(picture, 60, 20, RED);
    assert_color(picture, 10, 30, BLUE);
}

static void test_the_largest_grid_builds(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", HEAD "grid: {columns: 500, rows: 500, cell: 2}\nchecker: [white, gray]\n");
    assert_contains(run_ok("check board.yaml --json").out, "\"pages\": 20");
}

static void test_mistakes_are_named(void **state G_GNUC_UNUSED)
{
#define GRID "grid: {columns: 3, rows: 3, cell: 20}\n"
    static const char *const cases[][2] = {
        {"name: Bare\n", "needs a 'grid' or a 'size'"},
        {"grid: {columns: 501, rows: 500, cell: 2}\n", "250,000 cells"},
        {"grid: {columns: 200, rows: 2, cell: 30}\n", "5 m a side"},
        {"grid: {columns: 3, rows: 3, cell: 20, path: snake}\n", "3:45: error: a square grid has no 'path'"},
        {GRID "size: [50, 80]\n", "more than the board's size"},
        {GRID "cells: [{cell: d1, fill: red}]\n", "4:16: error: the board has no cell 'd1'"},
        {GRID "cells: [{cell: [0, 999999999]}]\n", "no cell '[0, 999999999]'"},
        {GRID "cells: [{cell: a1, fil: red}]\n", "did you mean 'fill'?"},
        {GRID "seams: {rows: [3]}\n", "cannot cut after row 3 of 3"},
        {GRID "labels: {columns: [a, b]}\n", "2 labels for 3 columns"},
        {GRID "border: 0\nlabels: {rows: numbers}\n", "no edge to stand on"},
        {"size: 90\ngrid: {type: graph, nodes: {Inn: [9, 9]}, edges: [[Inn, Imn]]}\n", "did you mean 'Inn'?"},
        {"size: 90\ndraw: [{shape: rect, cell: a1, fill: red}]\n", "the board has no cells"},
        {GRID "cells: [{cell: a1, label: Much too long for this cell}]\n", "warning: text on the board"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("board.yaml", format(HEAD "%s", cases[i][0]));
        Run run = run_pnpgen("build board.yaml --strict -o b.pdf");
        assert_contains(run.err, cases[i][1]);
        assert_int_equal(run.status, 1);
        assert_false(scratch_exists("b.pdf"));
    }
}

static void test_bundled_boards_build_cleanly(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *path;
        int pages;
    } boards[] = {{"reverse-numbers/big", 6}, {"reverse-numbers/small", 4},
                  {"chess/board", 4},         {"go/board", 6},
                  {"hex/board", 2},           {"snakes-and-ladders/board", 4}};
    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
        for (int letter = 0; letter < 2; letter++) {
            Run run = run_ok("build $PROJECT/boards/%s.yaml --strict --paper %s -o b.pdf", boards[i].path,
                             letter ? "letter" : "a4");
            assert_lacks(run.err, "note:");
            assert_int_equal(pdf_page_count("b.pdf"), boards[i].pages);
        }
    }
}

static void test_reverse_numbers_is_dark_where_file_and_rank_sum_evenly(void **state G_GNUC_UNUSED)
{
    run_ok("build $PROJECT/boards/reverse-numbers/board.yaml --whole -o b.pdf");
    Picture picture = pdf_render("b.pdf", 1, 25.4);
    for (int file = 1; file <= 9; file++)
        for (int rank = 1; rank <= 8; rank++)
            assert_int_equal(picture_color(picture, 36 * file - 6, 522 - 60 * rank) >> 16 < 0xc0,
                             (file + rank) % 2 == 0);
    assert_int_equal(count_occurrences(pdf_text("b.pdf", 1), "8"), 4);
    assert_int_equal(count_occurrences(pdf_text("b.pdf", 1), "9"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_checker_starts_at_the_bottom_left),
        scratch_test(test_names_follow_the_labels),
        scratch_test(test_turned_labels_face_the_far_player),
        scratch_test(test_lines_run_through_intersections),
        scratch_test(test_hexes_make_their_outlines),
        scratch_test(test_tracks_are_numbered_along_their_path),
        scratch_test(test_a_graph_joins_its_nodes),
        scratch_test(test_a_range_runs_through_a_graphs_nodes),
        scratch_test(test_cells_take_looks_and_values_from_a_list_and_a_table),
        scratch_test(test_a_condition_reads_a_value),
        scratch_test(test_drawing_is_placed_by_cell_under_and_over_the_grid),
        scratch_test(test_the_largest_grid_builds),
        scratch_test(test_mistakes_are_named),
        scratch_test(test_bundled_boards_build_cleanly),
        scratch_test(test_reverse_numbers_is_dark_where_file_and_rank_sum_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
