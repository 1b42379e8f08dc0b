/* Tuck boxes: nets that close, and printed boxes of the right size with upright panels. */
#include "draw/path/cross.h"
#include "kinds/box/net.h"
#include "support/paper.h"

#include <math.h>

#define HEAD "pnpgen: 1\nkind: box\n"
#define RED_FRONT "front: [{shape: rect, fill: \"#ff0000\"}]\nleft: [{shape: rect, fill: \"#0000ff\"}]\n"
#define CLOSE 1e-6

typedef struct {
    double x, y, z;
} Point3;

/* Folds a point of a wall or a lid onto the box: x to the right, y down, z from the front to the back. Each
 * panel's place follows from its hinge and its own size alone. */
static Point3 fold(const PnpBoxNet *net, PnpPanel panel, PnpPoint at)
{
    const PnpNetPanel *panels = net->panels;
    const PnpRect *front = &panels[PNP_PANEL_FRONT].rect;
    double x = at.x - panels[panel].rect.x, y = at.y - front->y;
    double depth = panels[PNP_PANEL_RIGHT].rect.width;
    switch (panel) {
    case PNP_PANEL_LEFT:
        return (Point3){0, y, front->x - at.x};
    case PNP_PANEL_RIGHT:
        return (Point3){front->width, y, at.x - front->x - front->width};
    case PNP_PANEL_BACK:
        return (Point3){front->width - x, y, depth};
    case PNP_PANEL_TOP:
        return (Point3){front->width - (at.x - panels[PNP_PANEL_BACK].rect.x), 0, depth + y};
    case PNP_PANEL_BOTTOM:
        return (Point3){at.x - front->x, front->height, y - front->height};
    default:
        return (Point3){x, y, 0};
    }
}

/* Three panels meet at each of the eight corners. */
static void assert_panels_meet(const PnpBoxNet *net, Point3 size)
{
    int met[8] = {0};
    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++) {
        PnpRect rect = net->panels[panel].rect;
        for (int corner = 0; corner < 4; corner++) {
            Point3 at =
                fold(net, panel,
                     (PnpPoint){rect.x + (corner & 1) * rect.width, rect.y + (corner >> 1) * rect.height});
            int x = at.x > size.x / 2, y = at.y > size.y / 2, z = at.z > size.z / 2;
            assert_near(fabs(at.x - x * size.x) + fabs(at.y - y * size.y) + fabs(at.z - z * size.z), 0,
                        CLOSE);
            met[x + 2 * y + 4 * z]++;
        }
    }
    for (int corner = 0; corner < 8; corner++)
        assert_int_equal(met[corner], 3);
}

/* There is paper on both sides of every fold, and the outline holds every panel. */
static void assert_net_holds_together(const PnpBoxNet *net, gboolean notch)
{
    const PnpPath outline = net->die.outline, folds = net->die.own.folds;
    assert_false(pnp_path_crosses_itself(&outline));
    PnpRect bounds = pnp_path_bounds(&outline);
    assert_int_equal(outline.verbs[outline.verb_count - 1], PNP_CLOSE);
    assert_near(fabs(bounds.x) + fabs(bounds.y), 0, CLOSE);
    assert_near(bounds.width, net->die.size.width, CLOSE);
    assert_near(bounds.height, net->die.size.height, CLOSE);
    assert_int_equal(folds.point_count, 2 * 12);
    for (int i = 0; i < folds.point_count; i += 2) {
        PnpPoint from = folds.points[i], to = folds.points[i + 1];
        for (int side = -1; side <= 1; side += 2)
            assert_true(pnp_path_contains(
                &outline, (PnpPoint){(from.x + to.x) / 2 + 0.1 * side, (from.y + to.y) / 2 + 0.1 * side}));
    }
    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++) {
        PnpRect rect = pnp_rect_grow(net->panels[panel].rect, -0.01);
        assert_true(pnp_path_contains(&outline, (PnpPoint){rect.x, rect.y}));
        assert_true(pnp_path_contains(&outline, (PnpPoint){rect.x + rect.width, rect.y + rect.height}));
    }
    PnpRect front = net->panels[PNP_PANEL_FRONT].rect;
    assert_int_equal(pnp_path_contains(&outline, (PnpPoint){front.x + front.width / 2, front.y + 1}), !notch);
}

static void test_a_net_closes(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    for (int trial = 0; trial < 500; trial++) {
        Point3 size = {g_rand_double_range(rand, 30, 450), g_rand_double_range(rand, 30, 450),
                       g_rand_double_range(rand, 6, 400)};
        gboolean notch = g_rand_boolean(rand);
        g_auto(PnpBoxNet) net = pnp_tuck_net((PnpBoxRoom){{size.x, size.y}, size.z}, notch);
        assert_panels_meet(&net, size);
        assert_net_holds_together(&net, notch);

        /* The tab fits its wall, the lips of both ends keep apart, and so do the two flaps of one end. */
        PnpRect left = net.panels[PNP_PANEL_LEFT].rect;
        assert_true(net.tabs[0].rect.width < size.z && 2 * net.panels[PNP_PANEL_TOP].rect.y < size.y);
        assert_false(
            pnp_path_contains(&net.die.outline, (PnpPoint){pnp_rect_center(left).x, left.y - size.x / 2}));
    }
}

static void test_panels_are_upright_on_the_folded_box(void **state G_GNUC_UNUSED)
{
    /* Where each panel's own top left corner belongs, on a box of 60 x 90 x 20. */
    static const Point3 expected[] = {
        [PNP_PANEL_LEFT] = {0, 0, 20},  [PNP_PANEL_FRONT] = {0, 0, 0}, [PNP_PANEL_RIGHT] = {60, 0, 0},
        [PNP_PANEL_BACK] = {60, 0, 20}, [PNP_PANEL_TOP] = {0, 0, 20},  [PNP_PANEL_BOTTOM] = {0, 90, 0}};
    g_auto(PnpBoxNet) net = pnp_tuck_net((PnpBoxRoom){{60, 90}, 20}, TRUE);
    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++) {
        Point3 at =
            fold(&net, panel, pnp_matrix_point(pnp_net_panel_matrix(&net.panels[panel]), (PnpPoint){0, 0}));
        assert_near(at.x, expected[panel].x, CLOSE);
        assert_near(at.y, expected[panel].y, CLOSE);
        assert_near(at.z, expected[panel].z, CLOSE);
    }
}

static void assert_printed_size(const char *keys, double width, double height, double depth)
{
    scratch_write("box.yaml", format(HEAD RED_FRONT "%s", keys));
    run_ok("build box.yaml --strict --paper a3 --orientation portrait -o box.pdf");
    assert_int_equal(pdf_page_count("box.pdf"), 1);
    Picture page = pdf_render("box.pdf", 1, 127);
    assert_near(picture_find(page, 0xff0000).width, width, 0.5);
    assert_near(picture_find(page, 0xff0000).height, height, 0.5);
    assert_near(picture_find(page, 0x0000ff).width, depth, 0.5);
    assert_contains(pdf_text("box.pdf", 1), "GLUE");
}

static void test_a_box_is_sized_from_its_cards(void **state G_GNUC_UNUSED)
{
    scratch_write("deck.yaml", "pnpgen: 1\nkind: deck\nsize: [50, 70]\ncards: [{name: A, count: 60}, "
                               "{name: B, count: 40}]\nfront: [{text: \"{{name}}\"}]\n");
    assert_printed_size("deck: deck.yaml\n", 52, 72, 35);
    assert_printed_size("size: poker\ncards: 54\nthickness: 0.5\n", 65.5, 90.9, 29);
    assert_printed_size("size: poker\ncards: 50\nsleeves: true\n", 68.5, 93.9, 28.5);
    assert_printed_size("deck: deck.yaml\nstack: 17\nclearance: 1\n", 51, 71, 18);
}

static void test_a_box_larger_than_the_paper_is_split(void **state G_GNUC_UNUSED)
{
    scratch_write("box.yaml", HEAD "size: [100, 150]\nstack: 58\nbackground: \"#00ff00\"\n");
    Run run = run_ok("build box.yaml --strict -o box.pdf");
    assert_contains(format("%s%s", run.out, run.err), "flaps");
    assert_int_equal(pdf_page_count("box.pdf"), 4);
    double width = 0;
    for (int page = 1; page <= 2; page++)
        width += picture_find(pdf_render("box.pdf", page, 101.6), 0x00ff00).width;
    /* Two faces and two sides, the glue tab, and 1.5 mm of bleed on either side of both tiles. */
    assert_near(width, 2 * 102 + 2 * 60 + 14 + 4 * 1.5, 1);
    assert_contains(pdf_text("box.pdf", 1), "joins");
}

static void assert_refused(const char *keys, const char *message)
{
    scratch_write("box.yaml", format(HEAD "%s", keys));
    Run run = run_pnpgen("build box.yaml -o box.pdf");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, message);
    assert_false(scratch_exists("box.pdf"));
}

static void test_mistakes_are_named(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: [100, 100]\n");
    assert_refused("size: poker\n", "their number and thickness");
    assert_refused("deck: board.yaml\n", "box.yaml:3:7: error: 'board.yaml' is not a deck");
    assert_refused("deck: box.yaml\n", "error:");
    assert_refused("size: poker\ncards: 100000\n", "5 m a side");
    assert_refused("size: poker\ncards: 9\nsleeve-size: [60, 90]\n", "smaller than the card");
}

static void test_text_under_the_notch_is_reported(void **state G_GNUC_UNUSED)
{
    const char *box = HEAD "size: poker\ncards: 54\nfront: [{text: River Run, size: 24, align: center}]\n";
    scratch_write("box.yaml", box);
    assert_contains(run_ok("check box.yaml").err, "box.yaml:5:16: warning: text leaves the safe zone");
    scratch_write("box.yaml", format("%snotch: no\n", box));
    run_ok("check box.yaml --strict");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_net_closes),
        scratch_test(test_panels_are_upright_on_the_folded_box),
        scratch_test(test_a_box_is_sized_from_its_cards),
        scratch_test(test_a_box_larger_than_the_paper_is_split),
        scratch_test(test_mistakes_are_named),
        scratch_test(test_text_under_the_notch_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
