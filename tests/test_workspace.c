/* What outlasts a run, and what belongs to one definition alone. */
#include "art/bitmap/cache.h"
#include "job/job.h"
#include "support/decks.h"
#include "support/paintings.h"
#include "support/pictures.h"

#include <string.h>

/* Longer than a file counts as too fresh to be trusted, on a disk with fine times. */
#define SETTLING_MICROSECONDS 50000

static const char *write_square(const char *name, const char *color)
{
    return scratch_write(name, format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                                      "<rect width='9' height='9' fill='%s'/></svg>",
                                      color));
}

static void copy_font(const char *bundled, const char *name)
{
    assert_int_equal(run_shell("cp \"$PROJECT/fonts/Pnpgen%s-Regular.ttf\" %s", bundled, name).status, 0);
}

static PnpWorkspace *scratch_workspace(void)
{
    return scratch_keep(pnp_workspace_new(PNP_KEPT_PICTURE_BYTES), (GDestroyNotify)pnp_workspace_free);
}

/* Returns the paths that the run depends on, a line each. */
static const char *build(PnpWorkspace *workspace, const char *output)
{
    PnpJob job = PNP_JOB_DEFAULTS;
    job.inputs = (const char *[]){scratch_path("deck.yaml"), NULL};
    job.output = scratch_path(output);
    job.dpi = 30;
    job.workspace = workspace;

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    assert_true(pnp_build(&job, diags, &summary));
    g_ptr_array_add(summary.inputs, NULL);
    return scratch_keep(g_strjoinv("\n", (char **)summary.inputs->pdata), g_free);
}

static void test_a_kept_workspace_prints_what_a_new_one_does(void **state G_GNUC_UNUSED)
{
    /* Each keeps the file's name, and some its size and its time of modification too. */
    static const char *const edits[] = {
        "true",
        "cp -p a.svg was; sed 's/red/tan/' was >a.svg; touch -r was a.svg",
        "cp \"$PROJECT/tests/compat/format-1/art/lime.png\" linked.png",
        "cp linked.png photo.jpg",
        "cp \"$PROJECT/fonts/PnpgenDisplay-Regular.ttf\" own.ttf",
        "rm a.svg own.ttf",
        "mv was a.svg; cp \"$PROJECT/fonts/PnpgenMono-Regular.ttf\" own.ttf",
        "sed -i 's/Own: own/Own: other/' deck.yaml",
    };
    write_square("a.svg", "red");
    write_quarters_jpeg("photo.jpg", 40, 40, NULL);
    write_quarters_jpeg("linked.png", 40, 40, NULL);
    scratch_write("link.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                              "<image href='linked.png' width='9' height='9'/></svg>");
    copy_font("Serif", "own.ttf");
    copy_font("Headline", "other.ttf");
    deck_write("fonts: {Own: own.ttf}\ncards: [A]\nfront:\n  - {text: Words, font: Own, size: 24}\n"
               "  - {image: a.svg, box: [5, 20, 20, 20]}\n  - {image: link.svg, box: [30, 20, 20, 20]}\n"
               "  - {image: photo.jpg, box: [5, 50, 20, 20]}\n");

    PnpWorkspace *workspace = scratch_workspace();
    Picture before = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        assert_int_equal(run_shell("%s", edits[i]).status, 0);
        g_usleep(SETTLING_MICROSECONDS);
        build(workspace, "kept.png");
        build(NULL, "new.png");

        Picture kept = png_read("kept.png");
        assert_true(picture_difference(kept, png_read("new.png")) == 0);
        assert_true(i == 0 || picture_difference(kept, before) > 0);
        before = kept;
    }
}

static void test_what_has_not_changed_is_not_loaded_again(void **state G_GNUC_UNUSED)
{
    const char *path = write_square("a.svg", "red");
    copy_font("Serif", "own.ttf");
    deck_write("fonts: {Own: own.ttf}\ncards: [A]\nfront: [{text: Words, font: Own}, {image: a.svg}]\n");
    g_usleep(SETTLING_MICROSECONDS);

    PnpWorkspace *workspace = scratch_workspace();
    build(workspace, "out.pdf");
    PnpList *first = scratch_list(), *second = scratch_list();
    pnp_art_draw(pnp_art_load(workspace->art, path, (PnpPlace){0}), first, (PnpRect){0, 0, 9, 9}, PNP_BLACK,
                 FALSE);
    assert_true(pnp_font_library_is_current(workspace->fonts));

    /* The files still count as inputs, or `watch` would lose sight of them. */
    const char *inputs = build(workspace, "out.pdf");
    assert_contains(inputs, "a.svg");
    assert_contains(inputs, "own.ttf");
    pnp_art_draw(pnp_art_load(workspace->art, path, (PnpPlace){0}), second, (PnpRect){0, 0, 9, 9}, PNP_BLACK,
                 FALSE);
    assert_ptr_equal(first->first->group.list, second->first->group.list);

    deck_write("cards: [A]\nfront: [{text: Words}]\n");
    assert_lacks(build(workspace, "out.pdf"), "a.svg");
}

static const char *fonts_in(const char *pdf)
{
    return run_shell("pdffonts %s", pdf).out;
}

static void write_deck(const char *name, const char *fonts, const char *font)
{
    scratch_write(name,
                  format("pnpgen: 1\nkind: deck\nfonts: {%s}\ncards: [A]\nsheet: {marks: none}\n"
                         "front: [{text: Fixed, font: %s}, {text: '{{name}}', font: %s, valign: bottom}]\n",
                         fonts, font, font));
}

static void test_a_fonts_name_belongs_to_its_definition(void **state G_GNUC_UNUSED)
{
    copy_font("Mono", "mono.ttf");
    copy_font("Display", "display.ttf");
    write_deck("plain.yaml", "", "sans");
    write_deck("one.yaml", "sans: mono.ttf, Own: mono.ttf", "sans");
    write_deck("two.yaml", "Own: display.ttf", "Own");
    write_deck("none.yaml", "", "Own");

    run_ok("build plain.yaml --strict -o alone");
    run_ok("build one.yaml plain.yaml two.yaml --strict -o out");
    assert_int_equal(run_shell("cmp alone/plain.pdf out/plain.pdf").status, 0);
    assert_contains(fonts_in("out/one.pdf"), "Mono");
    assert_contains(fonts_in("out/two.pdf"), "Display");
    assert_lacks(fonts_in("out/two.pdf"), "Mono");
    assert_contains(run_ok("check two.yaml none.yaml").err, "there is no font 'Own'");
}

static void test_a_kit_lends_its_parts_the_names_that_they_lack(void **state G_GNUC_UNUSED)
{
    copy_font("Mono", "mono.ttf");
    copy_font("Display", "display.ttf");
    write_deck("plain.yaml", "", "sans");
    write_deck("own.yaml", "Title: display.ttf", "Title");
    write_deck("lent.yaml", "", "Title");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nfonts: {Title: mono.ttf, sans: mono.ttf}\n"
                              "parts: [plain.yaml, own.yaml, lent.yaml]\n");

    Run run = run_ok("build kit.yaml --strict -o out");
    assert_contains(run.err, "plain.yaml:6:");
    assert_contains(run.err, "the bundled font 'sans', not in the one that the kit calls so");
    assert_contains(fonts_in("out/lent.pdf"), "Mono");
    assert_lacks(fonts_in("out/own.pdf"), "Mono");
    assert_lacks(fonts_in("out/plain.pdf"), "Mono");
}

static const PnpImage *load_image(PnpWorkspace *workspace, const char *name)
{
    PnpList *list = scratch_list();
    pnp_art_draw(pnp_art_load(workspace->art, scratch_path(name), (PnpPlace){0}), list, (PnpRect){0, 0, 9, 9},
                 PNP_BLACK, FALSE);
    return list->first->picture.image;
}

static GBytes *recall_streams(PnpWorkspace *workspace, const char *name)
{
    const PnpImage *image = load_image(workspace, name);
    GBytes *streams = pnp_cache_recall((PnpMade){image, PNP_MADE_PDF_STREAMS, image->width, image->height});
    assert_non_null(streams);
    return scratch_keep(streams, (GDestroyNotify)g_bytes_unref);
}

static void test_only_a_changed_painting_is_packed_again(void **state G_GNUC_UNUSED)
{
    Painting painting = {250, 350, PNG_COLOR_TYPE_RGBA, .seed = 1};
    write_painting("a.png", painting);
    write_painting("b.png", painting);
    deck_write("cards: [a, b]\nfront: [{image: '{{name}}.png'}]\n");
    g_usleep(SETTLING_MICROSECONDS);

    PnpWorkspace *workspace = scratch_workspace();
    build(workspace, "kept.pdf");
    GBytes *a = recall_streams(workspace, "a.png"), *b = recall_streams(workspace, "b.png");
    Picture before = pdf_render("kept.pdf", 1, 20);

    painting.seed++;
    write_painting("b.png", painting);
    build(workspace, "kept.pdf");
    build(NULL, "new.pdf");
    assert_ptr_equal(recall_streams(workspace, "a.png"), a);
    assert_ptr_not_equal(recall_streams(workspace, "b.png"), b);
    assert_true(picture_difference(pdf_render("kept.pdf", 1, 20), pdf_render("new.pdf", 1, 20)) == 0);
    assert_true(picture_difference(pdf_render("kept.pdf", 1, 20), before) > 0);
}

static void test_an_svg_with_text_is_kept_too(void **state G_GNUC_UNUSED)
{
    const char *path = scratch_write("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'>"
                                              "<text y='15' font-family='Pnpgen Sans'>Owl</text></svg>");
    g_usleep(SETTLING_MICROSECONDS);

    PnpWorkspace *workspace = scratch_workspace();
    PnpList *lists[] = {scratch_list(), scratch_list()};
    for (int run = 0; run < 2; run++) {
        pnp_workspace_refresh(workspace);
        pnp_art_draw(pnp_art_load(workspace->art, path, (PnpPlace){0}), lists[run], (PnpRect){0, 0, 9, 9},
                     PNP_BLACK, FALSE);
    }
    assert_ptr_equal(lists[0]->first->group.list, lists[1]->first->group.list);
}

/* Asks for @count things of 10 MiB in turn, as a run does, and returns how many were there. */
static int count_recalled(PnpCache *cache, const PnpImage *image, int first, int count)
{
    int recalled = 0;
    pnp_cache_start_run(cache);
    for (int size = first; size < first + count; size++) {
        PnpMade made = {image, PNP_MADE_SURFACE, size, size};
        g_autoptr(GBytes) kept = pnp_cache_recall(made);
        g_autoptr(GBytes) value = g_bytes_new(NULL, 0);
        if (kept == NULL)
            pnp_cache_remember(made, value, 10 << 20);
        recalled += kept != NULL;
        assert_in_range(pnp_cache_count_bytes(cache), 1, (100 + 40) << 20);
    }
    return recalled;
}

static void test_more_art_than_the_budget_still_gains_from_it(void **state G_GNUC_UNUSED)
{
    PnpCache *cache = pnp_cache_new(100 << 20);
    const PnpImage image = {.shelf = pnp_shelf_new(cache)};
    assert_int_equal(count_recalled(cache, &image, 0, 30), 0);
    assert_int_equal(count_recalled(cache, &image, 0, 30), 10);

    /* What is no longer asked for makes room after one run. */
    count_recalled(cache, &image, 100, 8);
    count_recalled(cache, &image, 100, 8);
    assert_int_equal(count_recalled(cache, &image, 100, 8), 8);

    pnp_shelf_free(image.shelf);
    assert_int_equal(pnp_cache_count_bytes(cache), 0);
    pnp_cache_free(cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_kept_workspace_prints_what_a_new_one_does),
        scratch_test(test_what_has_not_changed_is_not_loaded_again),
        scratch_test(test_a_fonts_name_belongs_to_its_definition),
        scratch_test(test_a_kit_lends_its_parts_the_names_that_they_lack),
        scratch_test(test_only_a_changed_painting_is_packed_again),
        scratch_test(test_an_svg_with_text_is_kept_too),
        scratch_test(test_more_art_than_the_budget_still_gains_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
