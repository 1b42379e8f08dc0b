/* What a rulebook's `as-booklet` changes on paper. */
#include "support/paper.h"

static void write_book(const char *name, const char *look)
{
    scratch_write("rules.md", "# Title\n\nOpening words\n");
    scratch_write(name, format("pnpgen: 1\nkind: rulebook\nsource: rules.md\n%s\n", look));
}

static void test_its_keys_hold_only_in_a_booklet(void **state G_GNUC_UNUSED)
{
    write_book("book.yaml", "margin: 30\nas-booklet: {margin: 12}");

    run_ok("build book.yaml --pedantic -o flat.pdf");
    assert_near(pdf_word_box("flat.pdf", 1, "Opening").x, 30, 0.3);

    run_ok("build book.yaml --pedantic --booklet -o folded.pdf");
    assert_near(pdf_word_box("folded.pdf", 1, "Opening").x, 148.5 + 12, 0.3);
}

static void test_a_leaf_stays_flat_beside_a_booklet(void **state G_GNUC_UNUSED)
{
    write_book("book.yaml", "");
    write_book("leaf.yaml", "margin: 30\nas-booklet: no");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nname: Game\nparts: [book.yaml, leaf.yaml]\n");

    assert_string_equal(run_ok("build kit.yaml --pedantic --booklet -o out").err, "");
    assert_near(pdf_page_size("out/book.pdf", 1).width, 297, 0.1);
    assert_near(pdf_page_size("out/leaf.pdf", 1).width, 210, 0.1);
    assert_near(pdf_word_box("out/leaf.pdf", 1, "Opening").x, 30, 0.3);

    assert_contains(run_ok("build leaf.yaml --booklet -o leaf.pdf").err, "--booklet has no effect");
}

static void test_mistakes_are_found_without_a_booklet(void **state G_GNUC_UNUSED)
{
    static const char *const mistakes[][2] = {{"{colums: 1}", "'columns'"},
                                              {"{colors: {a: red}}", "holds for the whole file"},
                                              {"perhaps", "book.yaml:4:13: error"}};

    for (gsize i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        write_book("book.yaml", format("as-booklet: %s", mistakes[i][0]));
        Run run = run_shell("$PNPGEN check book.yaml");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, mistakes[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_its_keys_hold_only_in_a_booklet),
        scratch_test(test_a_leaf_stays_flat_beside_a_booklet),
        scratch_test(test_mistakes_are_found_without_a_booklet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
