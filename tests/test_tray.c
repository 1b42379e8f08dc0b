/* Trays and lids: nets that close, lids that fit, and boxes that hold what they are made for. */
#include "draw/path/cross.h"
#include "kinds/box/net.h"
#include "support/cuts.h"

#include <math.h>

#define TRAY "pnpgen: 1\nkind: box\nstyle: tray\n"
#define DECK "pnpgen: 1\nkind: deck\nfront: []\n"
#define CLOSE 1e-6

/* A net as it is measured from its lines alone. */
typedef struct {
    PnpRect floor;
    double wall_height;
    double between_tabs; /* from fold to fold, along a side wall */
} Measured;

static Measured measure(const PnpPath *outline, const PnpPath *folds)
{
    PnpRect all = pnp_path_bounds(outline), floor = PNP_NO_RECT, tabs = PNP_NO_RECT;
    assert_int_equal(folds->point_count, 16);
    for (int i = 0; i < folds->point_count; i += 2) {
        const PnpPoint *ends = &folds->points[i];
        PnpRect line = {MIN(ends[0].x, ends[1].x), MIN(ends[0].y, ends[1].y), fabs(ends[0].x - ends[1].x),
                        fabs(ends[0].y - ends[1].y)};
        if (pnp_rect_contains(pnp_rect_grow(all, -0.01), line))
            floor = pnp_rect_union(floor, line);
        else
            tabs = pnp_rect_union(tabs, line);
    }

    /* All four walls are equally high. */
    assert_same_rect(pnp_rect_grow(floor, floor.x - all.x), all, 0.002);
    return (Measured){floor, floor.x - all.x, tabs.height};
}

static void assert_net_closes(const PnpBoxNet *net, PnpBoxRoom room, double wall)
{
    const PnpPath *outline = &net->die.outline, *folds = &net->die.own.folds;
    assert_true(pnp_path_is_closed(outline));
    assert_false(pnp_path_crosses_itself(outline));
    assert_same_rect(pnp_path_bounds(outline), pnp_rect_of_size(net->die.size), CLOSE);
    for (int i = 0; i < folds->point_count; i += 2) {
        PnpPoint middle = pnp_point_between(folds->points[i], folds->points[i + 1], 0.5);
        for (int side = -1; side <= 1; side += 2)
            assert_true(pnp_path_contains(outline, (PnpPoint){middle.x + 0.1 * side, middle.y + 0.1 * side}));
    }

    /* Folds lie in the middle of the card. The tabs touch the end walls from inside, and leave the room free.
     */
    Measured flat = measure(outline, folds);
    assert_near(flat.floor.width - wall, room.face.width, CLOSE);
    assert_near(flat.between_tabs + wall, flat.floor.height - wall, CLOSE);
    assert_near(flat.between_tabs - wall, room.face.height, CLOSE);
    assert_near(flat.wall_height - wall / 2, room.depth, CLOSE);

    assert_int_equal(net->tab_count, 4);
    for (int i = 0; i < 4; i++) {
        PnpRect tab = net->tabs[i].rect;
        assert_true(tab.width <= flat.wall_height + CLOSE && 2 * tab.height < room.face.width);
        assert_true(pnp_path_contains(outline, pnp_rect_center(tab)));
    }
}

static void test_every_net_closes_and_every_lid_fits(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(21);
    for (int trial = 0; trial < 500; trial++) {
        PnpBoxRoom room = {{g_rand_double_range(random, 40, 900), g_rand_double_range(random, 40, 900)},
                           g_rand_double_range(random, 10, 400)};
        double wall = g_rand_double_range(random, 0.3, 8);
        PnpBoxRoom wider = pnp_tray_find_lid(room, wall, g_rand_double_range(random, 10, room.depth));
        g_auto(PnpBoxNet) tray = pnp_tray_net(room, wall, FALSE, FALSE),
                          lid = pnp_tray_net(wider, wall, TRUE, trial % 2);
        assert_net_closes(&tray, room, wall);
        assert_net_closes(&lid, wider, wall);

        Measured inner = measure(&tray.die.outline, &tray.die.own.folds),
                 outer = measure(&lid.die.outline, &lid.die.own.folds);
        assert_near((outer.floor.width - wall) - (inner.floor.width + wall), PNP_MM, CLOSE);
        assert_near((outer.between_tabs - wall) - (inner.floor.height + wall), PNP_MM, CLOSE);
    }
}

/* From the cutter's file of one half, in millimetres. */
static Measured measure_half(const char *keys, const char *half)
{
    scratch_write("b.yaml", format(TRAY "%s\n", keys));
    run_ok("export b.yaml --for cut --pedantic --paper 1000x1000mm --grid 1x1 -o out");
    const char *file = format("out/b-%s--cut-01.svg", half);
    g_auto(PnpPath) cuts = cut_read_svg(file, "cut"), folds = cut_read_svg(file, "fold");
    assert_int_equal(path_count_closed(&cuts), 1);
    return measure(&cuts, &folds);
}

static void assert_room(const char *keys, double width, double height, double depth)
{
    Measured tray = measure_half(keys, "tray");
    assert_near(tray.floor.width - 0.4, width, 0.01);
    assert_near(tray.between_tabs - 0.4, height, 0.01);
    assert_near(tray.wall_height - 0.2, depth, 0.01);
}

static void test_a_tray_is_sized_by_measure_or_by_what_it_holds(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.yaml", DECK "size: [60, 90]\ncards: [{name: A, count: 100}]\n");
    scratch_write("coins.yaml", DECK "size: 20\noutline: ellipse\ncards: [{name: A, count: 30}]\n");
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: [400, 260]\nseams: {x: [200], y: [130]}\n");
    scratch_write("tuck.yaml", "pnpgen: 1\nkind: box\ninside: [62, 92, 20]\n");

    assert_room("inside: [100, 150, 3cm]", 100, 150, 30);
    assert_room("deck: cards.yaml", 62, 92, 35);
    assert_room("holds: [cards.yaml]\nsleeves: yes\nclearance: 0", 63, 93, 53);
    assert_room("size: [60, 90]\ncards: 3", 62, 92, 8);
    /* Twelve piles of coins, three high, on thick card. */
    assert_room("holds: [coins.yaml, cards.yaml]", 62, 92, 33 + 6 + 2);
    /* Four panels; then four piles of cards; then the dice side by side. */
    assert_room("holds: [board.yaml, cards.yaml, {size: 16, thickness: 16, count: 2}]", 202, 132,
                8 + 25 * 0.33 + 16 + 2);
    assert_room("holds: [{file: board.yaml, panels: [4, 1], thickness: 10}]", 102, 262, 12);
    assert_room("holds: [tuck.yaml]\nclearance: 0", 62.8, 93.6, 20.4);
    assert_contains(run_ok("check b.yaml").err, "62.8 x 93.6 x 20.4 mm inside");
    assert_room("holds: tuck.yaml\nclearance: 0", 62.8, 93.6, 20.4);
    assert_room("holds: {file: cards.yaml, count: 2}\nclearance: 0", 60, 90, 200 * 0.33);

    scratch_write("heroes.yaml",
                  DECK "size: [30, 50]\nstandee: yes\nbase: 10\ncards: [{name: A, count: 20}]\n");
    assert_room("holds: [heroes.yaml]\nclearance: 0", 30, 60, 20 * 0.66);
}

static void test_a_window_over_a_glue_tab_is_named(void **state G_GNUC_UNUSED)
{
    static const char box[] = "pnpgen: 1\nkind: box\nstyle: %s\ninside: [100, 120, 30]\n"
                              "%s: [{shape: rect, box: [%d, 12, 5, 5], die: cut}]\n";
    static const struct {
        const char *style, *panel;
        int x, covered;
    } cases[] = {{"tray", "top", 5, 1},   {"tray", "top", 45, 0}, {"tray", "bottom", 90, 1},
                 {"tray", "front", 5, 0}, {"tuck", "left", 3, 1}, {"tuck", "left", 22, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("b.yaml", format(box, cases[i].style, cases[i].panel, cases[i].x));
        assert_int_equal(count_occurrences(run_ok("check b.yaml").err, "a glue tab will lie behind"),
                         cases[i].covered);
    }
}

static void test_a_lid_allows_for_the_card(void **state G_GNUC_UNUSED)
{
    const char *keys = "inside: [100, 150, 40]\nwall: 2\nlid-depth: 15\nnotch: no";
    Measured tray = measure_half(keys, "tray"), lid = measure_half(keys, "lid");
    assert_near(tray.floor.width, 102, 0.01);
    assert_near(lid.floor.width, 107, 0.01);
    assert_near(lid.between_tabs, tray.floor.height + 5, 0.01);
    assert_near(lid.wall_height, 16, 0.01);
}

static void test_panels_lie_round_the_front(void **state G_GNUC_UNUSED)
{
    scratch_write(
        "b.yaml",
        TRAY "name: Spells\ninside: [80, 120, 20]\nfront: [{shape: rect, fill: red}, {text: '{{$name}}'}]\n"
             "back: [{text: Under}]\nleft: [{text: L}]\nright: [{text: R}]\ntop: [{text: T}]\nbottom: "
             "[{text: B}]\n");
    assert_contains(run_ok("build b.yaml --strict --orientation portrait -o b.pdf").out, "Spells (lid)");
    assert_int_equal(pdf_page_count("b.pdf"), 2);
    assert_contains(pdf_text("b.pdf", 2), "Under");
    assert_int_equal(count_occurrences(pdf_text("b.pdf", 2), "GLUE"), 4);

    PnpRect front = picture_find(pdf_render("b.pdf", 1, 127), 0xff0000);
    assert_near(front.width, 82.2, 0.5);
    assert_true(pdf_word_box("b.pdf", 1, "L").x < front.x &&
                pdf_word_box("b.pdf", 1, "R").x > front.x + front.width);
    assert_true(pdf_word_box("b.pdf", 1, "T").y < front.y &&
                pdf_word_box("b.pdf", 1, "B").y > front.y + front.height);
}

static void test_a_large_lid_is_tiled_and_a_kit_knows_it(void **state G_GNUC_UNUSED)
{
    scratch_write("b.yaml", TRAY "inside: [200, 200, 40]\nbackground: navy\n");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [{file: b.yaml, name: Box}]\n");
    assert_contains(run_ok("build kit.yaml --pedantic -o out").out, "b-lid.pdf");
    assert_int_equal(pdf_page_count("out/b-lid.pdf"), 2);

    const char *guide = pdf_text("out/kit.pdf", 0);
    assert_contains(guide, "Box (tray)");
    assert_contains(guide, "Tray and lid.");
    assert_contains(guide, "flaps");
}

static void test_mistakes_are_named(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *keys, *message;
    } cases[] = {{"inside: [100, 150]", "needs a width, a height and a depth"},
                 {"inside: [100, 150, 0]", "each of 1 mm or more"},
                 {"inside: [100, 150, 20]\nstack: 5", "cannot have 'stack' too"},
                 {"inside: [100, 150, 20]\nlid-depth: 25", "deeper than its tray's 20 mm"},
                 {"holds: []", "from 1 to 500 things"},
                 {"holds: [{size: 16}]", "with a 'thickness' or a 'stack'"},
                 {"holds: [nothing.yaml]", "nothing.yaml"},
                 {"holds: [b.yaml]", "cycle"},
                 {"holds: [net.yaml]", "its size is not that of its net"},
                 {"holds: [{file: net.yaml, panels: [0, 2]}]", "two numbers from 1 to 20"}};
    scratch_write("net.yaml", DECK "assembly: glue\ncards: [A]\n");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("b.yaml", format(TRAY "%s\n", cases[i].keys));
        Run run = run_pnpgen("check b.yaml");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_every_net_closes_and_every_lid_fits),
        scratch_test(test_a_tray_is_sized_by_measure_or_by_what_it_holds),
        scratch_test(test_a_window_over_a_glue_tab_is_named),
        scratch_test(test_a_lid_allows_for_the_card),
        scratch_test(test_panels_lie_round_the_front),
        scratch_test(test_a_large_lid_is_tiled_and_a_kit_knows_it),
        scratch_test(test_mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
