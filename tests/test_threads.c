/* Equal input gives equal bytes, whatever the number of threads or the locale. CI runs this under TSan too.
 */
#include "support/paintings.h"
#include "support/scratch.h"

static void write_workload(int cards)
{
    assert_int_equal(run_shell("/usr/bin/python3 $PROJECT/tests/bench/workload.py . %d", cards).status, 0);
}

static void assert_same_for_any_threads(const char *command)
{
    Run alone = run_ok("%s --jobs 1 -o one", command), several = run_ok("%s --jobs 5 -o five", command);
    assert_string_equal(alone.err, several.err);
    assert_string_not_equal(run_shell("ls one").out, "");
    assert_string_equal(run_shell("diff -rq one five; rm -r one five").out, "");
}

static void test_the_workload_in_every_format(void **state G_GNUC_UNUSED)
{
    write_workload(45);
    assert_same_for_any_threads("build deck.yaml --strict");
    assert_same_for_any_threads("build deck.yaml --format svg");
    assert_same_for_any_threads("build deck.yaml --format png --dpi 60");
    assert_same_for_any_threads("export deck.yaml --for press --max-dpi 100");
}

static void test_fallback_fonts_and_warnings(void **state G_GNUC_UNUSED)
{
    scratch_write("deck.yaml", "pnpgen: 1\nkind: deck\ncards: {each: {n: 1..12, word: [fi, Жук, سلام, שלום, "
                               "猫, \":glod:\", \":sun:\"]}}\n"
                               "front: [{text: \"{{word}} **{{n}}** {{word}}\", markup: markdown, box: [5, "
                               "5, 12, 6], fit: shrink}]\n");
    assert_same_for_any_threads("build deck.yaml");
}

static void test_a_whole_kit(void **state G_GNUC_UNUSED)
{
    assert_same_for_any_threads("build four-suits");
}

static void test_a_decimal_comma_locale_changes_nothing(void **state G_GNUC_UNUSED)
{
    const char *german = "LOCPATH=$PWD LC_ALL=de_DE.UTF-8";
    write_workload(4);
    assert_string_equal(
        run_shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && %s env printf %%.1f 1", german).out, "1,0");
    static const char *const commands[] = {"build deck.yaml --gap 1.5", "build deck.yaml --format svg",
                                           "export deck.yaml --for cut",
                                           "export deck.yaml --for tabletop-simulator"};
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        Run run = run_shell("LC_ALL=C $PNPGEN %s -o out && mv out plain && %s $PNPGEN %s -o out && diff -r "
                            "plain out && rm -r plain out",
                            commands[i], german, commands[i]);
        assert_int_equal(run.status, 0);
    }
}

static void test_paintings_in_every_format(void **state G_GNUC_UNUSED)
{
    write_paintings("art", 11, 250, 350);
    assert_same_for_any_threads("build art --gap 4");
    assert_same_for_any_threads("build art --format svg --contact-sheet");
    assert_same_for_any_threads("build art --format png --dpi 40");
    assert_same_for_any_threads("export art --for press --standard x-1a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_the_workload_in_every_format),
        scratch_test(test_fallback_fonts_and_warnings),
        scratch_test(test_a_whole_kit),
        scratch_test(test_a_decimal_comma_locale_changes_nothing),
        scratch_test(test_paintings_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
