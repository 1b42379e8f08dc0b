/* Equal input gives equal bytes, whatever the number of threads or the locale. CI runs this under TSan too.
 */
#include "support/paintings.h"
#include "support/served.h"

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

/* Its pictures are drawn on the connections' threads, while another checks the pages and loads each save. */
static void test_the_preview_draws_alike_on_any_thread(void **state G_GNUC_UNUSED)
{
    write_workload(12);
    const Served *served = served_start("deck.yaml --no-open");
    static const char *const names[] = {"face?part=0&piece=3&scale=2", "face?part=0&piece=3&side=1&scale=2",
                                        "sheet?page=0&scale=0.5&light=1", "elements?part=0&piece=3"};
    enum { AT_ONCE = 3 * G_N_ELEMENTS(names) };

    for (int save = 0; save < 3; save++) {
        int sockets[AT_ONCE];
        run_shell("touch cards.csv");
        for (int i = 0; i < AT_ONCE; i++)
            sockets[i] = served_send(served, served_write_get(served, names[i % G_N_ELEMENTS(names)]));
        assert_int_equal(served_post(served, "choose", "{}").status, 200);

        for (int i = 0; i < AT_ONCE; i++) {
            Reply together = served_read(sockets[i]),
                  alone = served_get(served, names[i % G_N_ELEMENTS(names)]);
            assert_int_equal(together.status, 200);
            assert_int_equal(together.size, alone.size);
            assert_memory_equal(together.body, alone.body, alone.size);
        }
    }
    served_await(served, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_the_workload_in_every_format),
        scratch_test(test_fallback_fonts_and_warnings),
        scratch_test(test_a_whole_kit),
        scratch_test(test_a_decimal_comma_locale_changes_nothing),
        scratch_test(test_paintings_in_every_format),
        served_test(test_the_preview_draws_alike_on_any_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
