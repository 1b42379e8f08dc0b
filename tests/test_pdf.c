/* The PDF for a home printer, read back through poppler and qpdf. */
#include "support/pdf_scene.h"

#include <signal.h>
#include <sys/resource.h>

#define HOME ((PnpPdfOptions){0})
#define BODY ((PnpTextStyle){.size = 10, .color = PNP_BLACK})
#define CFF_FONT "Noto Serif CJK SC"

/* The file with its streams unpacked. */
static const char *objects_of(const char *pdf)
{
    return run_shell("qpdf --qdf --no-original-object-ids %s - | tr -d '\\000' | tr -s ' \\n' ' '", pdf).out;
}

static gsize size_of(const char *name)
{
    gsize size = 0;
    scratch_read(name, &size);
    return size;
}

static double difference_from_cairo(const char *pdf, const PnpList *list, double dpi)
{
    const Picture page = pdf_render(pdf, 1, dpi);
    return picture_difference(page, scene_paint(list, page.width));
}

static void test_every_kind_of_drawing_matches_cairo(void **state G_GNUC_UNUSED)
{
    PnpList *list = scene_sampler();
    scene_write("a.pdf", list, HOME);
    assert_near(difference_from_cairo("a.pdf", list, 300), 0, 1);
    const Picture page = pdf_render("a.pdf", 1, 100);
    /* A group is blended as one, so the red square does not show through the blue one. */
    assert_true(color_near(picture_color(page, 9, 9), picture_color(page, 15, 15), 1));
    assert_true(color_near(picture_color(page, 30, 30), 0x98abb4, 6));
    assert_true(color_near(picture_color(page, 42.5, 42.5), 0xf0e6c8, 1));
}

static void test_shapes_keep_their_millimetres(void **state G_GNUC_UNUSED)
{
    PnpList *art = scene_list();
    pnp_list_fill_rect(art, (PnpRect){0, 0, 400000, 200000}, pnp_color_hex(0xff0000));
    PnpList *list = scene_list();
    pnp_list_place(list, pnp_list_share(art), pnp_matrix_between(art->bounds, scene_rect(7, 11, 40, 20)));
    scene_write("a.pdf", list, HOME);
    assert_near(pdf_page_size("a.pdf", 1).width, SCENE_MM, 0.01);
    const PnpRect found = picture_find(pdf_render("a.pdf", 1, 600), 0xff0000);
    assert_near(found.x, 7, 0.05);
    assert_near(found.y, 11, 0.05);
    assert_near(found.width, 40, 0.1);
    assert_near(found.height, 20, 0.1);
}

static void test_text_lies_where_it_was_shaped(void **state G_GNUC_UNUSED)
{
    const char *fonts[] = {"serif", CFF_FONT};
    for (int i = 0; i < 4; i++) {
        PnpTextStyle style = BODY;
        style.font = fonts[i % 2];
        style.markup = PNP_MARKUP_MARKDOWN;
        style.align = PNP_ALIGN_JUSTIFY;
        PnpList *list = scene_list();
        scene_text(list, "AVAST! To **Wyvern** (or \\\\ not), *officially* a difficult way to say q\xcc\x81.",
                   style, 3, 3);
        style.size = 30;
        style.outline_color = pnp_color_hex(0xd04000);
        style.outline_width = 1.5;
        scene_text(list, "Tower", style, 3, 30);
        scene_write("a.pdf", list, (PnpPdfOptions){.text_as_outlines = i >= 2});
        /* Poppler moves glyphs onto whole pixels, so these must be small. */
        assert_near(difference_from_cairo("a.pdf", list, 900), 0, 1);
        const char *listed = run_shell("pdffonts a.pdf").out;
        if (i < 2)
            assert_contains(listed, i == 0 ? "CID TrueType      Identity-H       yes yes yes" : "Type 3");
        else
            assert_lacks(listed, "yes");
        assert_int_equal(count_occurrences(pdf_text("a.pdf", 1), "Tower"), i < 2);
    }
}

/* Their "I" is 600 thousandths of an em wide, with a bar that grows from 100 at weight 400 to 400 at 900. */
static void test_a_variable_font_prints_the_weight_asked_for(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *file;
        int weight;
        double bar;
        const char *type;
    } cases[] = {{"bar.ttf", 400, 100, "CID TrueType"},
                 {"bar.ttf", 650, 250, "Type 3"},
                 {"bar.otf", 400, 100, "Type 3"},
                 {"bar.otf", 900, 400, "Type 3"},
                 {"bar-without-hvar.otf", 900, 140, "Type 3"} /* its bold is imitated */};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PnpList *list = scene_list();
        const PnpTextStyle style = {.font = project_path(format("tests/data/%s", cases[i].file)),
                                    .size = 30 * PNP_MM,
                                    .weight = cases[i].weight,
                                    .color = PNP_BLACK};
        scene_text(list, "II", style, 3, 3);
        scene_write("a.pdf", list, HOME);
        const PnpRect ink = picture_ink(pdf_render("a.pdf", 1, 254), (PnpRect){0, 0, SCENE_MM, SCENE_MM});
        assert_near(ink.width, (600 + cases[i].bar) * 0.03, 0.3);
        assert_contains(run_shell("pdffonts a.pdf").out, cases[i].type);
        assert_int_equal(count_occurrences(pdf_text("a.pdf", 1), "I"), 2);
    }
}

static void test_every_script_extracts(void **state G_GNUC_UNUSED)
{
    const char *lines[][2] = {{"serif", "official waffle"}, {"sans", "Съешь ещё"},
                              {"han", "瞒天过海"},          {CFF_FONT, "一人 fit 龍"},
                              {"sans", "مرحبا بكم"},        {"sans", "q\xcc\x81x (a) \\"}};
    PnpList *list = scene_list();
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        PnpTextStyle style = BODY;
        style.font = lines[i][0];
        scene_text(list, lines[i][1], style, 3, 3 + 8.0 * i);
    }
    scene_write("a.pdf", list, HOME);
    const char *text = run_shell("pdftotext a.pdf -").out;
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_contains(text, lines[i][1]);
}

static void test_a_tile_holds_only_its_own_text(void **state G_GNUC_UNUSED)
{
    PnpList *board = scene_list();
    scene_text(board, "north", BODY, 5, 5);
    scene_text(board, "south", BODY, 5, 45);
    g_auto(PnpPath) window = {0};
    pnp_path_rect(&window, scene_rect(0, 0, 60, 30), 0);
    PnpList *clipped = scene_list();
    pnp_list_place_within(clipped, pnp_list_share(board), PNP_IDENTITY, &window);
    PnpList *moved = scene_list();
    pnp_list_place(moved, board, pnp_matrix_translate(0, -30 * PNP_MM));
    assert_null(scene_try_write("a.pdf", (PnpPage[]){scene_page(clipped), scene_page(moved)}, 2, HOME));
    assert_string_equal(pdf_text("a.pdf", 1), "north\n\f");
    assert_string_equal(pdf_text("a.pdf", 2), "south\n\f");
    assert_int_equal(count_occurrences(objects_of("a.pdf"), "TJ"), 2);
}

static void test_what_repeats_is_stored_once(void **state G_GNUC_UNUSED)
{
    enum { PAGES = 300 };
    const PnpImage *photo = scene_picture("photo.jpg", SCENE_SHADOWS, 300);
    PnpPage pages[PAGES];
    for (int i = 0; i < PAGES; i++) {
        PnpList *frame = scene_list();
        scene_draw_picture(frame, photo, scene_rect(5, 5, 20, 20));
        pages[i] = scene_page(scene_list());
        pnp_list_place(pages[i].list, pnp_list_share(frame), pnp_matrix_translate(i % 2, 0));
    }
    assert_null(scene_try_write("a.pdf", pages, PAGES, HOME));
    assert_int_equal(pdf_page_count("a.pdf"), PAGES);
    assert_int_equal(run_shell("qpdf --check a.pdf").status, 0);
    const char *objects = objects_of("a.pdf");
    assert_int_equal(count_occurrences(objects, "/Subtype /Form"), 1);
    assert_int_equal(count_occurrences(objects, "/Subtype /Image"), 1);
    assert_in_range(size_of("a.pdf"), 0, size_of("photo.jpg") + PAGES * 150);
    assert_int_equal(run_shell("pdfimages -j -f 300 a.pdf out && cmp out-*.jpg photo.jpg").status, 0);
}

static void test_a_picture_is_resampled_for_its_largest_use(void **state G_GNUC_UNUSED)
{
    PnpList *stamp = scene_list();
    scene_draw_picture(stamp, scene_picture("fine.jpg", SCENE_RAMPS, 600), scene_rect(0, 0, 12.7, 12.7));
    scene_draw_picture(stamp, scene_picture("coarse.png", SCENE_DISC, 50), scene_rect(0, 0, 12.7, 12.7));
    const PnpPage pages[] = {scene_page(scene_list()), scene_page(scene_list())};
    pnp_list_place(pages[0].list, pnp_list_share(stamp), PNP_IDENTITY);
    pnp_list_place(pages[1].list, stamp, pnp_matrix_scale(4, 4));
    assert_null(scene_try_write("a.pdf", pages, 2, (PnpPdfOptions){.max_dpi = 100}));
    const char *listed = run_shell("pdfimages -list -f 2 a.pdf | tr -s ' '").out;
    assert_contains(listed, "image 200 200 rgb 3 8 jpeg");
    assert_contains(listed, "smask 50 50");
}

static void test_bytes_do_not_depend_on_threads(void **state G_GNUC_UNUSED)
{
    enum { PAGES = 60 };
    PnpList *sampler = pnp_list_share(scene_sampler());
    PnpPage pages[PAGES];
    for (int i = 0; i < PAGES; i++) {
        PnpTextStyle style = BODY;
        style.font = i % 3 == 0 ? "serif" : "sans";
        style.outline_width = i % 2;
        style.outline_color = PNP_WHITE;
        pages[i] = scene_page(scene_list());
        pnp_list_place(pages[i].list, sampler, pnp_matrix_translate(i, 0));
        scene_text(pages[i].list, format("office %c %d", 'A' + i % 26, i), style, 3, 3);
    }
    assert_null(scene_try_write("1.pdf", pages, PAGES, (PnpPdfOptions){.threads = 1}));
    assert_null(scene_try_write("6.pdf", pages, PAGES, (PnpPdfOptions){.threads = 6}));
    assert_int_equal(run_shell("cmp 1.pdf 6.pdf").status, 0);
}

static void test_the_file_describes_itself(void **state G_GNUC_UNUSED)
{
    const char *names[] = {"Cards", "Колода (1)", NULL, "Backs", "Board"};
    PnpPage pages[G_N_ELEMENTS(names)];
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        pages[i] = scene_page(scene_list());
        pages[i].bookmark = names[i];
        pages[i].bookmark_depth = i % 4 != 0;
    }
    const PnpPdfOptions options = {.title = "三十六计 (😀)", .duplex = PNP_DUPLEX_SHORT_EDGE};
    assert_null(scene_try_write("a.pdf", pages, G_N_ELEMENTS(pages), options));
    const char *info = run_shell("pdfinfo -isodates a.pdf").out;
    assert_contains(info, options.title);
    assert_contains(info, "2023-11-14T22:13:20Z");
    assert_contains(objects_of("a.pdf"), "/Duplex /DuplexFlipShortEdge /PrintScaling /None");
    const char *outline =
        run_shell(
            "qpdf --json --json-key=outlines a.pdf | sed -n 's/\"\\(title\\|destpageposfrom1\\)\": //p'")
            .out;
    assert_string_equal(outline, "      1,\n          2,\n          \"Колода (1)\"\n          4,\n"
                                 "          \"Backs\"\n      \"Cards\"\n      5,\n      \"Board\"\n");
}

static void test_a_very_long_page_has_larger_units(void **state G_GNUC_UNUSED)
{
    const PnpPage page = {.size = {20000, 1000}, .list = scene_list()};
    pnp_list_fill_rect(page.list, (PnpRect){19000, 0, 1000, 500}, PNP_BLACK);
    assert_null(scene_try_write("a.pdf", &page, 1, HOME));
    assert_contains(objects_of("a.pdf"), "/MediaBox [ 0 0 10000 500 ]");
    assert_int_equal(run_shell("gs -q -sDEVICE=png16m -r7.2 -o a.png a.pdf").status, 0);
    Picture picture = png_read("a.png");
    picture.dpi = 7.2;
    assert_near(picture_find(picture, 0).x, 19000 / PNP_MM, 4);
}

static void test_failures_are_reported(void **state G_GNUC_UNUSED)
{
    const PnpPage page = scene_page(scene_list());
    scene_draw_picture(page.list, scene_picture("photo.jpg", SCENE_SHADOWS, 400), scene_rect(0, 0, 9, 9));
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10000, before.rlim_max});
    const char *fault = scene_try_write("a.pdf", &page, 1, HOME);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_contains(fault, "a.pdf': File too large");

    run_shell("rm photo.jpg");
    assert_contains(scene_try_write("a.pdf", &page, 1, HOME), "photo.jpg");
    assert_string_equal(run_shell("ls -A").out, "");
}

int main(void)
{
    g_setenv("SOURCE_DATE_EPOCH", "1700000000", TRUE);
    const struct CMUnitTest tests[] = {
        scratch_test(test_every_kind_of_drawing_matches_cairo),
        scratch_test(test_shapes_keep_their_millimetres),
        scratch_test(test_text_lies_where_it_was_shaped),
        scratch_test(test_a_variable_font_prints_the_weight_asked_for),
        scratch_test(test_every_script_extracts),
        scratch_test(test_a_tile_holds_only_its_own_text),
        scratch_test(test_what_repeats_is_stored_once),
        scratch_test(test_a_picture_is_resampled_for_its_largest_use),
        scratch_test(test_bytes_do_not_depend_on_threads),
        scratch_test(test_the_file_describes_itself),
        scratch_test(test_a_very_long_page_has_larger_units),
        scratch_test(test_failures_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
