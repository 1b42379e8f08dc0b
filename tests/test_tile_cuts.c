/* What a knife meets on a rendered tile: bleed, a mark at both ends of each cut, a ruler; and mounting. */
#include "base/length.h"
#include "language/phrases/phrases.h"
#include "sheet/tiles/mounting.h"
#include "support/paper.h"

#define TRIALS 36
#define DPI 254
#define PIXEL 0.1
/* Neither colour lacks red, so whatever does is a mark. */
#define ART 0xffd800
#define SPOT 0xff0000
#define SPOT_INSET 6
#define SHORTEST_MARK 2.0
/* Both sides together, for a cut that strays by 0.3 mm to stay well inside. */
#define ROOM_FOR_BLEED 1.2

static gboolean is_dark(guint32 color)
{
    return color >> 16 < 200;
}

static const char *mm(double length)
{
    return format("%s", pnp_number_text(length / PNP_MM, 3).text);
}

static PnpPoint step(PnpPoint from, PnpPoint way, double by)
{
    return (PnpPoint){from.x + way.x * by, from.y + way.y * by};
}

static guint32 color_at(Picture page, PnpPoint at)
{
    double column = floor(at.x / PIXEL), row = floor(at.y / PIXEL);
    if (column < 0 || row < 0 || column >= page.width || row >= page.height)
        return 0xffffff;
    return picture_color(page, (column + 0.5) * PIXEL, (row + 0.5) * PIXEL);
}

/* The longest stroke on the line of a cut, from a little before its @end to well beyond. */
static double measure_mark(Picture page, PnpPoint end, PnpPoint way)
{
    PnpPoint aside = {way.y, way.x};
    /* From a pixel's centre, no step is rounded onto its neighbour. */
    end = (PnpPoint){(floor(end.x / PIXEL) + 0.5) * PIXEL, (floor(end.y / PIXEL) + 0.5) * PIXEL};

    int run = 0, longest = 0;
    for (int i = -30; i < 70; i++) {
        gboolean dark = FALSE;
        for (int off = -2; off <= 2; off++)
            dark |= is_dark(color_at(page, step(step(end, way, i * PIXEL), aside, off * PIXEL)));
        run = dark ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    return longest * PIXEL;
}

static void assert_cuts_are_marked(Picture page, PnpRect cut, const char *label)
{
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, low = corner / 2;
        PnpPoint at = {cut.x + right * cut.width, cut.y + low * cut.height};
        if (measure_mark(page, at, (PnpPoint){2 * right - 1, 0}) < SHORTEST_MARK ||
            measure_mark(page, at, (PnpPoint){0, 2 * low - 1}) < SHORTEST_MARK)
            fail_msg("%s: a cut has no mark at %g, %g mm", label, at.x, at.y);
    }
}

/* A flap's arrows are grey, which is no white either. */
static void assert_edge_bleeds(Picture page, PnpPoint start, PnpPoint way, double length, const char *label)
{
    for (int along = 1; along < (int)length; along++) {
        PnpPoint at = step(start, way, along);
        if ((color_at(page, at) & 0xff) > 0xa0)
            fail_msg("%s: white shows at %g, %g mm", label, at.x, at.y);
    }
}

static void assert_art_bleeds(Picture page, PnpRect art, PnpSize slack, const char *label)
{
    PnpRect stray = pnp_rect_grow(art, 0.35);
    for (int far = 0; far < 2; far++) {
        if (slack.height >= ROOM_FOR_BLEED)
            assert_edge_bleeds(page, (PnpPoint){art.x, stray.y + far * stray.height}, (PnpPoint){1, 0},
                               art.width, label);
        if (slack.width >= ROOM_FOR_BLEED)
            assert_edge_bleeds(page, (PnpPoint){stray.x + far * stray.width, art.y}, (PnpPoint){0, 1},
                               art.height, label);
    }
}

/* Counts a run of dark pixels on, and returns whether one as long as a ruler has just ended. */
static gboolean ends_ruler(int *run, gboolean dark)
{
    int ended = dark ? 0 : *run;
    *run = dark ? *run + 1 : 0;
    return ABS(ended - 501) <= 3 || ABS(ended - 201) <= 3;
}

static gboolean has_ruler(Picture page)
{
    int *down = scratch_keep(g_new0(int, page.width), g_free);
    for (int y = 0; y <= page.height; y++) {
        int across = 0;
        for (int x = 0; x < page.width; x++) {
            gboolean dark = y < page.height && page.rgb[3 * ((gsize)y * page.width + x)] < 200;
            if (ends_ruler(&across, dark) || ends_ruler(&down[x], dark))
                return TRUE;
        }
        if (ends_ruler(&across, FALSE))
            return TRUE;
    }
    return FALSE;
}

static PnpSheetOptions random_options(GRand *rand, int trial)
{
    static const PnpSize papers[] = {{210, 297}, {215.9, 279.4}, {148, 210},
                                     {105, 148}, {120, 160},     {90, 130}};
    PnpSheetOptions options = pnp_sheet_options_default();
    PnpSize paper = papers[trial % G_N_ELEMENTS(papers)];
    options.paper = (PnpSize){paper.width * PNP_MM, paper.height * PNP_MM};
    options.margin = (PnpEdges){g_rand_int_range(rand, 0, 9) * PNP_MM, g_rand_int_range(rand, 0, 9) * PNP_MM,
                                g_rand_int_range(rand, 0, 9) * PNP_MM, g_rand_int_range(rand, 0, 9) * PNP_MM};
    options.overlap = g_rand_boolean(rand) ? g_rand_int_range(rand, 1, 13) * PNP_MM : 0;
    options.orientation = PNP_PORTRAIT;
    return options;
}

/* Of one to three tiles, which mostly leave the page little room, or none. */
static double random_length(GRand *rand, double room, double overlap)
{
    static const double slacks[] = {0, 0.5, 1.3, 2.5, 3.5, 5, 7, 10, 16, 30};
    double tile = room - overlap - slacks[g_rand_int_range(rand, 0, G_N_ELEMENTS(slacks))] * PNP_MM;
    int count = g_rand_int_range(rand, 1, 4);
    return count == 1 ? tile + overlap : count * tile;
}

/* Each way to colour a board up to its rim, and a spot that tells where on its page the @region lies. */
static void write_board(PnpSize size, PnpRect region, int way)
{
    static const char *const grounds[] = {
        "background: \"#ffd800\"\n",
        "grid: {columns: 3, rows: 2, fill: \"#ffd800\", stroke: none}\n",
        "background: white\nunder: [{shape: rect, box: [0, 0, 100%, 100%], fill: \"#ffd800\"}]\n",
        "bleed: 0\nbackground: \"#ffd800\"\n",
    };
    scratch_write("board.yaml",
                  format("pnpgen: 1\nkind: board\nsize: [%s, %s]\n%s"
                         "draw: [{shape: rect, box: [%s, %s, 4, 4], fill: \"#ff0000\"}]\n",
                         mm(size.width), mm(size.height), grounds[way], mm(region.x + SPOT_INSET * PNP_MM),
                         mm(region.y + SPOT_INSET * PNP_MM)));
}

static void check_random_tile(GRand *rand, int trial)
{
    static const char *const marks[] = {"ticks", "ticks", "crosses", "lines"};
    PnpSheetOptions options = random_options(rand, trial);
    PnpEdges margin = options.margin;
    PnpRect room = pnp_rect_inset(pnp_rect_of_size(options.paper), margin);
    PnpPart part = {.size = {random_length(rand, room.width, options.overlap),
                             random_length(rand, room.height, options.overlap)}};
    g_auto(PnpTiling) tiling = {0};
    assert_true(pnp_tiling_find(&tiling, &part, &options, FALSE));
    int tile = g_rand_int_range(rand, 0, pnp_tiling_count(&tiling));
    PnpRect region = pnp_tiling_region(&tiling, tile);

    write_board(part.size, region, g_rand_int_range(rand, 0, 4));
    const char *flags =
        format("--paper %sx%smm --orientation portrait --margin %s,%s,%s,%s --overlap %s --marks %s",
               mm(options.paper.width), mm(options.paper.height), mm(margin.top), mm(margin.right),
               mm(margin.bottom), mm(margin.left), mm(options.overlap), marks[g_rand_int_range(rand, 0, 4)]);
    run_ok("build board.yaml %s -o b.pdf", flags);
    const char *label =
        format("tile %d of %s x %s, %s", tile + 1, mm(part.size.width), mm(part.size.height), flags);

    Picture page = pdf_render("b.pdf", tile + 1, DPI);
    PnpPoint spot = pnp_rect_center(picture_find(page, SPOT));
    PnpRect art = {spot.x - 2 - SPOT_INSET, spot.y - 2 - SPOT_INSET, region.width / PNP_MM,
                   region.height / PNP_MM};
    PnpRect cut = art;
    if ((tile + 1) % tiling.x.count != 0)
        cut.width += options.overlap / PNP_MM;
    if (tile / tiling.x.count + 1 < tiling.y.count)
        cut.height += options.overlap / PNP_MM;

    assert_cuts_are_marked(page, cut, label);
    assert_art_bleeds(page, art,
                      (PnpSize){room.width / PNP_MM - cut.width, room.height / PNP_MM - cut.height}, label);
    if (!has_ruler(page))
        fail_msg("%s: there is no ruler", label);
    PnpRect allowed =
        pnp_rect_grow(pnp_matrix_rect(pnp_matrix_scale(1 / PNP_MM, 1 / PNP_MM), room), 1.5 * PIXEL);
    if (!pnp_rect_contains(allowed, picture_ink(page, pnp_rect_of_size(pdf_page_size("b.pdf", 1)))))
        fail_msg("%s: there is ink in the margin", label);
}

static void test_any_tile_has_bleed_marks_and_a_ruler(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(14);
    for (int trial = 0; trial < TRIALS; trial++) {
        guint kept = scratch_count_kept();
        check_random_tile(rand, trial);
        scratch_release_after(kept);
    }
}

static void test_a_full_page_says_where_its_ruler_is(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: [400, 287]\nbackground: \"#ffd800\"\n");
    assert_contains(run_ok("build board.yaml --pedantic -o b.pdf").err,
                    "fine line of 50 mm on the bottom cut");
    Picture page = pdf_render("b.pdf", 2, DPI);
    assert_true(has_ruler(page));
    assert_cuts_are_marked(page, (PnpRect){5, 5, 200, 287}, "a full page");

    assert_lacks(run_ok("build board.yaml --marks none -o b.pdf").err, "fine line");
    assert_false(has_ruler(pdf_render("b.pdf", 2, DPI)));
}

static void test_a_back_runs_on_behind_the_flaps(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: [300, 440]\nseams: {x: [150], y: [220]}\n"
                                "back: [{shape: rect, box: bleed, fill: \"#00ff00\"}]\n");
    static const char *const sides[] = {"long-edge", "short-edge", "glue"};
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        run_ok("build board.yaml --overlap 10 --sides %s -o b.pdf", sides[i]);
        PnpRect flapped = picture_find(pdf_render("b.pdf", 2, 50), 0x00ff00);
        PnpRect last = picture_find(pdf_render("b.pdf", 8, 50), 0x00ff00);
        assert_near(flapped.width, 150 + 10 + 3, 1.1);
        assert_near(flapped.height, 220 + 10 + 3, 1.1);
        assert_near(last.width, 150 + 3, 1.1);
    }
}

static void test_bleed_at_a_seam_is_the_neighbours_art(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml",
                  "pnpgen: 1\nkind: board\ngrid: {columns: 2, rows: 1, cell: [150, 200], stroke: none}\n"
                  "checker: [\"#ff0000\", \"#0000ff\"]\n");
    run_ok("build board.yaml -o b.pdf");
    run_ok("build board.yaml --overlap 10 -o flap.pdf");
    run_ok("build board.yaml --dpi 127 -o b.png");
    run_ok("build board.yaml -o b.svg");
    Picture pages[] = {pdf_render("b.pdf", 1, 127), pdf_render("flap.pdf", 1, 127), png_read("b-01.png"),
                       svg_render("b-01.svg", 127)};
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        PnpRect own = picture_find(pages[i], 0xff0000), next = picture_find(pages[i], 0x0000ff);
        assert_near(own.width, 151.5, 0.4);
        assert_near(own.height, 203, 0.4);
        assert_near(next.x, own.x + own.width, 0.4);
        assert_near(next.width, 1.5, 0.4);
    }
}

static void test_backs_bleed_however_they_are_joined(void **state G_GNUC_UNUSED)
{
    static const char *const sides[] = {"long-edge", "short-edge", "glue"};
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: [180, 240]\n"
                                "back: [{shape: rect, box: [0, 0, 100%, 100%], fill: \"#ffd800\"}]\n");
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        run_ok("build board.yaml --paper a5 --orientation portrait --sides %s -o b.pdf", sides[i]);
        Picture page = pdf_render("b.pdf", 2, DPI);
        PnpRect cut = pnp_rect_grow(picture_find(page, ART), -1.5);
        assert_near(cut.width, 90, 0.25);
        assert_near(cut.height, 120, 0.25);
        assert_cuts_are_marked(page, cut, sides[i]);
    }
}

static void test_mounting_suits_the_paper_and_the_board(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *size, *paper, *advice;
    } cases[] = {
        {"[348, 504]", "a4", "on one A2 sheet, or in pairs on two A3 sheets hinged with tape."},
        {"[348, 504]", "letter",
         "on one 16×20 in sheet, or in pairs on two Tabloid sheets hinged with tape."},
        {"[348, 504]", "a3", "on one A2 sheet. For a board that folds, use two A3 sheets"},
        {"[180, 260]", "a4", "Mount the board on one A4 sheet."},
        {"[384, 624]", "a4", "on one A1 sheet. For a board that folds, use three A3 sheets"},
        {"[570, 780]", "a3", "use four A3 sheets, and tape three of the four joints."},
        {"[2400, 2000]", "a2", "mount it in pieces that meet at its seams."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("board.yaml",
                      format("pnpgen: 1\nkind: board\nsize: %s\nbackground: gold\n", cases[i].size));
        Run run = run_ok("build board.yaml --paper %s -o b.pdf", cases[i].paper);
        assert_contains(format("%s%s", run.out, run.err), cases[i].advice);
    }
}

/* A language in which each phrase is only its holes and a Greek word. */
static void write_greek(void)
{
    g_autoptr(GString) file =
        g_string_new("pnpgen: 1\nkind: language\nname: Greek\ndecimal: \",\"\nphrases:\n");
    g_autoptr(GRegex) words = g_regex_new("(?<![{\\w])[A-Za-z]+", 0, 0, NULL);
    g_autofree const char **ids = pnp_phrases_list_ids();
    for (int i = 0; ids[i] != NULL; i++) {
        if (!g_str_has_prefix(ids[i], "tile.") && !g_str_has_prefix(ids[i], "sheet."))
            continue;
        g_autofree char *greek =
            g_regex_replace_literal(words, pnp_phrase_find(ids[i])->english, -1, 0, "λέξη", 0, NULL);
        g_string_append_printf(file, "  %s: |-\n    %s\n", ids[i], greek);
    }
    scratch_write("languages/el.yaml", file->str);
}

static void test_every_word_on_a_tile_follows_the_language(void **state G_GNUC_UNUSED)
{
    static const char *const flags[] = {"--overlap 8 --overview", "--paper a3 --sides glue",
                                        "--paper a5 --sides glue", "--paper 9x12in --sides glue",
                                        "--sides short-edge --back-offset 0.5,1"};
    write_greek();
    scratch_write("board.yaml",
                  "pnpgen: 1\nkind: board\nname: Ταμπλό\nsize: [348.5, 504]\nback: [{shape: ellipse}]\n");
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        run_ok("build board.yaml --lang el %s -o b.pdf", flags[i]);
        const char *text = pdf_text("b.pdf", 0);
        assert_contains(text, "λέξη");
        if (i == 0)
            assert_contains(text, "348,5");
        /* Sheets of card keep their names. */
        if (g_regex_match_simple("\\b(?!Tabloid)[A-Za-z]{2}", text, 0, 0))
            fail_msg("English is left with %s:\n%s", flags[i], text);
    }
}

static void assert_panels_fit(const PnpMount *mount, const PnpTiling *tiling)
{
    assert_near(mount->x[mount->columns], tiling->x.at[tiling->x.count], 0);
    assert_near(mount->y[mount->rows], tiling->y.at[tiling->y.count], 0);
    for (int i = 0; i < pnp_mount_count_panels(mount); i++) {
        const double *x = mount->x + i % mount->columns, *y = mount->y + i / mount->columns;
        double width = x[1] - x[0], height = y[1] - y[0];
        assert_true(MIN(width, height) > 0);
        assert_true(MIN(width, height) <= mount->backing->size.width + PNP_EPSILON);
        assert_true(MAX(width, height) <= mount->backing->size.height + PNP_EPSILON);
    }
}

static void test_every_panel_fits_its_backing(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(15);
    int hinged = 0;
    for (int trial = 0; trial < 1000; trial++) {
        PnpSheetOptions options = random_options(rand, trial);
        PnpPart part = {.size = {g_rand_double_range(rand, 50, 1500) * PNP_MM,
                                 g_rand_double_range(rand, 50, 1500) * PNP_MM}};
        g_auto(PnpTiling) tiling = {0};
        assert_true(pnp_tiling_find(&tiling, &part, &options, FALSE));

        PnpMounting mounting = pnp_mounting_find(&tiling, options.paper);
        if (mounting.flat.backing != NULL)
            assert_panels_fit(&mounting.flat, &tiling);
        if (mounting.hinged.backing != NULL) {
            assert_panels_fit(&mounting.hinged, &tiling);
            hinged++;
        }
    }
    assert_true(hinged > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_any_tile_has_bleed_marks_and_a_ruler),
        scratch_test(test_a_full_page_says_where_its_ruler_is),
        scratch_test(test_a_back_runs_on_behind_the_flaps),
        scratch_test(test_bleed_at_a_seam_is_the_neighbours_art),
        scratch_test(test_backs_bleed_however_they_are_joined),
        scratch_test(test_mounting_suits_the_paper_and_the_board),
        scratch_test(test_every_word_on_a_tile_follows_the_language),
        scratch_test(test_every_panel_fits_its_backing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
