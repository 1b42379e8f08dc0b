/* The templates of a die, a dial, dividers, a score pad and a mat: whether they work once they are made. */
#include "draw/path/meet.h"
#include "support/cuts.h"

#include <math.h>
#include <stdlib.h>

#define AT_10 "--orientation portrait --grid 1x2 --origin 10,10"

static void extend(const char *name, const char *keys)
{
    scratch_write("d.yaml", format("pnpgen: 1\nkind: deck\nextends: %s\n%s\n", name, keys));
}

static void test_each_passes_on_every_paper_and_at_the_shop(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"die", "dial", "dividers", "score-pad", "player-mat"};
    static const char *const resized[] = {"defaults: {side: 18}", "size: 64", "size: [63.5, 98]",
                                          "size: [140, 200]", "size: [320, 190]"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        extend(names[i], "");
        run_ok("check d.yaml --pedantic --paper letter --ink low");
        run_ok("check d.yaml --pedantic --for press");
        extend(names[i], resized[i]);
        run_ok("check d.yaml --strict");
        extend(names[i], "cards: [{unrelated: x}]");
        run_ok("check d.yaml --strict");
    }

    extend("die", "size: poker");
    assert_contains(run_pnpgen("check d.yaml").err, "must lie within the piece's size");
}

typedef struct {
    int x, y, z;
} Axis;

/* A square of the net, once it is folded: where it faces, and where its right and its bottom edge lie. */
typedef struct {
    int column, row;
    Axis out, right, down;
    gboolean is_folded;
} Square;

static Axis times(Axis axis, int factor)
{
    return (Axis){axis.x * factor, axis.y * factor, axis.z * factor};
}

/* A number from 0 to 26 for the sum of two axes. */
static int code_of(Axis a, Axis b)
{
    return 9 * (a.x + b.x + 1) + 3 * (a.y + b.y + 1) + a.z + b.z + 1;
}

static void fold_from(Square *squares, int index)
{
    const Square from = squares[index];
    for (int i = 0; i < 6; i++) {
        int across = squares[i].column - from.column, down = squares[i].row - from.row;
        if (squares[i].is_folded || abs(across) + abs(down) != 1)
            continue;

        squares[i].out = across != 0 ? times(from.right, across) : times(from.down, down);
        squares[i].right = across != 0 ? times(from.out, -across) : from.right;
        squares[i].down = down != 0 ? times(from.out, -down) : from.down;
        squares[i].is_folded = TRUE;
        fold_from(squares, i);
    }
}

/* Counts, for each edge of the cube, the sides of squares at which the card runs on over a fold. */
static void count_joints(const Square *square, PnpPoint middle, double side, int *joints)
{
    static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    g_auto(PnpPath) outline = cut_read_svg("out/d--cut-01.svg", "cut"),
                    folds = cut_read_svg("out/d--cut-01.svg", "fold");

    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        int x = ways[i][0], y = ways[i][1];
        PnpPoint edge = {middle.x + x * side / 2, middle.y + y * side / 2};
        gboolean runs_on = pnp_path_contains(&outline, (PnpPoint){edge.x + x * 2, edge.y + y * 2});
        assert_true(pnp_path_passes(runs_on ? &folds : &outline, edge, 0.05));
        joints[code_of(square->out, x != 0 ? times(square->right, x) : times(square->down, y))] += runs_on;
    }
}

static void test_the_die_folds_to_a_cube(void **state G_GNUC_UNUSED)
{
    for (int side = 19; side <= 31; side += 6) {
        extend("die", format("defaults: {side: %d}\ncards: [{face-1: 1, face-2: 2, face-3: 3, face-4: 4, "
                             "face-5: 5, face-6: 6}]",
                             side));
        run_ok("build d.yaml --strict --marks none -o d.pdf " AT_10);
        run_ok("export d.yaml --for cut --marks none -o out " AT_10);

        Square squares[6];
        for (int i = 0; i < 6; i++) {
            PnpPoint at = pnp_rect_center(pdf_word_box("d.pdf", 1, format("%d", i + 1)));
            squares[i] = (Square){(int)floor((at.x - 10 - 0.24 * side) / side),
                                  (int)floor((at.y - 10) / side),
                                  {0, 0, 1},
                                  {1, 0, 0},
                                  {0, 1, 0},
                                  i == 0};
        }
        fold_from(squares, 0);

        int joints[27] = {0}, edges = 0, sides = 0;
        for (int i = 0; i < 6; i++) {
            assert_true(squares[i].is_folded);
            assert_int_equal(code_of(squares[i].out, squares[5 - i].out),
                             13); /* opposite, to add up to seven */
            count_joints(
                &squares[i],
                (PnpPoint){10 + (squares[i].column + 0.74) * side, 10 + (squares[i].row + 0.5) * side}, side,
                joints);
        }

        /* Five edges are folds between two faces, and each of the other seven has one tab. */
        for (gsize i = 0; i < G_N_ELEMENTS(joints); i++) {
            edges += joints[i] > 0;
            sides += joints[i];
        }
        assert_int_equal(edges, 12);
        assert_int_equal(sides, 2 * 5 + 7);
    }
}

static void test_each_number_of_the_dial_passes_under_its_window(void **state G_GNUC_UNUSED)
{
    extend("dial", "cards: [{each: {part: [face, wheel]}, from: 1, to: 8}]");
    run_ok("build d.yaml --pedantic --marks none -o d.pdf " AT_10);
    run_ok("export d.yaml --for cut --marks none -o out " AT_10);

    /* The window, the face's hole and outline, and then the wheel's hole. */
    g_auto(PnpPath) cuts = cut_read_svg("out/d--cut-01.svg", "cut");
    PnpRect figures[4];
    PnpPath figure = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        assert_true(pnp_path_next_figure(&cuts, &figure));
        figures[i] = pnp_path_bounds(&figure);
    }

    PnpPoint hub = pnp_rect_center(figures[3]);
    double reach = pnp_point_distance(pnp_rect_center(figures[0]), pnp_rect_center(figures[1]));
    assert_near(pnp_point_distance(pnp_rect_center(figures[1]), pnp_rect_center(figures[2])), 0, 0.05);

    Picture sheet = pdf_render("d.pdf", 1, 150);
    for (int number = 0; number < 8; number++) {
        PnpPoint at = {hub.x + reach * sin(number * G_PI / 4), hub.y - reach * cos(number * G_PI / 4)};
        int dark = 0;
        for (int step = 0; step < 21 * 21; step++) {
            int across = step % 21 - 10, down = step / 21 - 10;
            dark += color_near(picture_color(sheet, at.x + across * 0.3, at.y + down * 0.3), 0x22201c, 40);
        }
        assert_true(dark > 15);
    }
}

static void test_a_dividers_name_is_on_its_tab_on_both_sides(void **state G_GNUC_UNUSED)
{
    for (int tab = 1; tab <= 3; tab++) {
        extend("dividers", format("cards: [{name: Elves, tab: %d}]", tab));
        run_ok("build d.yaml --pedantic -o d.pdf " AT_10);
        double middle = 10 + (tab - 0.5) * 88.9 / 3;
        assert_near(pnp_rect_center(pdf_word_box("d.pdf", 1, "Elves")).x, middle, 0.5);
        assert_near(pnp_rect_center(pdf_word_box("d.pdf", 2, "Elves")).x, 210 - middle, 0.5);
    }
}

static void test_a_kit_of_them_is_explained_on_letter_paper(void **state G_GNUC_UNUSED)
{
    static const char *const steps[] = {"Holes and slits first.", "Fold it up.", "Dials.", "Pad.",
                                        "Shaped pieces.",         "edge to edge"};
    assert_int_equal(
        run_shell("for name in die dial dividers score-pad player-mat; do "
                  "printf 'pnpgen: 1\\nkind: deck\\nextends: %%s\\n' $name > my-$name.yaml; done")
            .status,
        0);
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [my-die.yaml, my-dial.yaml, my-dividers.yaml, "
                              "my-score-pad.yaml, my-player-mat.yaml]\n");
    run_ok("build kit.yaml --paper letter --pedantic -o kit.pdf");

    char *guide = g_strdelimit(scratch_keep(g_strdup(pdf_text("kit.pdf", 0)), g_free), "\n", ' ');
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
        assert_contains(guide, steps[i]);
    assert_lacks(guide, "Thick pieces.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_each_passes_on_every_paper_and_at_the_shop),
        scratch_test(test_the_die_folds_to_a_cube),
        scratch_test(test_each_number_of_the_dial_passes_under_its_window),
        scratch_test(test_a_dividers_name_is_on_its_tab_on_both_sides),
        scratch_test(test_a_kit_of_them_is_explained_on_letter_paper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
