/* `watch`, as a process of its own. Tests wait for its lines, never for a time. */
#include "support/decks.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only so that a watch that misses a change fails the test instead of hanging it. */
#define PATIENCE_MILLISECONDS 60000
#define DECK "data: cards.csv\nfront: [{text: \"{{name}}\"}]\n"
#define SVG(color)                                                                                           \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='9' height='9' fill='" color      \
    "'/></svg>"

typedef struct {
    GPid pid;
    int output;
} Watch;

static void end_watch(gpointer data)
{
    Watch *watch = data;
    kill(watch->pid, SIGTERM);
    waitpid(watch->pid, NULL, 0);
    close(watch->output);
    g_free(watch);
}

static Watch *start(const char *arguments)
{
    const char *words[] = {"/bin/sh", "-c",
                           format("exec '%s' watch %s 2>&1", project_path(PNP_PROGRAM), arguments), NULL};
    Watch *watch = g_new0(Watch, 1);
    assert_true(g_spawn_async_with_pipes(scratch_path("."), (char **)words, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                         NULL, NULL, &watch->pid, NULL, &watch->output, NULL, NULL));
    return scratch_keep(watch, end_watch);
}

/* All that the next build prints. */
static const char *next_build(const Watch *watch)
{
    g_autoptr(GString) text = g_string_new(NULL);
    while (!g_str_has_suffix(text->str, "Ctrl-C stops.\n\n")) {
        char byte = 0;
        if (poll(&(struct pollfd){watch->output, POLLIN, 0}, 1, PATIENCE_MILLISECONDS) != 1 ||
            read(watch->output, &byte, 1) != 1)
            fail_msg("no build came after: %s", text->str);
        g_string_append_c(text, byte);
    }
    return format("%s", text->str);
}

/* A slow save can be seen half done, which takes a build more. */
static void await(const Watch *watch, const char *text)
{
    while (strstr(next_build(watch), text) == NULL)
        continue;
}

static void await_color(const Watch *watch, guint32 rgb)
{
    do
        await(watch, "Built in");
    while (pnp_rect_is_none(picture_find(pdf_render("out.pdf", 1, 15), rgb)));
}

static void test_each_way_of_saving_builds_again(void **state G_GNUC_UNUSED)
{
    deck_write(DECK);
    scratch_write("cards.csv", "name\nAsh\n");
    const Watch *watch = start("deck.yaml -o out.pdf");
    await(watch, "1 card,");
    run_shell("echo Birch >>cards.csv");
    await(watch, "2 cards");
    run_shell("(cat cards.csv; echo Cedar) >new && touch -d 2001-01-01 new && mv new cards.csv");
    await(watch, "3 cards");
    run_shell("mv cards.csv cards.csv~ && (cat cards.csv~; echo Elm) >cards.csv");
    await(watch, "4 cards");
    assert_contains(pdf_text("out.pdf", 1), "Elm");
}

static void test_an_error_keeps_the_output_and_the_watch(void **state G_GNUC_UNUSED)
{
    const Watch *watch = start("deck.yaml -o out.pdf");
    await(watch, "cannot read 'deck.yaml'");
    deck_write(DECK);
    await(watch, "cannot read 'cards.csv'");
    scratch_write("cards.csv", "name\nAsh\n");
    await(watch, "Built in");
    deck_write("frnt: []\n" DECK);
    await(watch, "unknown key 'frnt'");
    assert_contains(pdf_text("out.pdf", 1), "Ash");
    deck_write("count: 2\n" DECK);
    await(watch, "2 cards");
}

static void test_pictures_and_included_files_are_watched(void **state G_GNUC_UNUSED)
{
    scratch_write("real/look.yaml", "pnpgen: 1\nfront: [{image: art/deep/a.svg}]\n");
    run_shell("ln -s real/look.yaml look.yaml");
    deck_write("extends: look.yaml\ncards: [{name: Ash}]\n");
    const Watch *watch = start("deck.yaml -o out.pdf");
    await(watch, "1 warning");
    scratch_write("art/deep/a.svg", SVG("#f00"));
    await_color(watch, 0xff0000);
    scratch_write("other/deep/a.svg", SVG("#00f"));
    run_shell("rm -r art && mv other art");
    await_color(watch, 0x0000ff);
    scratch_write("real/look.yaml", "pnpgen: 1\nfront: [{shape: rect, fill: lime}]\n");
    await_color(watch, 0x00ff00);
}

static void test_a_bare_tables_first_picture_and_icon(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name,art,text\nAsh,ash,\nElm,,Gain :sap: now\n");
    const Watch *watch = start("cards.csv -o out.pdf");
    await(watch, "also shown: 'art'");
    scratch_write("art/ash.svg", SVG("#f00"));
    await_color(watch, 0xff0000);

    scratch_write("icons/sap.svg", SVG("#00f"));
    while (strstr(next_build(watch), "'sap'") != NULL)
        continue;
    assert_lacks(pdf_text("out.pdf", 1), "sap");
}

static void test_a_missing_picture_appears_in_a_new_folder(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name,art\nAsh,ash.svg\n");
    const Watch *watch = start("cards.csv -o out.pdf");
    await(watch, "does not exist");
    scratch_write("trees/old/ash.svg", SVG("#f00"));
    await_color(watch, 0xff0000);
}

/* Were its own files a change, the builds after the first would still have one card. */
static void test_its_own_output_starts_no_build(void **state G_GNUC_UNUSED)
{
    scratch_write("cards/a.svg", SVG("#f00"));
    const Watch *watch = start("cards --size 40x40mm -o cards/out.pdf");
    assert_contains(next_build(watch), "1 card,");
    scratch_write("cards/notes.txt", "nothing to print");
    assert_int_equal(pdf_page_count("cards/out.pdf"), 1);
    scratch_write("cards/b.svg", SVG("#00f"));
    assert_contains(next_build(watch), "2 cards");
}

/* The PDF is written aside once the table has been read, which tells that the build is under way. */
static void test_a_save_during_a_build_is_not_lost(void **state G_GNUC_UNUSED)
{
    deck_write(DECK);
    scratch_write("cards.csv", "name,count\nAsh,20000\n");
    scratch_write("short.csv", "name,count\nAsh,2\n");
    const Watch *watch = start("deck.yaml -o out/out.pdf");
    assert_int_equal(
        run_shell("timeout 60 sh -c 'until [ -d out ]; do :; done' && mv short.csv cards.csv").status, 0);
    await(watch, "20000 cards");
    await(watch, ": 2 cards");
}

static void test_what_cannot_be_watched_is_wrong_usage(void **state G_GNUC_UNUSED)
{
    assert_int_equal(run_shell("timeout 60 $PNPGEN watch - </dev/null").status, 2);
    assert_int_equal(run_shell("timeout 60 $PNPGEN watch deck.yaml --since r --record r").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_each_way_of_saving_builds_again),
        scratch_test(test_an_error_keeps_the_output_and_the_watch),
        scratch_test(test_pictures_and_included_files_are_watched),
        scratch_test(test_a_bare_tables_first_picture_and_icon),
        scratch_test(test_a_missing_picture_appears_in_a_new_folder),
        scratch_test(test_its_own_output_starts_no_build),
        scratch_test(test_a_save_during_a_build_is_not_lost),
        scratch_test(test_what_cannot_be_watched_is_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
