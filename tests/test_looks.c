/* The bundled games, the templates and a sheet of each kind still look as they did. */
#include "platform/files.h"
#include "support/decks.h"
#include "support/looks.h"

#define GAME_DPI 16
#define SHEET_DPI 24

static int count_changes(const char *name, const char *input, int dpi)
{
    run_ok("build %s --strict -o out.pdf", input);
    return looks_count_changes(name, "out.pdf", dpi);
}

static void assert_unchanged(int changes)
{
    if (changes > 0)
        fail_msg("%d pages differ from tests/looks/. If that is meant, run 'make looks'.", changes);
}

static const GPtrArray *keep_names(GPtrArray *names)
{
    assert_true(names->len > 0);
    return scratch_keep(names, (GDestroyNotify)g_ptr_array_unref);
}

static void test_bundled_games_look_the_same(void **state G_GNUC_UNUSED)
{
    const GPtrArray *games = keep_names(pnp_folder_list(project_path("games")));
    int changes = 0;

    for (guint i = 0; i < games->len; i++) {
        const char *game = games->pdata[i];
        changes += count_changes(format("games/%s", game), game, GAME_DPI);
    }
    assert_unchanged(changes);
}

static void test_templates_look_the_same(void **state G_GNUC_UNUSED)
{
    const GPtrArray *templates = keep_names(pnp_folder_list_stems(project_path("templates"), ".yaml"));
    int changes = 0;

    for (guint i = 0; i < templates->len; i++) {
        const char *name = templates->pdata[i];
        changes += count_changes(format("templates/%s", name), format("\"$PROJECT/templates/%s.yaml\"", name),
                                 SHEET_DPI);
    }
    assert_unchanged(changes);
}

/* The starter kit holds a rulebook and tokens. */
static void test_a_sheet_of_each_kind_looks_the_same(void **state G_GNUC_UNUSED)
{
    const GPtrArray *kinds = keep_names(pnp_folder_list(project_path("templates/starters")));
    int changes = 0;

    for (guint i = 0; i < kinds->len; i++) {
        const char *kind = kinds->pdata[i];
        run_ok("new %s %s", kind, kind);
        changes += count_changes(format("kinds/%s", kind), kind, SHEET_DPI);
    }

    run_ok("calibrate -o out.pdf");
    changes += looks_count_changes("kinds/calibration", "out.pdf", SHEET_DPI);
    assert_unchanged(changes);
}

static Picture render_card(const char *ground, const char *word, double x)
{
    deck_build(format("cards: [A]\nfront:\n"
                      "  - {shape: rect, box: bleed, fill: \"%s\"}\n"
                      "  - {text: %s, box: [%g, 10, 40, 10], size: 14, weight: bold}\n",
                      ground, word, x),
               "--paper a6");
    return g_array_index(looks_render("out.pdf", SHEET_DPI), Picture, 0);
}

static void test_a_change_fails_and_leaves_a_picture_of_it(void **state G_GNUC_UNUSED)
{
    const char *path = scratch_path("difference.png");
    Picture reference = render_card("#f4ecd8", "Spark", 10);
    assert_true(looks_match(reference, render_card("#f4ecd8", "Spark", 10.05), path));
    assert_false(scratch_exists(path));

    assert_false(looks_match(reference, render_card("#e4dcc8", "Spark", 10), path));
    assert_false(looks_match(reference, render_card("#f4ecd8", "Spark", 10.5), path));
    assert_false(looks_match(reference, render_card("#f4ecd8", "Ward", 10), path));

    /* The third panel is red where the word is: 20 mm from the page's corner. */
    Picture difference = png_read(path);
    difference.dpi = SHEET_DPI;
    PnpRect red = picture_find(difference, 0xff0000);
    assert_int_equal(difference.width, 3 * reference.width);
    assert_near(red.x - 2 * reference.width * 25.4 / SHEET_DPI, 20, 2);
    assert_near(red.y, 21, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_bundled_games_look_the_same),
        scratch_test(test_templates_look_the_same),
        scratch_test(test_a_sheet_of_each_kind_looks_the_same),
        scratch_test(test_a_change_fails_and_leaves_a_picture_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
