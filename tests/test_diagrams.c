/* Diagrams, read back from the PDF: stone games, positions, and the bundled figures. */
#include "support/paper.h"

#include <math.h>
#include <string.h>

#define HEAD "pnpgen: 1\nkind: diagram\n"
#define SLATE 0x39444f

static Run build(const char *body)
{
    scratch_write("d.yaml", format(HEAD "%s", body));
    return run_pnpgen("build d.yaml -o d.pdf");
}

static void build_ok(const char *body)
{
    Run run = build(body);
    if (run.status != 0 || strstr(run.err, "warning") != NULL)
        fail_msg("%s", run.err);
}

static void build_bundled(const char *name)
{
    run_ok("build \"$PROJECT/games/%s.yaml\" --strict -o d.pdf", name);
    assert_int_equal(pdf_page_count("d.pdf"), 1);
}

static void assert_refused(const char *body, const char *place, const char *message)
{
    Run run = build(body);
    assert_contains(run.err, format("d.yaml:%s: error: ", place));
    assert_contains(run.err, message);
    assert_int_equal(run.status, 1);
    assert_false(scratch_exists("d.pdf"));
}

/* The page's text with single spaces. */
static const char *read_text(void)
{
    const GArray *words = pdf_words("d.pdf", 1);
    GString *text = g_string_new(" ");
    for (guint i = 0; i < words->len; i++)
        g_string_append_printf(text, "%s ", g_array_index(words, Word, i).text);
    return scratch_keep(g_string_free(text, FALSE), g_free);
}

static void bundled_games_fit_a_rulebook_and_name_their_winner(void **state G_GNUC_UNUSED)
{
    static const char *const games[][2] = {
        {"bachet", "First player wins"},  {"kayles", "First player wins"},
        {"kayles-2-2", "Player A wins"},  {"kayles-1-1", "Player A wins"},
        {"kayles-2-2-one", "1 + 1"},      {"nim", "First player wins"},
        {"sigma", "First player wins"},   {"tsyanshidzi", "First player wins"},
        {"fair-exchange-start", "0 : 0"}, {"fair-exchange", "0 : 4"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        build_bundled(format("stone-games/%s", games[i][0]));
        PnpSize page = pdf_page_size("d.pdf", 1);
        assert_true(page.width <= 170 && page.height <= 200);
        assert_contains(read_text(), games[i][1]);
    }
}

/* The stones that remain on the line through @y. */
static int count_stones(Picture picture, double y)
{
    int stones = 0, run = 0;
    for (int step = 0; step < picture.width * 254 / picture.dpi - 1; step++) {
        run = color_near(picture_color(picture, step / 10.0, y), SLATE, 6) ? run + 1 : 0;
        stones += run == 25;
    }
    return stones;
}

static void each_row_shows_the_stones_that_remain(void **state G_GNUC_UNUSED)
{
    build_ok("stones: bachet\nstart: [14]\ntake: 6\nmoves: [12, 7]\nplayers: [Ann, Ben]\n");
    Picture picture = pdf_render("d.pdf", 1, 150);
    static const int remaining[] = {14, 12, 7};
    for (guint i = 0; i < G_N_ELEMENTS(remaining); i++) {
        PnpRect number = pdf_word_box("d.pdf", 1, format("%d", remaining[i]));
        assert_int_equal(count_stones(picture, pnp_rect_center(number).y), remaining[i]);
    }
    assert_contains(read_text(), "Ann takes 2");
    assert_contains(read_text(), "Ben takes 5");
    assert_lacks(read_text(), "wins");
}

static void moves_are_told_as_they_were_played(void **state G_GNUC_UNUSED)
{
    static const char *const games[][2] = {
        {"stones: sigma\nstart: [5, 3, 2]\nmoves: [[5, 4]]\n", "joins 3 and 2 takes 1"},
        {"stones: sigma\nstart: [9]\nmoves: [[4, 3]]\n", "splits 9 into"},
        {"stones: tsyanshidzi\nstart: [5, 4, 3, 7]\nmoves: [[3, 2, 1, 5]]\n", "takes 2 from every heap"},
        {"stones: kayles\nstart: [oooooo]\nmoves: [[oo.ooo]]\n", "2 + 3"},
        {"stones: nim\nstart: [2, 1]\nmoves: [[1], []]\n", "First player wins"},
        {"stones: nim\nstart: [3, 2, 1]\nmoves: best\n", "Second player wins"},
        {"stones: nim\nstart: [7, 5, 3]\nmoves: [[7, 5, 1], best]\n", "Second player wins"},
        {"stones: fair-exchange\nstart: [1, 1, 1]\nmoves: [pass, pass, pass, pass, pass, pass]\n", "A draw"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        build_ok(games[i][0]);
        assert_contains(read_text(), games[i][1]);
    }
    assert_contains(build("stones: nim\nstart: [7, 5, 3]\nmoves: [[5, 4, 3]]\n").err, "5:9: note: move 1");
}

static void an_illegal_move_is_an_error_at_its_line(void **state G_GNUC_UNUSED)
{
    static const char *const games[][4] = {
        {"bachet\ntake: 3", "[10]", "[6]", "takes 4 stones, but a move may take at most 3"},
        {"bachet\ntake: 3", "[10]", "[10]", "must take at least one"},
        {"kayles\n", "ooooo", ".o.oo", "must have been neighbours"},
        {"kayles\n", "ooooo", "oooo", "gaps stay"},
        {"kayles\n", "ooooo", "oxooo", "'o' for a stone"},
        {"nim\n", "[7, 5, 3]", "[6, 4, 3]", "from one heap only"},
        {"nim\n", "[7, 5, 3]", "[8, 5, 3]", "adds stones"},
        {"sigma\n", "[5]", "[3]", "must first join two heaps or split one"},
        {"tsyanshidzi\n", "[5, 4, 3, 7]", "[2, 1, 0, 4]", "must keep a stone"},
        {"tsyanshidzi\n", "[5, 4, 3, 7]", "[5, 4, 2, 6]", "the same number from all"},
        {"fair-exchange\n", "[2, 2, 2]", "pass", "must shift"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(games); i++)
        assert_refused(
            format("stones: %s\nstart: %s\nmoves:\n  - %s\n", games[i][0], games[i][1], games[i][2]), "7:5",
            games[i][3]);
    assert_refused("stones: nim\nstart: [1]\nmoves:\n  - [0]\n  - [0]\n", "7:5", "the game is over");
    assert_refused(
        "stones: fair-exchange\nstart: [2, 2, 2]\nmoves:\n  - rows: [[2, 2, 3], [2, 2, 3], [2, 2, 0]]\n"
        "    score: [1, 0]\n",
        "7:12", "the score after move 1 is [0, 0]");
}

static void a_faulty_or_huge_game_is_refused(void **state G_GNUC_UNUSED)
{
    assert_refused("stones: bachet\nstart: [10]\n", "3:9", "needs 'take'");
    assert_refused("stones: nim\nstart: [0]\n", "4:8", "no stones");
    assert_refused("stones: nim\nstart: [3]\nboard: b.yaml\n", "5:1", "does not go with 'stones'");
    assert_refused("stones: fair-exchange\nstart: [2, 2, 2]\nmoves: best\n", "5:8", "does not play");
    assert_refused("stones: nim\nstart: [5, 999999999]\n", "4:12", "10000 stones");
    assert_refused("stones: bachet\nstart: [9000]\ntake: 1\nmoves: best\n", "6:8", "a million drawing");
    assert_refused("stones: nim\nstart: [16]\nscale: 100\n", "4:8", "5 m a side");
    assert_refused("stones: tsyanshidzi\nstart: [500, 700]\nmoves: best\n", "5:8", "too large to solve");
}

static void a_long_game_runs_on_in_columns(void **state G_GNUC_UNUSED)
{
    build_ok("stones: bachet\nstart: [101]\ntake: 1\nmoves: best\n");
    PnpSize page = pdf_page_size("d.pdf", 1);
    assert_true(page.height < 2 * page.width);
    assert_int_equal(count_occurrences(read_text(), " takes "), 101);
}

static void fixed_words_are_translated(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml",
                  HEAD "stones: nim\nstart: [2]\nmoves: best\nplayers: [Ann, Ben]\ntranslations:\n  ru:\n"
                       "    Ann: Аня\n    \"takes {{count}}\": \"берёт {{count}}\"\n"
                       "    \"{{player}} wins\": \"Побеждает {{player}}\"\n");
    run_ok("build d.yaml --lang ru -o d.pdf");
    assert_contains(pdf_text("d.pdf", 1), "Аня\nберёт 1");
    assert_contains(read_text(), "остаток");
    assert_contains(read_text(), "Побеждает Аня");
}

static void write_board_and_deck(void)
{
    scratch_write("b.yaml", "pnpgen: 1\nkind: board\nborder: 10\n"
                            "grid: {type: square, columns: 4, rows: 4, cell: [30, 30]}\n");
    scratch_write("c.yaml", "pnpgen: 1\nkind: deck\nsize: [20, 40]\ncards: [{name: Ace}]\n"
                            "front: [{shape: rect, box: bleed, fill: '#00ff00'},\n"
                            "        {shape: rect, box: [5, 2, 10, 6], fill: '#0000ff'}]\n"
                            "back: [{shape: rect, box: bleed, fill: '#ff00ff'}]\n");
}

static void assert_color_box(guint32 color, PnpRect expected)
{
    PnpRect found = picture_find(pdf_render("d.pdf", 1, 127), color);
    assert_near(found.x, expected.x, 0.5);
    assert_near(found.y, expected.y, 0.5);
    assert_near(found.width, expected.width, 0.8);
    assert_near(found.height, expected.height, 0.8);
}

static void cards_are_cut_turned_and_shrunk_only_to_fit(void **state G_GNUC_UNUSED)
{
    write_board_and_deck();
    build_ok("board: b.yaml\ndeck: c.yaml\nplace:\n  - {card: ace, at: [2, 1], rotate: 90}\n"
             "  - {card: Ace, at: d4, side: back}\n");
    assert_color_box(0x00ff00, (PnpRect){40, 107.5, 30, 15});
    assert_color_box(0x0000ff, (PnpRect){64, 111.25, 4.5, 7.5});
    assert_color_box(0xff00ff, (PnpRect){107.5, 10, 15, 30});

    build_ok("size: [100, 60]\nplace: [{deck: c.yaml, card: [Ace, '', Ace], at: [20, 30], step: [25, 0]}]\n");
    assert_color_box(0x00ff00, (PnpRect){10, 10, 70, 40});
    assert_int_equal(picture_color(pdf_render("d.pdf", 1, 50), 45, 30), 0xffffff);
}

static void crop_margin_and_scale_set_the_page(void **state G_GNUC_UNUSED)
{
    write_board_and_deck();
    build_ok("board: b.yaml\ncrop: b1:c2\nmargin: [4, 6]\nscale: 0.5\nplace:\n"
             "  - {mark: dot, at: [c2, d2], color: '#00ff00', size: 20}\n  - {text: Gone, at: a4}\n"
             "draw: [{shape: rect, box: [40, 100, 10, 10], fill: '#0000ff'}]\n");
    assert_near(pdf_page_size("d.pdf", 1).width, (60 + 12) / 2.0, 0.05);
    assert_near(pdf_page_size("d.pdf", 1).height, (70 + 8) / 2.0, 0.05);
    assert_color_box(0x00ff00, (PnpRect){20.5, 4.5, 10, 10});
    assert_color_box(0x0000ff, (PnpRect){3, 17, 5, 5});
    assert_lacks(read_text(), "Gone");
}

static void an_arrow_passes_its_cells_and_points_at_the_last(void **state G_GNUC_UNUSED)
{
    write_board_and_deck();
    build_ok("board: b.yaml\nplace: [{mark: arrow, from: a1, through: a3, to: d3, color: '#00ff00'}]\n");
    Picture picture = pdf_render("d.pdf", 1, 100);
    assert_int_equal(picture_color(picture, 25, 85), 0x00ff00);
    assert_int_equal(picture_color(picture, 55, 55), 0x00ff00);
    assert_int_equal(picture_color(picture, 97, 58), 0x00ff00);
    assert_int_not_equal(picture_color(picture, 55, 58), 0x00ff00);
}

static void stones_lie_on_any_type_of_board(void **state G_GNUC_UNUSED)
{
    static const char *const boards[][2] = {
        {"grid: {type: hex, columns: 3, rows: 3, cell: 30}", "b2"},
        {"grid: {type: track, columns: 4, rows: 4, cell: 30}", "5"},
        {"size: [90, 90]\ngrid: {type: graph, cell: 20, nodes: {inn: [20, 20], mill: [60, 70]}}", "mill"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
        scratch_write("b.yaml", format("pnpgen: 1\nkind: board\n%s\n", boards[i][0]));
        build_ok(format("board: b.yaml\nplace: [{stone: '#00ff00', label: K, at: %s}]\n"
                        "draw: [{shape: rect, cell: %s, fill: none, stroke: '#0000ff', stroke-width: 1}]\n",
                        boards[i][1], boards[i][1]));
        Picture picture = pdf_render("d.pdf", 1, 100);
        PnpPoint cell = pnp_rect_center(picture_find(picture, 0x0000ff));
        PnpRect stone = picture_find(picture, 0x00ff00);
        assert_near(pnp_rect_center(stone).x, cell.x, 0.4);
        assert_near(pnp_rect_center(stone).y, cell.y, 0.4);
        assert_near(pnp_rect_center(pdf_word_box("d.pdf", 1, "K")).x, cell.x, 0.4);
    }
}

static void faults_of_a_position_name_their_place(void **state G_GNUC_UNUSED)
{
    static const char *const entries[][3] = {
        {"{card: Ase, at: a1}", "12", "did you mean 'Ace'"},
        {"{card: [Ace], at: 'a1:b1'}", "12", "1 item for 2 places"},
        {"{mark: dot, at: e9}", "21", "no cell 'e9'"},
        {"{mark: dot}", "5", "needs 'at'"},
        {"{at: a1}", "5", "needs 'card', 'stone', 'mark' or 'text'"},
        {"{mark: dot, at: a1, side: back}", "25", "'side' does not go with"},
        {"{mark: arrow, from: a1, to: a1}", "5", "ends where it starts"},
        {"{card: Ace, at: a1, deck: b.yaml}", "31", "is not a deck"},
    };
    write_board_and_deck();
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        assert_refused(format("board: b.yaml\ndeck: c.yaml\nplace:\n  - %s\n", entries[i][0]),
                       format("6:%s", entries[i][1]), entries[i][2]);
    assert_refused("name: Nothing\n", "2:7", "needs 'stones', 'board' or 'size'");
    assert_int_equal(build("board: d.yaml\n").status, 1);
    assert_contains(build("board: b.yaml\nplace: [{text: A, at: a4, offset: [0, -40]}]\n").err,
                    "warning: this reaches past the edge");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(bundled_games_fit_a_rulebook_and_name_their_winner),
        scratch_test(each_row_shows_the_stones_that_remain),
        scratch_test(moves_are_told_as_they_were_played),
        scratch_test(an_illegal_move_is_an_error_at_its_line),
        scratch_test(a_faulty_or_huge_game_is_refused),
        scratch_test(a_long_game_runs_on_in_columns),
        scratch_test(fixed_words_are_translated),
        scratch_test(cards_are_cut_turned_and_shrunk_only_to_fit),
        scratch_test(crop_margin_and_scale_set_the_page),
        scratch_test(an_arrow_passes_its_cells_and_points_at_the_last),
        scratch_test(stones_lie_on_any_type_of_board),
        scratch_test(faults_of_a_position_name_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
