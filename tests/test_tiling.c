/* Tiles: their arithmetic over many boards and papers, and real pages that are put together again. */
#include "sheet/tiles/layout.h"
#include "support/paper.h"

#include <math.h>

#define TRIALS 2000
#define BLEED 1.5
#define CLOSE (10 * PNP_EPSILON)

static const char draughts[] =
    "pnpgen: 1\nkind: board\nname: Draughts\n"
    "grid: {type: square, columns: 8, rows: 8, cell: [40, 40]}\nborder: 12\n"
    "checker: [\"#7a8fa6\", \"#f3efe6\"]\nlabels: {columns: letters, rows: numbers}\n"
    "seams: {columns: [4], rows: [4]}\ndraw: []\n";

static double random_mm(GRand *rand, double low, double high)
{
    return g_rand_double_range(rand, low, high) * PNP_MM;
}

static PnpSheetOptions random_options(GRand *rand)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    options.paper = (PnpSize){random_mm(rand, 100, 250), random_mm(rand, 250, 450)};
    options.margin = (PnpEdges){random_mm(rand, 0, 15), random_mm(rand, 0, 15), random_mm(rand, 0, 15),
                                random_mm(rand, 0, 15)};
    options.overlap = g_rand_boolean(rand) ? random_mm(rand, 1, 20) : 0;
    options.bound = g_rand_boolean(rand);
    return options;
}

static PnpCuts every(double pitch, double length)
{
    int count = (int)ceil(length / pitch - 0.01) - 1;
    double *at = scratch_keep(g_new(double, count + 2), g_free);
    for (int i = 0; i < count; i++)
        at[i] = (i + 1) * pitch;
    return (PnpCuts){at, MAX(count, 0)};
}

static void assert_axis_covers(PnpTileAxis axis, double length)
{
    assert_near(axis.at[0], 0, 0);
    assert_near(axis.at[axis.count], length, 0);
    for (int i = 0; i < axis.count; i++)
        assert_true(axis.at[i + 1] > axis.at[i]);
}

static void assert_tile_is_printable(const PnpTiling *tiling, const PnpSheetOptions *options, int tile)
{
    PnpTilePlace place = pnp_tiling_place(tiling, tile);
    PnpRect region = pnp_tiling_region(tiling, tile);
    PnpRect allowed =
        pnp_rect_grow(pnp_rect_inset(pnp_rect_of_size(tiling->frame.page), options->margin), CLOSE);
    PnpRect used = pnp_rect_union(place.clear, place.panel);
    gboolean inner_column = (tile + 1) % tiling->x.count != 0,
             inner_row = tile / tiling->x.count + 1 < tiling->y.count;
    assert_true(pnp_rect_contains(allowed, pnp_matrix_rect(pnp_sheet_frame_to_page(&tiling->frame), used)));
    assert_near(place.cut.width, region.width + inner_column * options->overlap, CLOSE);
    assert_near(place.cut.height, region.height + inner_row * options->overlap, CLOSE);
    assert_true(pnp_rect_contains(place.clear, place.cut));
    assert_true(pnp_rect_contains(place.clear, place.bleed));
    assert_false(pnp_rect_overlaps(place.panel, pnp_rect_grow(place.clear, -CLOSE)));
}

static void test_tiles_cover_the_board_once_inside_the_margins(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    for (int trial = 0; trial < TRIALS; trial++) {
        PnpSheetOptions options = random_options(rand);
        PnpPart part = {.size = {random_mm(rand, 20, 1500), random_mm(rand, 20, 1500)}};
        part.gaps_x = every(random_mm(rand, 10, 120), part.size.width);
        part.gaps_y = every(random_mm(rand, 10, 120), part.size.height);
        if (g_rand_boolean(rand)) {
            part.seams_x = every(random_mm(rand, 50, 500), part.size.width);
            part.seams_y = every(random_mm(rand, 50, 500), part.size.height);
        }
        g_auto(PnpTiling) tiling = {0};
        assert_true(pnp_tiling_find(&tiling, &part, &options, g_rand_boolean(rand)));
        assert_axis_covers(tiling.x, part.size.width);
        assert_axis_covers(tiling.y, part.size.height);
        assert_true(!options.bound || tiling.frame.page.width < tiling.frame.page.height);
        for (int tile = 0; tile < pnp_tiling_count(&tiling); tile++)
            assert_tile_is_printable(&tiling, &options, tile);
    }
}

static int count_by_laying_sheets(double length, double room, double overlap)
{
    int count = 1;
    while (count * room - (count - 1) * overlap < length)
        count++;
    return count;
}

static void test_tiles_take_the_fewest_sheets(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (int trial = 0; trial < TRIALS; trial++) {
        PnpSheetOptions options = random_options(rand);
        double margin = options.margin.top, overlap = options.overlap;
        options.margin = (PnpEdges){margin, margin, margin, margin};
        PnpPart part = {.size = {random_mm(rand, 20, 1500), random_mm(rand, 20, 1500)}};
        part.gaps_x = every(random_mm(rand, 10, 120), part.size.width);
        double narrow = options.paper.width - 2 * margin, wide = options.paper.height - 2 * margin;
        int upright = count_by_laying_sheets(part.size.width, narrow, overlap) *
                      count_by_laying_sheets(part.size.height, wide, overlap);
        int turned = count_by_laying_sheets(part.size.width, wide, overlap) *
                     count_by_laying_sheets(part.size.height, narrow, overlap);
        g_auto(PnpTiling) tiling = {0};
        assert_true(pnp_tiling_find(&tiling, &part, &options, FALSE));
        assert_int_equal(pnp_tiling_count(&tiling), MIN(upright, turned));
    }
}

static void assert_cuts(double width, double pitch, int count, const double *expected)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    options.orientation = PNP_PORTRAIT;
    PnpPart part = {.size = {width * PNP_MM, 100}, .gaps_x = every(pitch * PNP_MM, width * PNP_MM)};
    g_auto(PnpTiling) tiling = {0};
    assert_true(pnp_tiling_find(&tiling, &part, &options, FALSE));
    assert_int_equal(tiling.x.count, count + 1);
    for (int i = 0; i < count; i++)
        assert_near(tiling.x.at[i + 1] / PNP_MM, expected[i], CLOSE);
}

static void test_seams_fall_between_cells_unless_that_costs_a_sheet(void **state G_GNUC_UNUSED)
{
    assert_cuts(440, 40, 2, (double[]){160, 280});
    assert_cuts(390, 130, 1, (double[]){195});
}

/* Down the page's left, the first ink is the mark of the left cut, and left of that lies the top cut's. */
static PnpPoint find_tile_corner(Picture page)
{
    double top = picture_ink(page, (PnpRect){0, 0, 50, 297}).y;
    double left = picture_ink(page, (PnpRect){0, top, 210, 10}).x;
    return (PnpPoint){picture_ink(page, (PnpRect){0, top, 210, 0.5}).x,
                      picture_ink(page, (PnpRect){left, top, 0.5, 10}).y};
}

/* Compares wherever the whole board has one colour for 0.5 mm around, and returns how often that was. */
static int compare_tile(Picture whole, Picture page, PnpRect region)
{
    PnpPoint corner = find_tile_corner(page);
    int compared = 0;
    for (int row = 1; row < (int)region.height; row++) {
        for (int column = 1; column < (int)region.width; column++) {
            double x = region.x + column, y = region.y + row;
            guint32 color = picture_color(whole, x, y);
            gboolean flat = TRUE;
            for (int i = 0; flat && i < 25; i++) {
                int across = i % 5 - 2, down = i / 5 - 2;
                flat = color == picture_color(whole, x + across * 0.25, y + down * 0.25);
            }
            compared += flat;
            if (flat && !color_near(color, picture_color(page, corner.x + column, corner.y + row), 24))
                fail_msg("the tile differs from the board at %g, %g mm", x, y);
        }
    }
    assert_true(color_near(picture_color(page, corner.x + region.width + 2, corner.y + 20), 0xffffff, 2));
    assert_true(color_near(picture_color(page, corner.x + 20, corner.y + region.height + 2), 0xffffff, 2));
    return compared;
}

static void assert_quarters_reassemble(const char *game, PnpSize size, double seam)
{
    const char *board = project_path(format("boards/%s/board.yaml", game));
    run_ok("build %s --strict -o quarters.pdf", board);
    run_ok("build %s --strict --whole -o whole.pdf", board);
    assert_int_equal(pdf_page_count("quarters.pdf"), 4);
    assert_int_equal(pdf_page_count("whole.pdf"), 1);
    assert_near(pdf_page_size("whole.pdf", 1).width, size.width, 0.01);
    assert_near(pdf_page_size("whole.pdf", 1).height, size.height, 0.01);
    Picture whole = pdf_render("whole.pdf", 1, 101.6);
    int compared = 0;
    for (int tile = 0; tile < 4; tile++) {
        gboolean right = tile % 2 == 1, low = tile >= 2;
        PnpRect region = {right ? seam : 0, low ? size.height / 2 : 0, right ? size.width - seam : seam,
                          size.height / 2};
        assert_near(pdf_page_size("quarters.pdf", tile + 1).width, 210, 0.01);
        compared += compare_tile(whole, pdf_render("quarters.pdf", tile + 1, 101.6), region);
    }
    assert_true(compared > 0.75 * size.width * size.height);
}

static void test_quarters_reassemble_into_the_whole_board(void **state G_GNUC_UNUSED)
{
    assert_quarters_reassemble("reverse-numbers", (PnpSize){348, 504}, 192);
    assert_quarters_reassemble("four-suits", (PnpSize){280, 536}, 140);
}

/* Turned text comes back a word to a line. */
static const char *page_words(const char *pdf, int page)
{
    return g_strdelimit(scratch_keep(g_strdup(pdf_text(pdf, page)), g_free), "\n", ' ');
}

static void assert_margins_are_clear(const char *pdf, double margin)
{
    for (int page = 1; page <= pdf_page_count(pdf); page++) {
        PnpRect paper = pnp_rect_of_size(pdf_page_size(pdf, page));
        PnpRect ink = picture_ink(pdf_render(pdf, page, 50.8), paper);
        assert_true(pnp_rect_is_none(ink) || pnp_rect_contains(pnp_rect_grow(paper, 0.51 - margin), ink));
    }
}

static void test_originals_use_only_the_seams_that_the_paper_needs(void **state G_GNUC_UNUSED)
{
    static const char *const games[] = {"reverse-numbers", "four-suits"};
    static const struct {
        const char *paper;
        int pages;
    } cases[] = {{"letter", 4}, {"a3", 2}, {"a2", 1}};
    for (gsize game = 0; game < G_N_ELEMENTS(games); game++) {
        for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
            Run run = run_ok("build $PROJECT/boards/%s/board.yaml --strict --paper %s -o b.pdf", games[game],
                             cases[i].paper);
            assert_lacks(run.err, "note:");
            assert_int_equal(pdf_page_count("b.pdf"), cases[i].pages);
            assert_contains(page_words("b.pdf", 1), "50 mm");
            assert_margins_are_clear("b.pdf", 5);
        }
    }
}

static void test_a_quarter_names_itself_its_neighbours_and_its_mounts(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", draughts);
    run_ok("build board.yaml -o b.pdf");
    const char *text = page_words("b.pdf", 2);
    assert_contains(text, "Draughts · quarter 2 (top right)");
    assert_contains(text, "joins quarter 1 (top left)");
    assert_contains(text, "joins quarter 4 (bottom right)");
    assert_contains(text, "50 mm");
    assert_lacks(text, "quarter 3");
    assert_contains(text, "one A2 sheet, or in pairs on two A3 sheets");
}

static void test_a_tile_holds_only_what_it_shows(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\ngrid: {columns: 12, rows: 16, cell: 30}\n"
                                "labels: {cells: names}\n");
    run_ok("build board.yaml -o b.pdf");
    run_ok("build board.yaml -o b.svg");
    assert_contains(pdf_text("b.pdf", 1), "a16");
    assert_lacks(pdf_text("b.pdf", 1), "g16");
    assert_lacks(pdf_text("b.pdf", 1), "a8");
    assert_lacks(scratch_read("b-01.svg", NULL), "<image");
}

static void test_seams_that_cannot_fit_are_subdivided_with_a_note(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", draughts);
    Run run = run_ok("build board.yaml --strict --paper 148x210mm --margin 8 -o b.pdf");
    assert_contains(run.err, "note: the board's own seams");
    assert_margins_are_clear("b.pdf", 8);
    run = run_pnpgen("build board.yaml --paper 100x100mm --overlap 85 -o b.pdf");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "leave too little of the paper");
}

static void test_flaps_lie_right_and_below(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: [300, 400]\nbackground: \"#0000ff\"\n");
    run_ok("build board.yaml --overlap 12 --marks none -o b.pdf");
    for (int tile = 0; tile < 4; tile++) {
        Picture page = pdf_render("b.pdf", tile + 1, 101.6);
        PnpRect art = pnp_rect_grow(picture_find(page, 0x0000ff), -BLEED);
        assert_near(art.width, 150, 0.5);
        assert_near(art.height, 200, 0.5);
        PnpRect right = picture_ink(page, (PnpRect){art.x + 152, art.y + 10, 13, 20});
        PnpRect below = picture_ink(page, (PnpRect){art.x + 110, art.y + 202, 20, 3});
        assert_int_equal(pnp_rect_is_none(right), tile % 2 == 1);
        assert_int_equal(pnp_rect_is_none(below), tile >= 2);
        if (tile % 2 == 0)
            assert_near(right.x + right.width, art.x + 162, 0.5);
    }
    assert_margins_are_clear("b.pdf", 5);
}

static void test_an_overview_comes_only_on_request(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", draughts);
    run_ok("build board.yaml --overview -o b.pdf");
    assert_int_equal(pdf_page_count("b.pdf"), 5);
    assert_contains(pdf_text("b.pdf", 5), "how the tiles meet");
    assert_margins_are_clear("b.pdf", 5);
}

static void test_a_back_lies_behind_its_tile(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: [300, 220]\n"
                                "draw: [{shape: rect, box: [10, 20, 30, 8], fill: \"#ff0000\"}]\n"
                                "back: [{shape: rect, box: [260, 20, 30, 8], fill: \"#0000ff\"}]\n");
    for (int short_edge = 0; short_edge < 2; short_edge++) {
        run_ok("build board.yaml --margin 5,12,20,5 --sides %s-edge -o b.pdf", short_edge ? "short" : "long");
        assert_int_equal(pdf_page_count("b.pdf"), 4);
        PnpPoint front = pnp_rect_center(picture_find(pdf_render("b.pdf", 1, 101.6), 0xff0000));
        PnpPoint back = pnp_rect_center(picture_find(pdf_render("b.pdf", 2, 101.6), 0x0000ff));
        assert_near(back.x, short_edge ? front.x : 210 - front.x, 0.3);
        assert_near(back.y, short_edge ? 297 - front.y : front.y, 0.3);
    }
}

static void test_a_kit_has_upright_pages_with_turned_tiles_and_blank_backs(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: [520, 170]\nbackground: \"#0000ff\"\n");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [board.yaml]\n");
    run_ok("build kit.yaml -o out");
    int last = pdf_page_count("out/kit.pdf");
    assert_int_equal(last % 2, 0);
    for (int page = last - 3; page < last; page += 2) {
        PnpRect art = picture_find(pdf_render("out/kit.pdf", page, 50.8), 0x0000ff);
        assert_near(pdf_page_size("out/kit.pdf", page).width, 210, 0.01);
        assert_near(art.width, 170 + 2 * BLEED, 1);
        assert_near(art.height, 260 + 2 * BLEED, 1);
        assert_true(pnp_rect_is_none(
            picture_ink(pdf_render("out/kit.pdf", page + 1, 50.8), (PnpRect){0, 0, 210, 297})));
    }
}

static void test_a_picture_tiles_at_the_given_size(void **state G_GNUC_UNUSED)
{
    scratch_write("map.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 70'>"
                             "<rect width='100' height='70' fill='#00ff00'/></svg>");
    run_ok("build map.svg --size 500x350mm --strict -o b.pdf");
    assert_int_equal(pdf_page_count("b.pdf"), 4);
    PnpRect art = picture_find(pdf_render("b.pdf", 4, 101.6), 0x00ff00);
    assert_near(art.width, 250 + 2 * BLEED, 0.5);
    assert_near(art.height, 175 + 2 * BLEED, 0.5);
    assert_contains(run_ok("build map.svg --size 500x300mm -o b.pdf").err, "loses 25 mm at the top");
    assert_contains(run_pnpgen("build map.svg -o b.pdf").err, "--size");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_tiles_cover_the_board_once_inside_the_margins),
        scratch_test(test_tiles_take_the_fewest_sheets),
        scratch_test(test_seams_fall_between_cells_unless_that_costs_a_sheet),
        scratch_test(test_quarters_reassemble_into_the_whole_board),
        scratch_test(test_originals_use_only_the_seams_that_the_paper_needs),
        scratch_test(test_a_quarter_names_itself_its_neighbours_and_its_mounts),
        scratch_test(test_a_tile_holds_only_what_it_shows),
        scratch_test(test_seams_that_cannot_fit_are_subdivided_with_a_note),
        scratch_test(test_flaps_lie_right_and_below),
        scratch_test(test_an_overview_comes_only_on_request),
        scratch_test(test_a_back_lies_behind_its_tile),
        scratch_test(test_a_kit_has_upright_pages_with_turned_tiles_and_blank_backs),
        scratch_test(test_a_picture_tiles_at_the_given_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
