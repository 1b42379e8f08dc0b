/* Whether someone with a knife can work from a sheet: its marks, ruler and targets, from rendered pages. The
 * cuts are those of the cutter's file, which test_cut.c holds against the print. */
#include "draw/path/path.h"
#include "support/duplex.h"

#include <math.h>
#include <string.h>

#define CREAM "'#f0e0b0'"
#define DPI 150
#define STEP 0.05 /* of a search, in millimetres as all lengths here */
#define SHORTEST_MARK 2.0
#define NARROW_GAP 4.9 /* the knife runs on over it */

static void write_deck(const char *name, const char *keys, int count, const char *fill)
{
    const char *face = format("[{shape: outline, bleed: yes, fill: %s}]", fill);
    scratch_write(name,
                  format("pnpgen: 1\nkind: deck\n%s\ncards: [{name: A, count: %d}]\nfront: %s\nback: %s\n",
                         keys, count, face, face));
}

static gboolean is_dark(Picture picture, double x, double y)
{
    return (picture_color(picture, x, y) >> 8 & 0xff) < 0xa0;
}

static gboolean is_light(Picture picture, double x, double y)
{
    return !is_dark(picture, x, y);
}

/* A line at x = @at, or if it is level at y = @at. */
typedef struct {
    gboolean level;
    double at, from, to;
} Line;

typedef gboolean (*Look)(Picture picture, double x, double y);

/* The longest stretch of @line that has this look, a pixel to either side at most. */
static double longest_run(Picture picture, Line line, Look look)
{
    double pixel = 25.4 / picture.dpi;
    int run = 0, longest = 0;
    for (int step = 0; step < (line.to - line.from) / STEP; step++) {
        gboolean found = FALSE;
        for (int side = -1; side <= 1; side++) {
            double along = line.from + step * STEP, across = line.at + side * pixel;
            found |= line.level ? look(picture, along, across) : look(picture, across, along);
        }
        run = found ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    return longest * STEP;
}

static void add_edge(GArray *cuts, PnpPoint a, PnpPoint b)
{
    gboolean level = fabs(a.y - b.y) < 0.01;
    Line edge = level ? (Line){TRUE, a.y, fmin(a.x, b.x), fmax(a.x, b.x)}
                      : (Line){FALSE, a.x, fmin(a.y, b.y), fmax(a.y, b.y)};
    if (edge.to - edge.from < 1)
        return;

    for (guint i = cuts->len; i-- > 0;) {
        Line cut = g_array_index(cuts, Line, i);
        if (cut.level != level || fabs(cut.at - edge.at) > 0.01 || cut.from > edge.to + NARROW_GAP ||
            edge.from > cut.to + NARROW_GAP)
            continue;
        edge = (Line){level, edge.at, fmin(edge.from, cut.from), fmax(edge.to, cut.to)};
        g_array_remove_index(cuts, i);
    }
    g_array_append_val(cuts, edge);
}

static void add_edges(GArray *cuts, const PnpPath *path)
{
    PnpPoint start = {0, 0}, last = {0, 0};
    for (int i = 0, next = 0; i < path->verb_count; i++) {
        next += pnp_verb_points(path->verbs[i]);
        PnpPoint point = path->verbs[i] == PNP_CLOSE ? start : path->points[next - 1];
        if (path->verbs[i] == PNP_MOVE)
            start = point;
        else if (path->verbs[i] != PNP_CURVE)
            add_edge(cuts, last, point);
        last = point;
    }
}

/* The straight cuts of one sheet of the folder "cut", as an array of Line. */
static const GArray *read_cuts(int sheet)
{
    const char *at = strstr(run_shell("cat cut/*--cut-%02d.svg", sheet).out, "<g id=\"cut\"");
    assert_non_null(at);

    GArray *cuts = scratch_keep(g_array_new(FALSE, FALSE, sizeof(Line)), (GDestroyNotify)g_array_unref);
    while (at != NULL && (at = strstr(at + 1, " d=\"")) != NULL) {
        g_auto(PnpPath) path = {0};
        int fault = 0;
        assert_true(pnp_path_parse(&path, format("%.*s", (int)strcspn(at + 4, "\""), at + 4), &fault));
        add_edges(cuts, &path);
    }
    return cuts;
}

/* Counts the ends of cuts that have no mark close by and inside the margin. */
static int count_unmarked(const char *pdf, int page, const GArray *cuts, double margin, Look look)
{
    Picture picture = pdf_render(pdf, page, DPI);
    PnpSize size = pdf_page_size(pdf, page);
    int unmarked = 0;
    for (guint i = 0; i < cuts->len; i++) {
        Line cut = g_array_index(cuts, Line, i);
        double limit = (cut.level ? size.width : size.height) - margin;
        const Line ends[] = {{cut.level, cut.at, fmax(margin, cut.from - 5), cut.from + 3},
                             {cut.level, cut.at, cut.to - 3, fmin(limit, cut.to + 5)}};
        for (int end = 0; end < 2; end++)
            unmarked += longest_run(picture, ends[end], look) < SHORTEST_MARK;
    }
    return unmarked;
}

/* Writes the fronts to a.pdf, and the cutter's files. */
static void build_fronts(const char *arguments)
{
    run_shell("rm -rf cut");
    run_ok("build %s --pages fronts -o a.pdf", arguments);
    run_ok("export %s --for cut -o cut", arguments);
}

static void test_tight_decks_have_marks_at_both_ends(void **state G_GNUC_UNUSED)
{
    const struct {
        const char *size, *paper;
        int count;
        guint cuts;
    } cases[] = {{"bridge", "a4", 10, 9}, {"bridge", "letter", 10, 13}, {"poker", "letter", 9, 8}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_deck("d.yaml", format("size: %s", cases[i].size), cases[i].count, CREAM);
        build_fronts(format("d.yaml --paper %s", cases[i].paper));
        assert_int_equal(pdf_page_count("a.pdf"), 1);
        assert_int_equal(read_cuts(1)->len, cases[i].cuts);
        assert_int_equal(count_unmarked("a.pdf", 1, read_cuts(1), 5, is_dark), 0);
    }

    build_fronts("d.yaml --paper letter --marks none");
    assert_int_equal(count_unmarked("a.pdf", 1, read_cuts(1), 5, is_dark), 16);
}

static void test_marks_on_a_black_card_show_by_their_white_edge(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "size: poker", 9, "black");
    run_ok("build d.yaml --paper letter -o a.pdf");
    Picture front = pdf_render("a.pdf", 1, 400), back = pdf_render("a.pdf", 2, 400);
    Line beside_cut = {FALSE, 76.2 + 0.1, 6.35, 20};
    assert_near(longest_run(front, beside_cut, is_light), 2.5, 0.2);

    /* The knife takes them, and a back that drifts has none to show. */
    assert_near(longest_run(front, (Line){FALSE, 76.2 + 0.3, 6.35, 20}, is_light), 0, 0.01);
    assert_near(longest_run(back, (Line){FALSE, 76.2 + 0.1, 6.45, 20}, is_light), 0, 0.2);
}

static const char *pick(GRand *rand, const char *const *choices, int count)
{
    return choices[g_rand_int_range(rand, 0, count)];
}

/* Half of them fill the room to within a few millimetres. */
static double random_length(GRand *rand, double room)
{
    if (g_rand_boolean(rand))
        return g_rand_double_range(rand, 18, 60);
    return (room - g_rand_double_range(rand, 0, 5)) / g_rand_int_range(rand, 3, 8);
}

static const char *write_random_decks(GRand *rand, int count, PnpSize room)
{
    static const char *const shapes[] = {"", "", "", "outline: ellipse"};
    const char *names = "";
    for (int i = 0; i < count; i++) {
        double width = random_length(rand, room.width), height = random_length(rand, room.height);
        int full = (int)(room.width * room.height / width / height);
        const char *keys = format("size: [%.2f, %.2f]\nbleed: %d\n%s", width, height,
                                  g_rand_int_range(rand, 0, 5), i > 0 ? pick(rand, shapes, 4) : "");
        write_deck(format("d%d.yaml", i), keys,
                   count > 1 ? g_rand_int_range(rand, 1, MAX(2, full / count + 2)) : 2 * full - 1, CREAM);
        names = format("%s d%d.yaml", names, i);
    }
    return names;
}

static void test_any_sheet_has_marks_at_both_ends_of_every_cut(void **state G_GNUC_UNUSED)
{
    static const char *const sides[] = {"long-edge", "short-edge", "glue", "fold"};
    static const char *const gaps[] = {"0", "0", "0", "0.4", "2", "3,0", "6"};
    static const char *const marks[] = {"ticks", "ticks", "ticks", "crosses", "lines", "outlines"};
    const PnpSize papers[] = {{210, 297}, {215.9, 279.4}, {148, 210}, {190, 240}};
    for (guint32 seed = 0; seed < 28; seed++) {
        guint kept = scratch_count_kept();
        GRand *rand = scratch_keep(g_rand_new_with_seed(seed), (GDestroyNotify)g_rand_free);
        PnpSize paper = papers[g_rand_int_range(rand, 0, 4)];
        int margin = g_rand_int_range(rand, 1, 12), decks = seed % 3 == 0 ? g_rand_int_range(rand, 2, 5) : 1;
        const char *names =
            write_random_decks(rand, decks, (PnpSize){paper.width - 2 * margin, paper.height - 2 * margin});
        const char *gap = pick(rand, gaps, 7), *kind = pick(rand, marks, 6);
        build_fronts(format("%s --share --paper %.1fx%.1fmm --margin %d --sides %s --gap %s --marks %s",
                            names, paper.width, paper.height, margin, sides[seed % 4], gap, kind));

        const int sheets[] = {1, pdf_page_count("a.pdf")};
        for (int i = sheets[1] > 1 ? 0 : 1; i < 2; i++) {
            if (count_unmarked("a.pdf", sheets[i], read_cuts(sheets[i]), margin, is_dark) > 0)
                fail_msg("seed %u: sheet %d has a cut without a mark at one end", seed, sheets[i]);
        }
        scratch_release_after(kept);
    }
}

static void test_a_mixed_sheet_says_which_cut_comes_first(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "size: bridge", 10, CREAM);
    run_ok("build d.yaml -o a.pdf");
    assert_lacks(pdf_text("a.pdf", 0), "first");

    /* Two columns of upright cards, and one of turned ones. */
    run_ok("build d.yaml --paper letter -o a.pdf");
    assert_contains(pdf_text("a.pdf", 1), "first cut the blocks apart, at the arrows");
    assert_lacks(pdf_text("a.pdf", 2), "first");
    Picture front = pdf_render("a.pdf", 1, 300);
    double between = 6.35 + 2 * 57.15;
    for (int end = 0; end < 2; end++) {
        PnpRect arrow = picture_ink(front, (PnpRect){between + 0.3, end == 0 ? 5 : 262, 3, 12.4});
        assert_near(arrow.x + arrow.width, between + 1.5, 0.3);
        assert_near(arrow.height, 2.4, 0.5);
    }
}

static void test_a_folded_sheet_is_glued_before_its_first_cut(void **state G_GNUC_UNUSED)
{
    write_deck("cards.yaml", "size: [41, 63]", 6, CREAM);
    write_deck("tokens.yaml", "size: [25, 25]", 10, CREAM);
    run_ok("build cards.yaml tokens.yaml --share --sides fold -o a.pdf");
    assert_contains(pdf_text("a.pdf", 1), "once it is glued, first cut the blocks apart");
}

static void test_captions_follow_the_language(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "name: Чары\nsize: bridge", 10, CREAM);
    run_ok("build d.yaml --paper letter --back-offset 0.5,1 --lang ru -o a.pdf");
    const char *text = pdf_text("a.pdf", 0);
    assert_contains(text, "50 мм");
    assert_contains(text, "0,5");
    assert_lacks(text, "…");
    assert_false(g_regex_match_simple("[A-Za-z]", text, 0, 0));
}

static void test_a_sheet_with_no_cut_right_across_says_so(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "size: [40, 70]", 4, CREAM);
    build_fronts("d.yaml --slots '20,20,90 90,20 60,90,90 20,60'");
    assert_contains(pdf_text("a.pdf", 1), "stop each cut at its marks");
    assert_int_equal(count_unmarked("a.pdf", 1, read_cuts(1), 5, is_dark), 0);
}

/* The shortest of four dark arms from @at, in pixels; 0 where they are no thin lines. */
static int measure_cross(Picture picture, PnpPoint at)
{
    double pixel = 25.4 / picture.dpi;
    int arm = 0;
    for (int corner = 0; corner < 4; corner++) {
        if (is_dark(picture, at.x + (corner % 2 == 0 ? 0.22 : -0.22), at.y + (corner < 2 ? 0.22 : -0.22)))
            return 0;
    }
    while (arm < 20 && is_dark(picture, at.x - arm * pixel, at.y) &&
           is_dark(picture, at.x + arm * pixel, at.y) && is_dark(picture, at.x, at.y - arm * pixel) &&
           is_dark(picture, at.x, at.y + arm * pixel))
        arm++;
    return arm;
}

static gboolean is_in_a_word(const GArray *words, PnpPoint at)
{
    for (guint i = 0; i < words->len; i++) {
        if (pnp_rect_contains(g_array_index(words, Word, i).box, (PnpRect){at.x, at.y, 0, 0}))
            return TRUE;
    }
    return FALSE;
}

#define MOST_CROSSES 64

/* Fills @found with the crosses that are no letters, and counts them. A target's ring crosses its arms too.
 */
static int find_targets(int page, PnpPoint found[MOST_CROSSES])
{
    Picture picture = pdf_render("a.pdf", page, 300);
    const GArray *words = pdf_words("a.pdf", page);
    double pixel = 25.4 / picture.dpi;
    int arms[MOST_CROSSES] = {0}, count = 0;
    for (int i = 0; i < picture.width * picture.height && count < MOST_CROSSES; i++) {
        if (picture.rgb[3 * (gsize)i + 1] >= 0xa0)
            continue;

        int row = i / picture.width;
        PnpPoint at = {(i % picture.width + 0.5) * pixel, (row + 0.5) * pixel};
        int arm = measure_cross(picture, at), near = 0;
        if (arm < 4 || is_in_a_word(words, at))
            continue;

        while (near < count && pnp_point_distance(found[near], at) > 3)
            near++;
        count = MAX(count, near + 1);
        if (arm > arms[near]) {
            arms[near] = arm;
            found[near] = at;
        }
    }
    return count;
}

static double triangle_area(PnpPoint a, PnpPoint b, PnpPoint c)
{
    return fabs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
}

static void check_targets(gboolean long_edge)
{
    PnpSize page = pdf_page_size("a.pdf", 1);
    PnpPoint backs[MOST_CROSSES] = {0}, fronts[MOST_CROSSES] = {0};
    int count = find_targets(2, backs), on_front = find_targets(1, fronts);
    assert_in_range(count, 3, 4);
    assert_true(triangle_area(backs[0], backs[1], backs[2]) > page.width * page.height / 10);

    PnpMatrix through = through_paper(page, long_edge == (page.width < page.height));
    for (int i = 0; i < count; i++) {
        double nearest = INFINITY;
        for (int k = 0; k < on_front; k++)
            nearest = fmin(nearest, pnp_point_distance(fronts[k], pnp_matrix_point(through, backs[i])));
        assert_near(nearest, 0, 0.25);
    }
}

/* The ruler follows its label, and is as long as that says. */
static void check_ruler(void)
{
    const GArray *words = pdf_words("a.pdf", 1);
    double stated = 0;
    for (guint i = 0; i < words->len; i++) {
        const char *text = g_array_index(words, Word, i).text;
        if (g_str_equal(text, "50") || g_str_equal(text, "20"))
            stated = g_ascii_strtod(text, NULL);
    }

    PnpRect unit = pdf_word_box("a.pdf", 1, "mm");
    Picture front = pdf_render("a.pdf", 1, DPI);
    double longest = 0;
    for (int i = 0; i <= 20; i++) {
        Line level = {TRUE, unit.y + unit.height * i / 20, unit.x + unit.width,
                      unit.x + unit.width + stated + 1.5};
        Line upright = {FALSE, unit.x + unit.width * i / 20, unit.y - stated - 1.5, unit.y};
        longest = fmax(longest, longest_run(front, unit.width > unit.height ? level : upright, is_dark));
    }
    assert_true(stated > 0);
    assert_near(longest, stated + 0.15, 0.3);
}

static void test_the_ruler_and_the_targets_survive_tight_pages(void **state G_GNUC_UNUSED)
{
    const struct {
        const char *keys, *flags;
        int count;
    } cases[] = {{"size: bridge", "--paper letter", 10},
                 {"size: poker", "--paper letter --margin 5,12", 9},
                 {"size: tarot", "--sides short-edge", 6},
                 {"size: [25, 25]\noutline: ellipse", "", 98}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_deck("d.yaml", cases[i].keys, cases[i].count, CREAM);
        assert_string_equal(run_ok("build d.yaml -o a.pdf %s", cases[i].flags).err, "");
        check_targets(strstr(cases[i].flags, "short") == NULL);
        check_ruler();
    }

    /* Pieces that fill a small page one way, and leave a little over a millimetre at each end of the other.
     */
    for (guint32 seed = 0; seed < 6; seed++) {
        GRand *rand = scratch_keep(g_rand_new_with_seed(seed), (GDestroyNotify)g_rand_free);
        double slack = g_rand_double_range(rand, 2.2, 3 + 2 * seed);
        double width = (95 - (seed % 2 == 0 ? slack : 0)) / 2,
               height = (138 - (seed % 2 == 1 ? slack : 0)) / 3;
        write_deck("d.yaml", format("size: [%.3f, %.3f]", width, height), 6, CREAM);
        run_ok("build d.yaml -o a.pdf --paper a6 --grid 2x3 --sides %s",
               seed < 3 ? "long-edge" : "short-edge");
        check_targets(seed < 3);
        check_ruler();
    }
}

static void test_a_page_without_any_room_says_what_it_lacks(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "size: [50, 71.75]", 16, CREAM);
    Run run = run_ok("build d.yaml --pedantic -o a.pdf");
    assert_contains(run.err, "no room for the ruler");
    assert_contains(run.err, "no room for three targets");

    build_fronts("d.yaml");
    assert_int_equal(read_cuts(1)->len, 10);
    assert_int_equal(count_unmarked("a.pdf", 1, read_cuts(1), 5, is_dark), 0);
}

/* Neighbours share the upright cuts. */
static void test_a_tokens_outline_is_solid(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "size: [40, 46]\noutline: hexagon", 2, CREAM);
    for (int gap = 0; gap <= 4; gap += 4) {
        run_ok("build d.yaml -o a.pdf --paper a6 --origin 10,10 --grid 2x1 --gap %d", gap);
        assert_near(longest_run(pdf_render("a.pdf", 1, 300), (Line){FALSE, 50, 23, 43}, is_dark), 20, 0.1);
    }
}

static void test_straight_cuts_fill_each_square_with_its_ground(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "size: [25, 25]\noutline: ellipse", 88, CREAM);
    build_fronts("d.yaml --cuts straight");
    assert_int_equal(pdf_page_count("a.pdf"), 1);
    assert_int_equal(read_cuts(1)->len, 9 + 12);
    assert_int_equal(count_unmarked("a.pdf", 1, read_cuts(1), 5, is_dark), 0);

    /* No outline is drawn either. */
    Picture front = pdf_render("a.pdf", 1, DPI);
    for (int step = 0; step < 230; step++)
        assert_int_equal(picture_color(front, 31 + 0.1 * step, 37 + 0.1 * step), 0xf0e0b0);
}

static void test_each_part_on_a_shared_sheet_keeps_its_own_cuts(void **state G_GNUC_UNUSED)
{
    write_deck("round.yaml", "size: [30, 30]\noutline: ellipse", 2, "red");
    write_deck("squared.yaml", "size: [20, 20]\noutline: ellipse\nsheet: {cuts: straight}", 3, "lime");
    scratch_write(
        "kit.yaml",
        "pnpgen: 1\nkind: kit\nname: Both\nsheet: {share: yes}\nparts: [round.yaml, squared.yaml]\n");
    const char *const inputs[] = {"round.yaml squared.yaml --share", "squared.yaml round.yaml --share",
                                  "kit.yaml"};
    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        run_shell("rm -rf cut");
        run_ok("export %s --for cut -o cut", inputs[i]);
        assert_int_equal(read_cuts(1)->len, 4 + 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_tight_decks_have_marks_at_both_ends),
        scratch_test(test_marks_on_a_black_card_show_by_their_white_edge),
        scratch_test(test_any_sheet_has_marks_at_both_ends_of_every_cut),
        scratch_test(test_a_mixed_sheet_says_which_cut_comes_first),
        scratch_test(test_a_folded_sheet_is_glued_before_its_first_cut),
        scratch_test(test_captions_follow_the_language),
        scratch_test(test_a_sheet_with_no_cut_right_across_says_so),
        scratch_test(test_the_ruler_and_the_targets_survive_tight_pages),
        scratch_test(test_a_page_without_any_room_says_what_it_lacks),
        scratch_test(test_a_tokens_outline_is_solid),
        scratch_test(test_straight_cuts_fill_each_square_with_its_ground),
        scratch_test(test_each_part_on_a_shared_sheet_keeps_its_own_cuts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
