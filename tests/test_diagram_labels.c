/* Labels that keep their size on paper, the signs of a move, and files of several figures; read back from the
 * PDF. */
#include "support/paper.h"

#include <math.h>

#define HEAD "pnpgen: 1\nkind: diagram\n"
#define GREEN 0x00ff00
#define BLUE 0x0000ff
#define SLATE 0x39444f
#define NIM "stones: nim\nstart: [7, 5, 3]\nmoves: [[7, 5, 2]]\n"

static Run try_build(const char *body, const char *flags)
{
    scratch_write("b.yaml", "pnpgen: 1\nkind: board\nborder: 10\nbackground: '#0000ff'\n"
                            "labels: {columns: capitals, rows: numbers}\n"
                            "grid: {type: square, columns: 8, rows: 8, cell: [30, 50]}\n");
    scratch_write("plain.yaml",
                  "pnpgen: 1\nkind: board\ngrid: {type: square, columns: 4, rows: 4, cell: [30, 50]}\n");
    scratch_write("track.yaml",
                  "pnpgen: 1\nkind: board\ngrid: {type: track, columns: 5, rows: 4, cell: [30, 30]}\n");
    scratch_write("c.yaml", "pnpgen: 1\nkind: deck\nsize: [26, 46]\ncards: [{name: Ace}]\n"
                            "front: [{shape: rect, box: bleed, fill: '#00ff00'}]\n");
    scratch_write("d.yaml", format(HEAD "%s", body));
    return run_pnpgen("build d.yaml %s -o d.pdf", flags);
}

static Picture build(const char *body)
{
    Run run = try_build(body, "--pedantic");
    if (run.status != 0)
        fail_msg("%s", run.err);
    return pdf_render("d.pdf", 1, 120);
}

static PnpRect word(const char *text)
{
    return pdf_word_box("d.pdf", 1, text);
}

/* Millimetres of a word's box for each point of its size, in the sans. */
static double measure_point(void)
{
    build("size: [40, 40]\nplace: [{text: X, at: [20, 20], font-size: 20}]\n");
    return word("X").height / 20;
}

static void coordinates_keep_their_size_at_any_scale(void **state G_GNUC_UNUSED)
{
    double point = measure_point();
    static const char *const sizes[] = {"scale: 0.12", "scale: 1", "width: 45"};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        build(format("board: b.yaml\nlabel-size: 7\n%s\nplace: [{stone: white, at: b2, label: Q}]\n",
                     sizes[i]));
        assert_near(word("C").height / point, 7, 0.1);
        assert_near(word("8").height / point, 7, 0.1);
        assert_true(word("Q").height / point > 6.9);
        assert_int_equal(count_occurrences(pdf_text("d.pdf", 1), "C"), 1);
    }
    assert_near(pdf_page_size("d.pdf", 1).width, 45, 0.05);
}

static void a_crop_has_the_coordinates_of_its_cells(void **state G_GNUC_UNUSED)
{
    Picture picture =
        build("board: b.yaml\nlabel-size: 7\nwidth: 40\ncrop: c3:e5\nplace: [{stone: '#00ff00', at: d5}]\n");
    PnpPoint stone = pnp_rect_center(picture_find(picture, GREEN));
    assert_near(pnp_rect_center(word("D")).x, stone.x, 0.3);
    assert_near(pnp_rect_center(word("5")).y, stone.y, 0.4);
    assert_int_equal(pdf_words("d.pdf", 1)->len, 6);
}

static void a_covered_number_moves_out_from_under_its_piece(void **state G_GNUC_UNUSED)
{
    static const char ground[] = "board: track.yaml\nlabel-size: 7\nwidth: 70\n";
    build(ground);
    PnpRect bare = word("13"), neighbour = word("12");

    Picture picture = build(format("%splace: [{stone: '#00ff00', at: 13}]\n", ground));
    PnpRect tag = word("13");
    PnpPoint center = pnp_rect_center(tag), stone = pnp_rect_center(picture_find(picture, GREEN));
    assert_near(tag.height, bare.height, 0.01);
    assert_near(word("12").x, neighbour.x, 0.01);
    assert_true(pnp_point_distance(center, stone) > 5);
    assert_true(fabs(center.x - stone.x) < 7 && fabs(center.y - stone.y) < 7);

    int dark = 0;
    for (int x = 1; x < 20; x++) {
        guint32 color = picture_color(picture, tag.x + tag.width * x / 20, center.y);
        assert_false(color_near(color, GREEN, 60));
        dark += color_near(color, 0x1b1f24, 40);
    }
    assert_true(dark > 0);
}

static void an_arrow_stops_on_the_rim_of_a_card(void **state G_GNUC_UNUSED)
{
    Picture picture =
        build("board: plain.yaml\ndeck: c.yaml\nlabel-size: 7\nplace:\n  - {card: Ace, at: [a1, a4]}\n"
              "  - {mark: arrow, from: a1, to: a4, color: '#0000ff'}\n");
    PnpRect cards = picture_find(picture, GREEN), arrow = picture_find(picture, BLUE);
    assert_near(arrow.y, cards.y + 46 - 2, 1.5);
    assert_near(arrow.y + arrow.height, cards.y + cards.height - 46 + 2, 2);
}

static int count_dashes(Picture picture, PnpRect arrow)
{
    int dashes = 0;
    gboolean inked = FALSE;
    for (int step = 0; step < 5 * arrow.width; step++) {
        gboolean now =
            color_near(picture_color(picture, arrow.x + step / 5.0, pnp_rect_center(arrow).y), BLUE, 40);
        dashes += now && !inked;
        inked = now;
    }
    return dashes;
}

static void arrows_bow_break_and_bear_a_label(void **state G_GNUC_UNUSED)
{
    static const char arrow[] =
        "size: [120, 80]\nplace: [{mark: arrow, from: [10, 40], to: [110, 40], color: '#0000ff', %s}]\n";
    assert_near(picture_find(build(format(arrow, "bend: 0.25")), BLUE).y, 40 - 25 - 0.75, 0.3);
    PnpRect right = picture_find(build(format(arrow, "bend: -0.1")), BLUE);
    assert_near(right.y + right.height, 40 + 10 + 0.75, 0.3);

    Picture picture = build(format(arrow, "dash: no"));
    assert_int_equal(count_dashes(picture, picture_find(picture, BLUE)), 1);
    picture = build(format(arrow, "dash: yes"));
    assert_in_range(count_dashes(picture, picture_find(picture, BLUE)), 18, 22);

    build(format(arrow, "label: 3"));
    assert_near(pnp_rect_center(word("3")).x, 50, 0.3);
    assert_near(pnp_rect_center(word("3")).y, 40, 0.5);
}

static void ghosts_fills_and_a_faded_board_are_pale(void **state G_GNUC_UNUSED)
{
    Picture picture = build("board: b.yaml\ndeck: c.yaml\nfade: 50%\ncrop: b2:e2\nplace:\n"
                            "  - {card: Ace, at: b2, ghost: yes}\n  - {stone: black, at: c2, radius: 0}\n"
                            "  - {mark: fill, at: d2, color: '#ff0000'}\n");
    assert_true(color_near(picture_color(picture, 15, 25), 0x99ff99, 3));
    assert_true(color_near(picture_color(picture, 45 + 10.5, 25 + 10.5), 0x000000, 3));
    assert_true(color_near(picture_color(picture, 75, 25), 0xb9468c, 4));
    assert_true(color_near(picture_color(picture, 105, 25), 0x8080ff, 3));
}

static void a_rulebook_picks_a_figure_by_its_name(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", HEAD "size: [40, 20]\nas-figure: {width: 80}\nfigures:\n"
                                 "  one: {place: [{text: ONE, at: [20, 10]}]}\n"
                                 "  two: {draw: [{shape: rect, fill: '#00ff00'}]}\n");
    run_ok("build d.yaml --pedantic -o out");
    assert_contains(pdf_text("out/d-one.pdf", 1), "ONE");
    assert_near(pdf_page_size("out/d-two.pdf", 1).width, 40, 0.05);

    scratch_write("r.md", "# Rules\n\n![](d.yaml#two)\n");
    run_ok("build r.md --pedantic -o r.pdf");
    assert_lacks(pdf_text("r.pdf", 1), "ONE");
    assert_near(picture_find(pdf_render("r.pdf", 1, 100), GREEN).width, 80, 0.6);

    scratch_write("r.md", "# Rules\n\n![](d.yaml#twa)\n");
    Run run = run_pnpgen("check r.md");
    assert_contains(run.err, "'d.yaml' has no figure 'twa'");
    assert_contains(run.err, "'two'");
}

static void labels_stay_legible_where_a_rulebook_shrinks_the_figure(void **state G_GNUC_UNUSED)
{
    double point = measure_point();
    static const struct {
        const char *diagram, *label, *width;
        double size;
    } cases[] = {
        {"board: b.yaml\ncrop: a1:h3\ndraw: [{shape: rect, cell: 'a1:h1', fill: '#00ff00'}]\n", "C", "90mm",
         7.2},
        {"board: b.yaml\ncrop: a1:h3\ndraw: [{shape: rect, cell: 'a1:h1', fill: '#00ff00'}]\n", "C", "40mm",
         6},
        {NIM, "takes", "60mm", 6},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("d.yaml", format(HEAD "%swidth: 100\nlabel-size: 8\n", cases[i].diagram));
        scratch_write("r.md", format("# Rules\n\n![](d.yaml \"%s\")\n", cases[i].width));
        run_ok("build r.md --pedantic -o d.pdf");
        assert_near(word(cases[i].label).height / point, cases[i].size, 0.1);
        if (i == 1)
            assert_near(picture_find(pdf_render("d.pdf", 1, 100), GREEN).width, 40 - 2.4, 0.7);
    }
}

static void keys_that_cannot_work_are_refused(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"board: b.yaml\nscale: 0.5\nwidth: 40\n", "4:8: error: 'scale' and 'width' both"},
        {"board: b.yaml\nwidth: 6\nlabel-size: 30\n", "4:8: error: the coordinates would take"},
        {"size: [9, 9]\nfade: 50%\n", "4:7: error: 'fade' needs a 'board'"},
        {NIM "fade: 50%\n", "6:1: error: 'fade' does not go with 'stones'"},
        {"size: [9, 9]\nfigures: {}\n", "4:10: error: 'figures' names no figure"},
        {"size: [9, 9]\nfigures: {a: {colors: {}}}\n", "4:15: error: 'colors' holds for the whole file"},
        {"size: [9, 9]\nas-figure: {widht: 5}\n", "did you mean 'width'"},
        {"board: b.yaml\nplace: [{mark: arrow, from: a1, through: a2, to: b2, bend: 0.2}]\n",
         "4:9: error: 'bend' does not go with 'through'"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Run run = try_build(cases[i][0], "");
        assert_contains(run.err, cases[i][1]);
        assert_int_equal(run.status, 1);
    }
}

static void assert_words_apart(void)
{
    const GArray *words = pdf_words("d.pdf", 1);
    PnpRect page =
        pnp_rect_grow(pnp_rect_of_size(pdf_page_size("d.pdf", 1)), 1.5); /* boxes outgrow their ink */
    for (guint i = 0; i < words->len; i++) {
        Word one = g_array_index(words, Word, i);
        assert_true(pnp_rect_contains(page, one.box));
        for (guint j = 0; j < i; j++) {
            Word other = g_array_index(words, Word, j);
            if (pnp_rect_overlaps(pnp_rect_grow(one.box, -0.25), pnp_rect_grow(other.box, -0.25)))
                fail_msg("'%s' lies on '%s'", one.text, other.text);
        }
    }
}

/* The longest dark stretch on the line through the first row. */
static double measure_stone(Picture picture)
{
    int longest = 0, run = 0;
    double y = pnp_rect_center(word("Start")).y;
    for (int step = 0; step < picture.width * 254 / picture.dpi - 1; step++) {
        run = color_near(picture_color(picture, step / 10.0, y), SLATE, 24) ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    return longest / 10.0;
}

static void a_chart_shrinks_its_stones_and_not_its_words(void **state G_GNUC_UNUSED)
{
    double point = measure_point();
    assert_near(measure_stone(build(NIM)), 4.4, 0.4);
    assert_near(word("takes").height / point, 8, 0.1);

    assert_near(measure_stone(build(NIM "scale: 0.5\nlabel-size: 7\n")), 2.2, 0.4);
    assert_near(word("takes").height / point, 7, 0.1);

    for (int width = 65; width < 200; width += 40) {
        build(format(NIM "width: %d\nlabel-size: 7\nmargin: 0\n", width));
        assert_near(pdf_page_size("d.pdf", 1).width, width, 0.05);
        assert_near(word("takes").height / point, 7, 0.1);
        assert_near(word("Nim").x, 0, 0.1);
        assert_words_apart();
    }

    assert_contains(try_build(NIM "width: 30\nlabel-size: 7\n", "").err,
                    "7:13: warning: the words and stones do not fit the width");
    assert_near(pdf_page_size("d.pdf", 1).width, 30, 0.05);
}

static void a_chart_follows_a_language_file_of_long_words(void **state G_GNUC_UNUSED)
{
    static const char game[] =
        "stones: fair-exchange\nstart: [2, 2, 2]\nmoves: [[[2, 2, 3], [2, 2, 3], [2, 2, 0]]]\n";
    scratch_write(
        "languages/de.yaml",
        "pnpgen: 1\nkind: language\nphrases:\n  diagram.red: scharlachrote\n"
        "  diagram.green: tannengrüne\n  diagram.grey: schiefergraue\n"
        "  diagram.shifts: 'verteilt aus der Reihe mit der Nummer {{row}} genau {{count}} {{color}}'\n");
    double point = measure_point();

    static const char *const sizes[] = {"", "width: 120\nlabel-size: 8\n"};
    double depth[2];
    for (int i = 0; i < 2; i++) {
        Run run = try_build(format("%s%s", game, sizes[i]), "--lang de --strict");
        if (run.status != 0)
            fail_msg("%s", run.err);
        assert_near(word("verteilt").height / point, 8, 0.1);
        assert_true(word("scharlachrote").x + word("scharlachrote").width + 1 < word("tannengrüne").x);
        assert_words_apart();
        depth[i] = word("genau").y - word("verteilt").y;
    }
    assert_near(depth[0], 0, 0.01);
    assert_true(depth[1] > 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(coordinates_keep_their_size_at_any_scale),
        scratch_test(a_crop_has_the_coordinates_of_its_cells),
        scratch_test(a_covered_number_moves_out_from_under_its_piece),
        scratch_test(an_arrow_stops_on_the_rim_of_a_card),
        scratch_test(arrows_bow_break_and_bear_a_label),
        scratch_test(ghosts_fills_and_a_faded_board_are_pale),
        scratch_test(a_rulebook_picks_a_figure_by_its_name),
        scratch_test(labels_stay_legible_where_a_rulebook_shrinks_the_figure),
        scratch_test(keys_that_cannot_work_are_refused),
        scratch_test(a_chart_shrinks_its_stones_and_not_its_words),
        scratch_test(a_chart_follows_a_language_file_of_long_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
