/* A rulebook at a print shop: art that runs on past the cut, and pages for a stapled booklet. */
#include "support/paper.h"

#define BOOK "pnpgen: 1\nkind: rulebook\nsource: r.md\nsize: [100, 140]\n"

static void write_book(const char *keys)
{
    scratch_write("r.md", "# Rules\n\nWords.\n");
    scratch_write("art.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 14'><path d='M0 "
                             "0H10V14H0Z' fill='#3c5f9e'/></svg>");
    scratch_write("r.yaml", format(BOOK "%s", keys));
}

/* Its outermost pixels have the colour of those just inside the cut, and that is not white. */
static void assert_bleeds(int page, double x, double y, double inner_x, double inner_y)
{
    Picture picture = pdf_render("out/r.pdf", page, 100);
    assert_false(color_near(picture_color(picture, x, y), 0xffffff, 8));
    assert_true(color_near(picture_color(picture, x, y), picture_color(picture, inner_x, inner_y), 4));
}

static void test_art_that_ends_at_the_cut_bleeds(void **state G_GNUC_UNUSED)
{
    write_book("cover: [{shape: rect, box: bleed, fill: black}, {image: art.svg, fit: cover}, {text: Title, "
               "color: white}]\n"
               "background: [{shape: rect, fill: '#f0e0b0'}, {box: [0, 60, 8, 20], group: [{shape: rect, "
               "fill: '#b5443c'}]}]\n"
               "header: [{shape: rect, fill: '#3f8a55'}]\nback-cover: [{shape: rect, fill: '#7a4f8c'}]\n");
    run_ok("export r.yaml --for press --pedantic -o out");
    assert_near(pdf_page_size("out/r.pdf", 1).width, 106, 0.01);
    assert_int_equal(count_occurrences(pdf_text("out/r.pdf", 1), "Title"), 1);

    assert_bleeds(1, 0.3, 0.3, 4, 4);
    assert_bleeds(1, 105.7, 145.7, 100, 140);
    assert_bleeds(2, 50, 0.3, 50, 4);
    assert_bleeds(2, 0.3, 70, 4, 70);
    assert_bleeds(2, 105.7, 145.7, 100, 140);
    assert_bleeds(4, 0.3, 145.7, 4, 140);
}

static void test_pages_are_filled_up_before_the_back_cover(void **state G_GNUC_UNUSED)
{
    write_book("cover: [{text: Front}]\n");
    run_ok("export r.yaml --for press -o out");
    assert_int_equal(pdf_page_count("out/r.pdf"), 2);
    assert_contains(run_ok("export r.yaml --for press --page-multiple 4 --pedantic -o out").out,
                    "2 of its 4 pages are blank");
    assert_int_equal(pdf_page_count("out/r.pdf"), 4);
    assert_string_equal(g_strstrip((char *)pdf_text("out/r.pdf", 4)), "");

    write_book("cover: [{text: Front}]\nback-cover: [{text: Behind}]\nbackground: [{shape: rect, fill: "
               "'#f0e0b0'}]\n");
    run_ok("export r.yaml --for press --page-multiple 8 --pedantic -o out");
    assert_int_equal(pdf_page_count("out/r.pdf"), 8);
    assert_contains(pdf_text("out/r.pdf", 8), "Behind");
    assert_bleeds(7, 0.3, 0.3, 50, 50);

    write_book("as-booklet: no\n");
    run_ok("export r.yaml --for press --page-multiple 4 -o out");
    assert_int_equal(pdf_page_count("out/r.pdf"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_art_that_ends_at_the_cut_bleeds),
        scratch_test(test_pages_are_filled_up_before_the_back_cover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
