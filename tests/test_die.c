/* Holes, slits, folds and outlines: the same in every output, and reported where they spoil a piece. */
#include "draw/path/cross.h"
#include "draw/path/meet.h"
#include "support/cuts.h"
#include "support/decks.h"

#include <math.h>
#include <string.h>

#define GREEN 0x00ff00
#define BEHIND 0xff00ff
#define CARD "size: [60, 80]\n"
#define ONE CARD "cards: [A]\n"
#define GROUND "{shape: rect, box: bleed, fill: lime}"
#define HOLE "{shape: ellipse, box: [8, 10, 12, 12], die: cut}"
#define BOARD "pnpgen: 1\nkind: board\n"

static void write_deck(const char *keys)
{
    scratch_write("d.yaml", format("pnpgen: 1\nkind: deck\n%s", keys));
}

/* A face's picture on a colour that shows wherever it is see-through. */
static Picture read_through(const char *png, double width, double height)
{
    scratch_write(
        "through.svg",
        format("<svg xmlns='http://www.w3.org/2000/svg' width='%gmm' height='%gmm' viewBox='0 0 %g %g'>"
               "<rect width='100%%' height='100%%' fill='#f0f'/>"
               "<image href='%s' width='%g' height='%g' preserveAspectRatio='none'/></svg>",
               width, height, width, height, png, width, height));
    return svg_render("through.svg", 254);
}

static const char *check(const char *keys)
{
    write_deck(keys);
    return run_pnpgen("check d.yaml").err;
}

static const char *check_front(const char *elements)
{
    return check(format(ONE "front: [%s]\n", elements));
}

/* Of each figure, in the order in which they are cut. */
static PnpRect figure_bounds(const PnpPath *path, int index)
{
    PnpPath figure = {0};
    for (int i = 0; i <= index; i++)
        assert_true(pnp_path_next_figure(path, &figure));
    return pnp_path_bounds(&figure);
}

static void test_a_hole_is_see_through_and_mirrored_on_the_back(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    for (int trial = 0; trial < 8; trial++) {
        PnpRect hole = {g_rand_int_range(random, 3, 35), g_rand_int_range(random, 3, 55),
                        g_rand_int_range(random, 4, 20), g_rand_int_range(random, 4, 20)};
        PnpRect mirrored = {60 - hole.x - hole.width, hole.y, hole.width, hole.height};
        gboolean on_back = trial % 2 == 1;
        const char *shape =
            format(", {shape: %s, box: [%g, %g, %g, %g], die: cut}", trial % 4 < 2 ? "rect" : "ellipse",
                   hole.x, hole.y, hole.width, hole.height);
        write_deck(format(ONE "front: [" GROUND "%s]\nback: [" GROUND "%s]\n", on_back ? "" : shape,
                          on_back ? shape : ""));
        run_ok("export d.yaml --for cards --pedantic -o out");

        assert_same_rect(picture_find(read_through("out/d--A-front.png", 60, 80), BEHIND),
                         on_back ? mirrored : hole, 0.3);
        assert_same_rect(picture_find(read_through("out/d--A-back.png", 60, 80), BEHIND),
                         on_back ? hole : mirrored, 0.3);
    }
}

static void test_holes_show_in_every_format_and_with_bleed(void **state G_GNUC_UNUSED)
{
    write_deck(ONE "front: [" GROUND ", " HOLE ", {shape: ellipse, box: [14, 10, 12, 12], die: cut},\n"
                   "  {shape: line, from: [30, 50], to: [30, 70], die: cut}]\n");
    run_ok("export d.yaml --for cards --pedantic -o out");
    Picture face = read_through("out/d--A-front.png", 60, 80);
    assert_int_equal(picture_color(face, 17, 16), BEHIND); /* where the two overlap */
    assert_false(color_near(picture_color(face, 30, 60), GREEN, 100));
    assert_int_equal(picture_color(face, 31, 60), GREEN);

    run_ok("export d.yaml --for cards --bleed 2 -o bled");
    assert_same_rect(picture_find(read_through("bled/d--A-front.png", 64, 84), BEHIND),
                     (PnpRect){10, 12, 22.1, 60}, 0.3);

    run_ok("export d.yaml --for cards --format svg -o out");
    assert_int_equal(picture_color(svg_render("out/d--A-front.svg", 100), 14, 16), 0xffffff);
    run_ok("export d.yaml --for cards --format pdf -o out");
    assert_int_equal(picture_color(pdf_render("out/d--A-front.pdf", 1, 100), 14, 16), 0xffffff);
}

/* The ink of a line that is 0.15 mm wide, on white cards. */
static void test_cut_files_match_the_lines_on_the_sheets(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (int trial = 0; trial < 4; trial++) {
        GString *cards = g_string_new("size: [36, 50]\nfront:\n  - {shape: '{{shape}}', box: ['{{x}}', "
                                      "'{{y}}', '{{w}}', '{{h}}'], die: cut}\ncards:\n");
        for (int card = 0; card < 4; card++)
            g_string_append_printf(cards, "  - {shape: %s, x: %.2f, y: %.2f, w: %.2f, h: %.2f}\n",
                                   card % 2 ? "rect" : "ellipse", g_rand_double_range(random, 4, 16),
                                   g_rand_double_range(random, 4, 28), g_rand_double_range(random, 3, 15),
                                   g_rand_double_range(random, 3, 15));
        write_deck(scratch_keep(g_string_free(cards, FALSE), g_free));

        const char *flags =
            format("--paper a6 --gap %d --orientation %s", 2 + trial, trial % 2 ? "landscape" : "portrait");
        run_ok("build d.yaml --pedantic -o d.pdf %s", flags);
        run_ok("export d.yaml --for cut -o out %s", flags);
        Picture sheet = pdf_render("d.pdf", 1, 900);
        g_auto(PnpPath) svg = cut_read_svg("out/d--cut-01.svg", "cut");
        g_auto(PnpPath) dxf = cut_read_dxf("out/d--cut-01.dxf", "CUT", pdf_page_size("d.pdf", 1).height);

        assert_int_equal(path_count_closed(&svg), 8);
        for (int card = 0; card < 4; card++) {
            PnpRect hole = figure_bounds(&svg, 2 * card);
            assert_true(
                pnp_rect_contains(figure_bounds(&svg, 2 * card + 1), hole)); /* and is cut before it */
            assert_same_rect(figure_bounds(&dxf, 2 * card), hole, 0.03);
            assert_same_rect(picture_ink(sheet, pnp_rect_grow(hole, 1)), pnp_rect_grow(hole, 0.075), 0.05);
        }
    }
}

static void test_each_sheet_has_the_lines_of_its_own_cards(void **state G_GNUC_UNUSED)
{
    write_deck(CARD "cards: [{name: A, count: 18}, {name: B, count: 9, cut: cut}]\ndefaults: {cut: ''}\n"
                    "front: [{shape: rect, box: [20, 30, 20, 20], die: '{{cut}}'}]\n");
    run_ok("build d.yaml --pedantic --orientation portrait --grid 3x3 --origin 10,10 -o d.pdf");
    PnpRect inside = {20, 20, 40, 60};
    assert_true(pnp_rect_is_none(picture_ink(pdf_render("d.pdf", 2, 150), inside)));
    assert_same_rect(picture_ink(pdf_render("d.pdf", 3, 150), inside), (PnpRect){30, 40, 20, 20}, 0.3);
}

static void test_backs_show_a_hole_only_where_they_are_cut_by_themselves(void **state G_GNUC_UNUSED)
{
    write_deck(ONE "front: [" HOLE "]\nback: [{text: B, box: [25, 65, 10, 10]}]\n");
    PnpRect behind = {210 - 70 + 5, 15, 50, 40};
    run_ok("build d.yaml --orientation portrait --origin 10,10 -o d.pdf");
    assert_true(pnp_rect_is_none(picture_ink(pdf_render("d.pdf", 2, 150), behind)));
    run_ok("build d.yaml --orientation portrait --origin 10,10 --sides glue -o d.pdf");
    assert_same_rect(picture_ink(pdf_render("d.pdf", 2, 150), behind), (PnpRect){210 - 30, 20, 12, 12}, 0.3);
}

static void test_a_die_shape_paints_only_what_it_is_told_to(void **state G_GNUC_UNUSED)
{
    assert_int_equal(
        deck_build("cards: [A]\nfront: [" HOLE
                   ", {shape: rect, box: [30, 40, 10, 10], die: cut, stroke: red, stroke-width: 2}]\n"
                   "back: [{shape: line, from: [0, 70], to: [60, 70], die: fold}]\n",
                   "")
            .status,
        0);
    assert_int_equal(pdf_page_count("out.pdf"), 1);
    Picture card = card_render(1);
    assert_true(pnp_rect_is_none(picture_ink(card, (PnpRect){0, 0, 28, 80})));
    assert_painted(card, 0xff0000, 29, 39, 12, 12);
}

static void test_shapes_are_traced_wherever_they_stand(void **state G_GNUC_UNUSED)
{
    write_deck(ONE "layouts: {peg: [{shape: ellipse, die: cut}]}\nfront:\n"
                   "  - {use: peg, box: [28, 10, 4, 4], repeat: 2, turn: 180, opacity: 0, shadow: yes}\n"
                   "  - {box: [5, 30, 50, 6], flow: row, gap: 4, group: [{shape: rect, width: 10, fill: "
                   "red}, {use: peg}]}\n"
                   "  - {shape: line, box: [40, 40, 10, 0], rotate: 90, die: fold}\n"
                   "  - {shape: rect, box: [5, 50, 5, 5], die: cut, if: {name: B}}\n");
    run_ok("export d.yaml --for cut --pedantic --orientation portrait --origin 10,10 -o out");
    g_auto(PnpPath) cuts = cut_read_svg("out/d--cut-01.svg", "cut"),
                    folds = cut_read_svg("out/d--cut-01.svg", "fold");
    assert_int_equal(path_count_closed(&cuts), 4);
    assert_same_rect(figure_bounds(&cuts, 0), (PnpRect){38, 20, 4, 4}, 0.01);
    assert_same_rect(figure_bounds(&cuts, 1), (PnpRect){38, 76, 4, 4}, 0.01);
    assert_same_rect(figure_bounds(&cuts, 2), (PnpRect){29, 40, 6, 6}, 0.01);
    assert_same_rect(pnp_path_bounds(&folds), (PnpRect){55, 45, 0, 10}, 0.01);
}

static void test_a_shop_gets_each_cards_die(void **state G_GNUC_UNUSED)
{
    write_deck(
        CARD
        "bleed: 0\ncards: [{x: 10}, {x: 35}]\nfront: [{shape: rect, box: ['{{x}}', 10, 12, 12], die: cut},\n"
        "  {shape: line, from: [0, 60], to: [60, 60], die: fold}]\n");
    run_ok("export d.yaml --for press --pedantic --die-file -o out");
    assert_true(pnp_rect_is_none(picture_ink(pdf_render("out/d.pdf", 1, 100), (PnpRect){0, 0, 60, 80})));
    assert_int_equal(pdf_page_count("out/d--die.pdf"), 2);
    for (int page = 1; page <= 2; page++)
        assert_same_rect(picture_ink(pdf_render("out/d--die.pdf", page, 300), (PnpRect){2, 2, 56, 50}),
                         (PnpRect){page == 1 ? 10 : 35, 10, 12, 12}, 0.2);

    const char *objects = run_shell("qpdf --qdf --object-streams=disable out/d--die.pdf - | tr -d '\\0'").out;
    assert_contains(objects, "/CutContour");
    assert_contains(objects, "/Crease");
    assert_contains(pdf_text("out/job-sheet.pdf", 1), "Crease");
    assert_contains(run_pnpgen("check d.yaml --for makeplayingcards").err, "with holes, slits or folds");
}

static void test_a_cut_that_leaves_its_piece_is_reported_and_stops_at_the_edge(void **state G_GNUC_UNUSED)
{
    static const char notch[] = "{shape: ellipse, box: [20, -10, 20, 20], die: cut%s}";
    assert_contains(check_front(format(notch, "")),
                    "warning: card 'A' (d.yaml, line 4): this cut leaves its piece");
    assert_string_equal(check_front(format(notch, ", check: no")), "");
    run_ok("export d.yaml --for cut --orientation portrait --origin 20,20 -o out");
    g_auto(PnpPath) cuts = cut_read_svg("out/d--cut-01.svg", "cut");
    assert_same_rect(pnp_path_bounds(&cuts), (PnpRect){20, 20, 60, 80}, 0.01);
    assert_near(path_length(&cuts), 280 + 10 * G_PI, 0.05);

    assert_contains(check_front("{shape: rect, box: [70, 10, 5, 5], die: cut}"),
                    "this cut lies outside its piece");
    assert_contains(check_front("{shape: line, from: [70, 0], to: [70, 80], die: fold}"),
                    "this fold lies outside");
    assert_contains(check(ONE "outline: ellipse\nfront: [{shape: rect, box: [2, 2, 12, 12], die: cut}]\n"),
                    "leaves its piece");

    /* These end on the edge, or are plain in their meaning. */
    assert_string_equal(check_front("{shape: line, from: [30, 0], to: [30, 40], die: cut}"), "");
    assert_string_equal(check_front("{shape: rect, box: [29, 0, 2, 40], die: cut}"), "");
    assert_string_equal(check_front("{shape: line, from: [-3, 40], to: [63, 40], die: fold}"), "");
}

static void test_a_cut_that_parts_its_piece_is_reported(void **state G_GNUC_UNUSED)
{
    static const char *const parting[] = {
        "{shape: line, from: [0, 40], to: [60, 40], die: cut}",
        "{shape: rect, box: [0, 30, 60, 5], die: cut}",
        ("{shape: line, from: [0, 40], to: [35, 40], die: cut}, {shape: ellipse, box: [30, 25, 30, 30], die: "
         "cut}"),
        "{shape: line, points: [[10, 20], [40, 20], [25, 40], [25, 10]], die: cut}",
        "{shape: path, path: 'M10 10H40V40H10Z M20 20H30V30H20Z', fill-rule: evenodd, die: cut}",
        "{shape: line, box: [10, 25, 40, 0], repeat: 4, turn: 90, die: cut}"};
    for (gsize i = 0; i < G_N_ELEMENTS(parting); i++)
        assert_contains(check_front(parting[i]), "this cut parts its piece in two");

    assert_string_equal(check_front("{shape: line, from: [0, 40], to: [59, 40], die: cut}"), "");
    assert_string_equal(
        check_front("{shape: line, points: [[10, 40], [10, 20], [40, 20], [40, 40]], die: cut}"), "");
    assert_string_equal(check_front("{shape: star, box: [10, 10, 40, 40], die: cut}, " HOLE), "");
    assert_contains(check(ONE "front:\n  - " HOLE
                              "\n  - {shape: line, from: [0, 60], to: [60, 60], die: cut}\n"
                              "  - {shape: rect, box: [40, 5, 5, 5], die: cut}\n"),
                    "d.yaml:7:");
}

/* Two slits from opposite edges part a piece just where they meet. */
static void test_parting_agrees_with_geometry(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    int parted = 0;
    for (int trial = 0; trial < 40; trial++) {
        PnpPoint a = {0, g_rand_int_range(random, 5, 75)},
                 b = {g_rand_int_range(random, 30, 56), g_rand_int_range(random, 5, 75)};
        PnpPoint c = {60, g_rand_int_range(random, 5, 75)},
                 d = {g_rand_int_range(random, 4, 30), g_rand_int_range(random, 5, 75)};
        g_auto(PnpPath) first = {0}, second = {0};
        pnp_path_segment(&first, a, b);
        pnp_path_segment(&second, c, d);

        double share = 0;
        gboolean meet = pnp_lines_cross(a, b, c, d, &share);
        if (!meet && (pnp_path_passes(&first, d, 0.7) || pnp_path_passes(&second, b, 0.7)))
            continue;
        const char *report = check_front(format("{shape: line, from: [0, %g], to: [%g, %g], die: cut}, "
                                                "{shape: line, from: [60, %g], to: [%g, %g], die: cut}",
                                                a.y, b.x, b.y, c.y, d.x, d.y));
        assert_int_equal(count_occurrences(report, "parts its piece"), meet);
        parted += meet;
    }
    assert_in_range(parted, 5, 35);
}

static void test_text_is_kept_clear_on_both_sides(void **state G_GNUC_UNUSED)
{
    static const char sides[] = ONE "front: [" HOLE ", %s]\nback: [%s]\n";
    const char *far = "{text: Far, box: [5, 60, 20, 8]}";
    assert_string_equal(
        check(format(sides, "{text: Here, box: [40, 13, 16, 6]}", "{text: Here, box: [8, 13, 16, 6]}")), "");
    assert_contains(check(format(sides, "{text: Here, box: [8, 13, 16, 6]}", far)),
                    "a hole or a slit takes away part");
    assert_contains(check(format(sides, far, "{text: Here, box: [40, 13, 16, 6]}")),
                    "a hole or a slit takes away part");
    assert_contains(check(format(sides, "{text: Here, box: [21, 13, 16, 6]}", far)),
                    "which ends 3 mm from a hole");
    assert_contains(check(format(sides, "{qr: Here, box: [15, 15, 20, 20]}", far)),
                    "a hole or a slit takes away part of the QR");
    assert_string_equal(check(format(sides, "{text: Here, box: [8, 13, 16, 6], check: no}", far)), "");
    assert_contains(check_front("{text: Across the fold, box: [15, 30, 40, 8]}, {shape: line, from: [30, 0], "
                                "to: [30, 80], die: fold}"),
                    "text lies on a fold");

    /* What all cards show is judged for each die. */
    const char *report = check(
        CARD
        "cards: [{name: A, y: 60}, {name: B, y: 60}, {name: C, y: 10}]\n"
        "front: [{text: Fixed, box: [8, 13, 20, 6]}, {shape: rect, box: [8, '{{y}}', 9, 9], die: cut}]\n");
    assert_contains(report, "card 'C'");
    assert_lacks(report, "'A'");
}

static void test_one_shape_on_both_sides_is_cut_once_or_named(void **state G_GNUC_UNUSED)
{
    static const char both[] =
        ONE "layouts: {face: [{shape: ellipse, at: [%d, 10], width: 5, height: 5, die: "
            "cut}]}\nfront: face\nback: face\n";
    assert_contains(check(format(both, 10)), "is made in two places");
    assert_string_equal(check(format(both, 30)), "");
    run_ok("export d.yaml --for cut -o out");
    g_auto(PnpPath) cuts = cut_read_svg("out/d--cut-01.svg", "cut");
    assert_near(path_length(&cuts), 280 + 5 * G_PI, 0.05);
}

static void test_a_standees_hole_goes_through_both_halves(void **state G_GNUC_UNUSED)
{
    write_deck(
        "size: [30, 40]\nstandee: yes\ncards: [A]\nfront: [{shape: rect, box: [4, 6, 8, 10], die: cut}]\n");
    run_ok("export d.yaml --for cut --pedantic --orientation portrait --origin 10,10 -o out");
    g_auto(PnpPath) cuts = cut_read_svg("out/d--cut-01.svg", "cut");
    assert_same_rect(figure_bounds(&cuts, 0), (PnpRect){14, 66, 8, 10}, 0.01);
    assert_same_rect(figure_bounds(&cuts, 1), (PnpRect){14, 44, 8, 10}, 0.01);
}

static void test_boards_and_boxes_have_holes_too(void **state G_GNUC_UNUSED)
{
    scratch_write("b.yaml", BOARD "grid: {columns: 3, rows: 2, cell: 30}\nbackground: lime\n"
                                  "each-cell: [{shape: ellipse, width: 6, height: 6, die: cut}]\n");
    run_ok("export b.yaml --for cards --pedantic -o out");
    assert_same_rect(picture_find(read_through("out/b--b-front.png", 90, 60), BEHIND),
                     (PnpRect){12, 12, 66, 36}, 0.3);

    scratch_write("tuck.yaml", "pnpgen: 1\nkind: box\ninside: [60, 80, 20]\nfront: [{shape: rect, box: [10, "
                               "30, 40, 20], die: cut}]\n");
    run_ok("export tuck.yaml --for cut --pedantic --orientation portrait --origin 10,10 -o out");
    g_auto(PnpPath) cuts = cut_read_svg("out/tuck--cut-01.svg", "cut");
    assert_same_rect(figure_bounds(&cuts, 0), (PnpRect){10 + 20 + 10, 10 + 15 + 20 + 30, 40, 20}, 0.01);

    scratch_write("r.md", "Text.\n");
    scratch_write("r.yaml", "pnpgen: 1\nkind: rulebook\nsource: r.md\ncover: [" HOLE "]\n");
    assert_contains(run_ok("check r.yaml").err, "nothing is cut or folded here");
}

static void test_a_figure_shows_the_hole(void **state G_GNUC_UNUSED)
{
    write_deck(ONE "front: [" GROUND ", {shape: rect, box: [20, 30, 20, 20], die: cut}]\n");
    scratch_write("r.md", "![](d.yaml#A)\n");
    run_ok("build r.md --pedantic -o r.pdf");
    Picture page = pdf_render("r.pdf", 1, 72);
    PnpRect card = picture_find(page, GREEN);
    assert_int_equal(picture_color(page, pnp_rect_center(card).x, pnp_rect_center(card).y), 0xffffff);
}

#define TABS                                                                                                 \
    CARD "cards: [{name: A, x: 0}, {name: B, x: 20}, {name: C, x: 40}]\n"                                    \
         "outline: [[0, 10], ['{{x}}', 10], ['{{x}}', 0], ['{{= x + 20}}', 0], ['{{= x + 20}}', 10], [60, "  \
         "10], [60, 80], [0, 80]]\n"

static void test_each_card_has_its_own_outline(void **state G_GNUC_UNUSED)
{
    write_deck(TABS
               "bleed: 0\nfront: [{shape: outline, fill: lime}]\nback: [{shape: outline, fill: lime}]\n");
    const char *flags = "--orientation portrait --grid 3x1 --gap 4 --origin 10,10 --marks none";
    run_ok("build d.yaml --pedantic -o d.pdf %s", flags);
    run_ok("export d.yaml --for cut -o out %s", flags);
    Picture front = pdf_render("d.pdf", 1, 254), back = pdf_render("d.pdf", 2, 254);
    g_auto(PnpPath) cuts = cut_read_svg("out/d--cut-01.svg", "cut");

    for (int card = 0; card < 3; card++) {
        PnpRect strip = {9 + 64 * card, 9, 62, 9}, tab = {10 + 84 * card, 10, 20, 8};
        assert_same_rect(picture_ink(front, strip), tab, 0.15);
        assert_same_rect(picture_ink(back, (PnpRect){210 - 62 - strip.x, 9, 62, 9}),
                         (PnpRect){210 - 20 - tab.x, 10, 20, 8}, 0.15);
        for (int place = 0; place < 3; place++)
            assert_int_equal(pnp_path_contains(&cuts, (PnpPoint){20 + 64 * card + 20 * place, 15}),
                             place == card);
    }

    const char *report = check(TABS "front: [{text: Tab, box: [24, 3, 12, 5], size: 8}]\n");
    assert_contains(report, "card 'A'");
    assert_lacks(report, "'B'");
}

static void test_a_column_names_the_outline(void **state G_GNUC_UNUSED)
{
    write_deck("size: 40\noutline: '{{cut}}'\ncards: [{name: A, cut: ellipse}, {name: B, cut: ''}, {name: C, "
               "cut: hexagon}]\n"
               "front: [" GROUND "]\n");
    run_ok("export d.yaml --for cards --pedantic -o out");
    assert_int_equal(picture_color(read_through("out/d--A-front.png", 40, 40), 3, 3), BEHIND);
    assert_int_equal(picture_color(read_through("out/d--B-front.png", 40, 40), 3, 3), GREEN);
    assert_same_rect(picture_find(read_through("out/d--C-front.png", 40, 40), GREEN),
                     (PnpRect){2.68, 0, 34.64, 40}, 0.3);

    const char *report =
        check("outline: '{{cut}}'\ncards: [{name: A, cut: ellipse}, {name: B, cut: blob}]\nfront: []\n");
    assert_contains(report, "error: card 'B'");
    assert_contains(check("outline: '{{cat}}'\ncards: [{name: A, cut: ellipse}]\nfront: []\n"),
                    "did you mean 'cut'");
}

static void test_an_outline_is_any_one_figure(void **state G_GNUC_UNUSED)
{
    write_deck(ONE "outline: {shape: polygon, points: [[0, 0], [60, 0], [60, 80], [30, 80], [30, 40], [0, "
                   "40]], radius: 5}\n"
                   "front: [{shape: outline, inset: 8, fill: lime}]\n");
    run_ok("export d.yaml --for cut --pedantic -o out");
    g_auto(PnpPath) cuts = cut_read_svg("out/d--cut-01.svg", "cut");
    assert_near(path_length(&cuts), 280 - 6 * (10 - 2.5 * G_PI), 0.02);

    /* An inset that is deeper than the corners are round leaves them sharp. */
    run_ok("export d.yaml --for cards -o out");
    assert_same_rect(picture_find(png_read("out/d--A-front.png"), GREEN), (PnpRect){8, 8, 44, 64}, 0.15);

    static const struct {
        const char *outline, *message;
    } faults[] = {{"{shape: path, path: 'M0 0H20V20Z M30 30H50V50Z'}", "an outline is one figure"},
                  {"{shape: path, path: 'M0 0H70V20Z'}",
                   "size of 60 x 80 mm, and this one runs from [0, 0] to [70, 20]"},
                  {"{shape: line}", "must enclose something"},
                  {"[[0, 0], [60, 80], [60, 0], [0, 70]]", "the outline crosses itself"},
                  {"{shape: star, fill: red}", "'fill' does nothing in an outline"}};
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++)
        assert_contains(check(format(ONE "outline: %s\nfront: []\n", faults[i].outline)), faults[i].message);
}

static void test_an_offset_outline_never_crosses_itself(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(20);
    for (int trial = 0; trial < 200; trial++) {
        g_auto(PnpPath) polygon = {0}, rounded = {0}, moved = {0};
        pnp_path_regular(&polygon, (PnpRect){0, 0, 300, 300}, g_rand_int_range(random, 4, 9),
                         trial % 2 ? 0.7 : 0, g_rand_double_range(random, 0, 360));
        pnp_path_rounded(&rounded, &polygon, g_rand_double_range(random, 1, 12));

        double by = g_rand_double_range(random, -14, 14);
        pnp_path_offset(&rounded, by, &moved);
        assert_false(pnp_path_crosses_itself(&moved));
        for (int i = 0; i < moved.point_count; i++)
            assert_false(pnp_path_passes(&rounded, moved.points[i], 0.97 * fabs(by) - 0.05));
    }
}

static void test_a_board_has_an_outline(void **state G_GNUC_UNUSED)
{
    scratch_write("b.yaml", BOARD "size: [300, 300]\noutline: ellipse\nbackground: lime\n");
    run_ok("build b.yaml --pedantic --whole -o whole.pdf");
    Picture whole = pdf_render("whole.pdf", 1, 50);
    assert_int_equal(picture_color(whole, 35, 35), 0xffffff);
    assert_int_equal(picture_color(whole, 50, 50), GREEN);

    run_ok("export b.yaml --for cut -o out");
    double length = 0;
    for (int tile = 1; tile <= 4; tile++) {
        g_auto(PnpPath) cuts = cut_read_svg(format("out/b--cut-%02d.svg", tile), "cut");
        length += path_length(&cuts) - 600;
    }
    assert_near(length, 300 * G_PI, 8); /* less where it runs along a tile's edge */

    run_ok("export b.yaml --for press --pedantic -o out");
    assert_contains(pdf_text("out/job-sheet.pdf", 1), "CutContour");

    scratch_write("b.yaml", BOARD "grid: {columns: 8, rows: 8, cell: 20}\noutline: ellipse\n");
    assert_contains(run_ok("check b.yaml").err, "the outline cuts away 12 cells");
}

static void test_a_piece_is_tiled_on_request(void **state G_GNUC_UNUSED)
{
    write_deck("size: [280, 200]\ncards: [{name: Red, ink: red}, {name: Blue, ink: blue, count: 2}]\n"
               "front: [{shape: rect, box: [20, 20, 240, 160], fill: '{{ink}}'}]\n");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [d.yaml]\n");
    assert_contains(run_pnpgen("build kit.yaml --paper letter -o out").err, "--tile spreads it");
    run_ok("build d.yaml --pedantic --tile -o a4.pdf");
    assert_int_equal(pdf_page_count("a4.pdf"), 3);

    run_ok("build kit.yaml --paper letter --tile --pedantic -o out");
    assert_contains(pdf_text("out/kit.pdf", 0), "Lay the sheets edge to edge");
    assert_int_equal(pdf_page_count("out/d.pdf"), 6);
    for (int page = 1; page <= 6; page++) {
        PnpRect half = picture_find(pdf_render("out/d.pdf", page, 100), page <= 2 ? 0xff0000 : 0x0000ff);
        assert_near(half.height, 160, 0.4);
        assert_in_range(half.width, 120, 124); /* with bleed at the seam */
        assert_contains(pdf_text("out/d.pdf", page), page <= 2 ? "d: Red" : "d: Blue");
    }

    run_ok("build d.yaml --paper letter --tile --only Blue -o blue.pdf");
    assert_int_equal(pdf_page_count("blue.pdf"), 4);
}

static void test_cuts_that_make_no_sense_are_named(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *shape, *message;
        double length;
    } cases[] = {{"shape: outline", "would take away the whole piece", 0},
                 {"shape: rect, box: bleed", "would take away the whole piece", 0},
                 {"shape: ellipse, at: [20, 20], width: 0, height: 0", "has no length", 0},
                 {"shape: polygon, points: [[10, 10], [40, 50], [40, 10], [10, 50]]", "crosses itself", 180},
                 {"shape: rect, box: [10, 10, 30, 0]", "", 30},
                 {"shape: line, from: [10, 10], to: [40, 10], arrow: both", "", 30}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *report = check_front(format("{%s, die: cut}", cases[i].shape));
        assert_contains(report, cases[i].message);
        assert_int_equal(*report == '\0', *cases[i].message == '\0');
        assert_lacks(report, "parts its piece");

        run_ok("export d.yaml --for cut -o out");
        g_auto(PnpPath) cuts = cut_read_svg("out/d--cut-01.svg", "cut");
        assert_near(path_length(&cuts), 280 + cases[i].length, 0.01);
    }

    assert_contains(check(ONE "front: [" HOLE "]\nback: [" HOLE "]\n"), "is made in two places");
    assert_contains(check_front(HOLE ", {image: ':star:', box: [9, 11, 10, 10]}"),
                    "takes away most of the picture");
    assert_string_equal(check_front(HOLE ", {image: ':star:', box: [4, 4, 30, 30]}"), "");
    assert_contains(check(ONE "outline: 2\nfront: []\n"), "has from 3 to 360 sides");
}

static void test_an_inset_star_keeps_its_points(void **state G_GNUC_UNUSED)
{
    g_auto(PnpPath) star = {0}, inset = {0};
    pnp_path_regular(&star, (PnpRect){0, 0, 300, 300}, 5, 0.4, 0);
    pnp_path_offset(&star, -12, &inset);
    assert_int_equal(inset.point_count, 10);
    for (int i = 0; i < inset.point_count; i++)
        assert_false(pnp_path_passes(&star, inset.points[i], 11.9));
}

static void test_straight_cuts_spare_a_shape_that_has_work_to_do(void **state G_GNUC_UNUSED)
{
    write_deck(
        "size: 60\noutline: ellipse\ncards: [A]\nfront: [{shape: rect, width: 5, height: 5, die: cut}]\n");
    assert_contains(run_ok("export d.yaml --for cut --cuts straight -o out").err, "is not cut straight");
    g_auto(PnpPath) disc = cut_read_svg("out/d--cut-01.svg", "cut");
    assert_near(path_length(&disc), 60 * G_PI + 20, 0.1);

    write_deck(TABS "front: []\n");
    assert_contains(run_ok("check d.yaml --cuts straight").err, "is not cut straight");
}

/* Each ring's hole is found where the page of that number has it. */
static void test_a_kits_cut_files_match_both_its_pdfs(void **state G_GNUC_UNUSED)
{
    static const char ring[] = "pnpgen: 1\nkind: deck\nsize: %d\ncards: [A]\n"
                               "front: [{shape: ellipse, width: 9, height: 9, die: cut}]\n";
    static const char *const flags[] = {"--share", "--share --reverse", "--sides glue"};
    scratch_write("a.yaml", format(ring, 50));
    scratch_write("b.yaml", format(ring, 70));
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [a.yaml, b.yaml]\n");

    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        run_ok("build kit.yaml -o out %s", flags[i]);
        run_ok("export kit.yaml --for cut -o out %s", flags[i]);
        int holes = 0;
        for (const char *const *stem = (const char *const[]){"a", "b", "kit", NULL}; *stem != NULL; stem++) {
            const char *pdf = format("out/%s.pdf", *stem);
            for (int page = 1; page <= pdf_page_count(pdf); page++) {
                const char *file = format("out/%s--cut-%02d.svg", *stem, page);
                g_auto(PnpPath) cuts = scratch_exists(file) ? cut_read_svg(file, "cut") : (PnpPath){0};
                for (PnpPath figure = {0}; pnp_path_next_figure(&cuts, &figure);) {
                    PnpRect hole = pnp_path_bounds(&figure);
                    if (fabs(hole.width - 9) > 0.1)
                        continue;
                    assert_same_rect(picture_ink(pdf_render(pdf, page, 150), pnp_rect_grow(hole, 2)), hole,
                                     0.3);
                    holes++;
                }
            }
        }
        assert_int_equal(holes, 4);
    }
}

static void test_a_tiled_piece_is_shaped_once_it_is_whole(void **state G_GNUC_UNUSED)
{
    scratch_write("b.yaml", BOARD "size: [300, 200]\nbackground: lime\nseams: {x: [150]}\n"
                                  "draw: [{shape: rect, box: [130, 20, 40, 40], die: cut}]\n");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [b.yaml]\n");
    run_ok("build kit.yaml --pedantic -o kit.pdf");
    const char *guide = pdf_text("kit.pdf", 0);
    assert_lacks(guide, "Holes and slits first");
    assert_contains(strstr(guide, "Mount."), "Outline and holes.");

    run_ok("build b.yaml --overview -o b.pdf");
    Picture overview = pdf_render("b.pdf", 3, 100);
    PnpRect board = picture_find(overview, GREEN);
    assert_int_equal(picture_color(overview, board.x + board.width * 0.47, board.y + board.height * 0.2),
                     0xffffff);

    /* The first tile has 20 mm of the hole's width, and its flap 10 more. */
    run_ok("export b.yaml --for cut --overlap 10 -o out");
    g_auto(PnpPath) cuts = cut_read_svg("out/b--cut-01.svg", "cut");
    assert_near(path_length(&cuts), 2 * (160 + 200) + 40 + 2 * 30, 0.05);
}

static void test_a_changed_cut_is_printed_again(void **state G_GNUC_UNUSED)
{
    static const char keys[] =
        CARD "cards: [{name: A, x: 10, tab: 5}, {name: B, x: %d, tab: 5}, {name: C, x: 10, tab: %d}]\n"
             "outline: [[0, '{{tab}}'], [60, 0], [60, 80], [0, 80]]\nfront: [" GROUND "]\n"
             "back: [{shape: rect, box: ['{{x}}', 30, 5, 5], die: cut}]\n";
    write_deck(format(keys, 10, 6));
    run_ok("build d.yaml --record printed.json -o d.pdf");
    write_deck(format(keys, 12, 7));
    assert_contains(run_ok("build d.yaml --since printed.json -o d.pdf").out, ": 2 cards");
}

static void test_a_guide_says_how_each_is_made(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *keys, *step;
    } ways[] = {{"front: [" HOLE "]", "Holes and slits first."},
                {"front: [{shape: line, from: [0, 40], to: [60, 40], die: fold}]", "Score the dashed lines"},
                {"assembly: glue\nfront: [" GROUND "]", "Fold it up."},
                {"assembly: pin\nfront: [" GROUND "]", "Dials."},
                {"assembly: pad\nfront: [" GROUND "]", "Pad."},
                {"assembly: thick\nfront: [" GROUND "]", "Thick pieces."}};
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [d.yaml]\n");
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        write_deck(format(ONE "%s\n", ways[i].keys));
        run_ok("build kit.yaml --pedantic -o kit.pdf");
        const char *guide = pdf_text("kit.pdf", 0);
        for (gsize j = 0; j < G_N_ELEMENTS(ways); j++)
            assert_int_equal(count_occurrences(guide, ways[j].step), i == j);
    }
}

static void test_too_many_lines_are_refused(void **state G_GNUC_UNUSED)
{
    assert_contains(
        check_front("{shape: ellipse, box: [5, 5, 1, 1], repeat: 5000, step: [0.01, 0.01], die: cut}"),
        "limit of 20,000 points");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_hole_is_see_through_and_mirrored_on_the_back),
        scratch_test(test_holes_show_in_every_format_and_with_bleed),
        scratch_test(test_cut_files_match_the_lines_on_the_sheets),
        scratch_test(test_each_sheet_has_the_lines_of_its_own_cards),
        scratch_test(test_backs_show_a_hole_only_where_they_are_cut_by_themselves),
        scratch_test(test_a_die_shape_paints_only_what_it_is_told_to),
        scratch_test(test_shapes_are_traced_wherever_they_stand),
        scratch_test(test_a_shop_gets_each_cards_die),
        scratch_test(test_a_cut_that_leaves_its_piece_is_reported_and_stops_at_the_edge),
        scratch_test(test_a_cut_that_parts_its_piece_is_reported),
        scratch_test(test_parting_agrees_with_geometry),
        scratch_test(test_text_is_kept_clear_on_both_sides),
        scratch_test(test_one_shape_on_both_sides_is_cut_once_or_named),
        scratch_test(test_a_standees_hole_goes_through_both_halves),
        scratch_test(test_boards_and_boxes_have_holes_too),
        scratch_test(test_a_figure_shows_the_hole),
        scratch_test(test_each_card_has_its_own_outline),
        scratch_test(test_a_column_names_the_outline),
        scratch_test(test_an_outline_is_any_one_figure),
        scratch_test(test_an_offset_outline_never_crosses_itself),
        scratch_test(test_a_board_has_an_outline),
        scratch_test(test_a_piece_is_tiled_on_request),
        scratch_test(test_cuts_that_make_no_sense_are_named),
        scratch_test(test_an_inset_star_keeps_its_points),
        scratch_test(test_straight_cuts_spare_a_shape_that_has_work_to_do),
        scratch_test(test_a_kits_cut_files_match_both_its_pdfs),
        scratch_test(test_a_tiled_piece_is_shaped_once_it_is_whole),
        scratch_test(test_a_changed_cut_is_printed_again),
        scratch_test(test_a_guide_says_how_each_is_made),
        scratch_test(test_too_many_lines_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
