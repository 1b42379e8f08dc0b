/* A cutter's files: against the sheets that `build` prints, and for lines that are cut twice. */
#include "support/cuts.h"
#include "write/cut/cut.h"

#include <math.h>
#include <string.h>

#define DECK "pnpgen: 1\nkind: deck\nbleed: 0\nfront: [{shape: rect, fill: lime}]\n"
#define GREEN 0x00ff00

static void test_each_cut_lies_on_its_printed_card(void **state G_GNUC_UNUSED)
{
    const char *flags = "--paper a6 --gap 4,6 --margin 5,3,9,8 --marks none";
    scratch_write("d.yaml", DECK "size: [31.3, 44.7]\ncards: [{name: A, count: 3}]\n");
    run_ok("build d.yaml -o d.pdf %s", flags);
    run_ok("export d.yaml --for cut -o out %s", flags);
    PnpSize page = pdf_page_size("d.pdf", 1);
    assert_contains(scratch_read("out/d--cut-01.svg", NULL), format("width=\"%.0fmm\"", page.width));
    Picture sheet = pdf_render("d.pdf", 1, 700);
    g_auto(PnpPath) svg = cut_read_svg("out/d--cut-01.svg", "cut");
    g_auto(PnpPath) dxf = cut_read_dxf("out/d--cut-01.dxf", "CUT", page.height);
    assert_int_equal(path_count_closed(&svg), 3);
    assert_int_equal(path_count_closed(&dxf), 3);
    assert_int_equal(dxf.point_count, 12);
    assert_same_rect(pnp_path_bounds(&svg), pnp_path_bounds(&dxf), 0.002);
    for (int card = 0; card < 3; card++) {
        g_auto(PnpPath) outline = {0};
        pnp_path_polygon(&outline, dxf.points + (gsize)card * 4, 4);
        PnpRect cut = pnp_path_bounds(&outline);
        assert_same_rect(picture_ink(sheet, pnp_rect_grow(cut, 1)), cut, 0.05);
    }
}

static void test_files_follow_the_sheets_of_build(void **state G_GNUC_UNUSED)
{
    static const char *const flags[] = {"--paper letter --orientation landscape --marks none",
                                        "--registration silhouette --gap 2 --marks none",
                                        "--origin 9,8 --marks none"};
    scratch_write("d.yaml", DECK "cards: [{name: A, count: 40}]\n");
    run_ok("export d.yaml --for cut -o out");
    scratch_write("d.yaml", DECK "cards: [{name: A, count: 11}]\n");
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        run_ok("build d.yaml -o d.pdf %s", flags[i]);
        run_ok("export d.yaml --for cut -o out %s", flags[i]);
        int last = pdf_page_count("d.pdf");
        assert_string_equal(run_shell("ls out | wc -l").out, format("%d\n", 2 * last));
        g_auto(PnpPath) cuts = cut_read_svg(format("out/d--cut-%02d.svg", last), "cut");
        assert_same_rect(pnp_path_bounds(&cuts), picture_find(pdf_render("d.pdf", last, 100), GREEN), 0.3);
    }
}

static void test_shared_edges_are_cut_once(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "cards: [{name: A, count: 9}]\n");
    scratch_write("round.yaml", DECK "radius: 3\ncards: [{name: A, count: 9}]\n");
    run_ok("export d.yaml round.yaml --for cut -o out");
    g_auto(PnpPath) svg = cut_read_svg("out/d--cut-01.svg", "cut");
    g_auto(PnpPath) dxf = cut_read_dxf("out/d--cut-01.dxf", "CUT", 297);
    g_auto(PnpPath) rounded = cut_read_svg("out/round--cut-01.svg", "cut");
    assert_near(path_length(&svg), 12 * (63.5 + 88.9), 0.02);
    assert_near(path_length(&dxf), 12 * (63.5 + 88.9), 0.02);
    assert_near(path_length(&rounded), 12 * (57.5 + 82.9) + 9 * 6 * G_PI, 0.1);
}

static void test_folds_have_their_own_layer_and_colour(void **state G_GNUC_UNUSED)
{
    scratch_write("tuck.yaml", "pnpgen: 1\nkind: box\nsize: poker\ncards: 54\nbackground: lime\n");
    run_ok(
        "export tuck.yaml --for cut -o out --orientation portrait --cut-color black --fold-color '#00ee00'");
    const char *svg = scratch_read("out/tuck--cut-01.svg", NULL);
    assert_contains(svg, "id=\"cut\" fill=\"none\" stroke=\"#000000\" stroke-width=\"0.025\"");
    assert_contains(svg, "id=\"fold\" fill=\"none\" stroke=\"#00ee00\"");
    assert_contains(scratch_read("out/tuck--cut-01.dxf", NULL), "FOLD\n70\n0\n62\n3\n");
    g_auto(PnpPath) cuts = cut_read_svg("out/tuck--cut-01.svg", "cut");
    g_auto(PnpPath) folds = cut_read_svg("out/tuck--cut-01.svg", "fold");
    g_auto(PnpPath) dxf = cut_read_dxf("out/tuck--cut-01.dxf", "FOLD", 297);
    assert_int_equal(path_count_closed(&cuts), 1);
    assert_true(path_length(&folds) > 4 * 88.9);
    assert_near(path_length(&dxf), path_length(&folds), 0.02);
    assert_same_rect(pnp_path_bounds(&dxf), pnp_path_bounds(&folds), 0.002);
}

/* Whatever scales and centres the drawing by its bounds then keeps a lone card in its place. */
static void test_a_frame_that_is_not_cut_spans_the_sheet(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "cards: [{name: A}]\n");
    run_ok("export d.yaml --for cut -o out --paper letter --cut-color lime --fold-color cyan");
    g_auto(PnpPath) frame = cut_read_dxf("out/d--cut-01.dxf", "PAGE", 279.4);
    g_auto(PnpPath) cuts = cut_read_dxf("out/d--cut-01.dxf", "CUT", 279.4);
    assert_int_equal(path_count_closed(&frame), 1);
    assert_same_rect(pnp_path_bounds(&frame), (PnpRect){0, 0, 215.9, 279.4}, 0.002);
    assert_same_rect(pnp_path_bounds(&cuts), (PnpRect){12.7, 6.35, 63.5, 88.9}, 0.002);
    assert_contains(scratch_read("out/d--cut-01.dxf", NULL), "PAGE\n70\n0\n62\n5\n");

    assert_contains(scratch_read("out/d--cut-01.svg", NULL), "<rect width=\"215.9\" height=\"279.4\"/>");
    PnpRect drawn = picture_ink(svg_render("out/d--cut-01.svg", 200), (PnpRect){0, 0, 215.9, 279.4});
    assert_same_rect(drawn, pnp_path_bounds(&cuts), 0.3);
}

#define LATTICE 8

/* Counts how often a path runs along each unit step of a lattice. */
static void count_steps(const PnpPath *path, int steps[2 * LATTICE + 1][2 * LATTICE + 1])
{
    PnpPoint start = {0, 0}, last = {0, 0};
    for (int i = 0, next = 0; i < path->verb_count; i++) {
        PnpPoint to = path->verbs[i] == PNP_CLOSE ? start : path->points[next++];
        if (path->verbs[i] == PNP_MOVE)
            start = last = to;
        long count = lround(hypot(to.x - last.x, to.y - last.y));
        for (long k = 0; k < count; k++) {
            double share = ((double)k + 0.5) / (double)count;
            steps[lround(2 * (last.x + (to.x - last.x) * share))]
                 [lround(2 * (last.y + (to.y - last.y) * share))]++;
        }
        last = to;
    }
}

static void add_random_rects(GRand *random, PnpPath *path)
{
    for (int left = g_rand_int_range(random, 1, 7); left > 0; left--) {
        int x = g_rand_int_range(random, 0, LATTICE), y = g_rand_int_range(random, 0, LATTICE);
        int right = g_rand_int_range(random, x, LATTICE) + 1,
            bottom = g_rand_int_range(random, y, LATTICE) + 1;
        pnp_path_rect(path, (PnpRect){x, y, right - x, bottom - y}, 0);
    }
}

static void test_any_lines_are_followed_exactly_once(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 500; round++) {
        g_auto(PnpPath) cuts = {0};
        g_auto(PnpPath) folds = {0};
        add_random_rects(random, &cuts);
        add_random_rects(random, &folds);
        PnpMatrix slant = pnp_matrix_rotate(round, (PnpPoint){0, 0});
        int steps[4][2 * LATTICE + 1][2 * LATTICE + 1] = {0};
        count_steps(&cuts, steps[0]);
        count_steps(&folds, steps[1]);
        pnp_path_transform(&cuts, slant);
        pnp_path_transform(&folds, slant);
        g_auto(PnpCutSheet) sheet = pnp_cut_sheet((PnpSize){LATTICE, LATTICE}, &cuts, &folds);
        pnp_path_transform(&sheet.cuts, pnp_matrix_invert(slant));
        pnp_path_transform(&sheet.folds, pnp_matrix_invert(slant));
        count_steps(&sheet.cuts, steps[2]);
        count_steps(&sheet.folds, steps[3]);
        for (int x = 0; x <= 2 * LATTICE; x++) {
            for (int y = 0; y <= 2 * LATTICE; y++) {
                assert_int_equal(steps[2][x][y], steps[0][x][y] > 0);
                assert_int_equal(steps[3][x][y], steps[1][x][y] > 0 && steps[0][x][y] == 0);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_each_cut_lies_on_its_printed_card),
        scratch_test(test_files_follow_the_sheets_of_build),
        scratch_test(test_shared_edges_are_cut_once),
        scratch_test(test_folds_have_their_own_layer_and_colour),
        scratch_test(test_a_frame_that_is_not_cut_spans_the_sheet),
        scratch_test(test_any_lines_are_followed_exactly_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
