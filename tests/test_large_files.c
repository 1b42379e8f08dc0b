/* PDF files near their limit of size, which these tests lower to a few megabytes. */
#include "cli/command.h"
#include "cli/job_flags.h"
#include "job/export/export.h"
#include "support/decks.h"
#include "support/paintings.h"

/* The press's profile takes 0.8 MB of each file, and each of the ten paintings about 0.9 MB. */
#define LIMIT 5000000

typedef struct {
    gboolean succeeded;
    const char *messages; /* a line each, of code and text */
} Outcome;

static gboolean export_for_press(PnpArguments *arguments, const PnpJob *job, PnpDiags *diags,
                                 PnpSummary *summary)
{
    g_autofree char *path = pnp_target_find("press");
    g_autoptr(PnpTarget) target = pnp_target_load(path, diags);
    assert_true(pnp_arguments_read(arguments, &pnp_export_flags, &target->options));
    return pnp_export(job, target, diags, summary);
}

/* As the program would with deck.yaml and "-o out"; with @dry, as `check` would. */
static Outcome perform(const PnpCommand *command, const char *flags, gsize most_bytes, gboolean dry)
{
    g_auto(GStrv) words = NULL;
    assert_true(
        g_shell_parse_argv(format("'%s' -o '%s' %s", scratch_path("deck.yaml"), scratch_path("out"), flags),
                           NULL, &words, NULL));
    g_auto(PnpArguments) arguments = {0};
    PnpJob job;
    assert_true(pnp_arguments_parse(&arguments, command, words) && pnp_arguments_read_job(&arguments, &job));
    job.most_pdf_bytes = most_bytes;
    job.dry = dry;

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    Outcome outcome = {command == &pnp_export_command ? export_for_press(&arguments, &job, diags, &summary)
                                                      : pnp_build(&job, diags, &summary),
                       ""};

    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    for (guint i = 0; i < list->len; i++) {
        const PnpDiag *diag = list->pdata[i];
        outcome.messages = format("%s%s: %s\n", outcome.messages, diag->code, diag->message);
    }
    return outcome;
}

static const char *export_within(const char *flags, gsize most_bytes)
{
    Outcome outcome = perform(&pnp_export_command, flags, most_bytes, FALSE);
    assert_true(outcome.succeeded);
    assert_string_equal(run_shell("find out -type f -size +%dc", (int)most_bytes).out, "");
    return outcome.messages;
}

static void write_deck(void)
{
    write_paintings("art", 10, 640, 640);
    deck_write("size: [50, 50]\nbleed: 0\ncards: {each: {n: 1..10}}\nback: [{text: B, box: safe}]\n"
               "front: [{image: 'art/{{n}}.png'}, {text: 'F{{n}}', box: safe, check: no}]\n");
}

static const char *list_files(void)
{
    return run_shell("ls -A out | sed 's/.*deck//' | LC_ALL=C sort | tr '\\n' ' '").out;
}

/* The words on the pages of the files that match, with a bar after each file. */
static const char *read_files(const char *pattern)
{
    return run_shell("for file in out/%s; do echo $(pdftotext -raw $file - | tr '\\f' ' ') '|'; done | tr -d "
                     "' \\n'",
                     pattern)
        .out;
}

static void assert_matches(const char *text, const char *pattern)
{
    assert_string_equal(g_regex_match_simple(pattern, text, 0, 0) ? pattern : text, pattern);
}

static const char *without(const char *text, const char *part)
{
    GString *rest = g_string_new(text);
    g_string_replace(rest, part, "", 0);
    return scratch_keep(g_string_free(rest, FALSE), g_free);
}

static void test_a_shops_file_is_divided_between_cards(void **state G_GNUC_UNUSED)
{
    write_deck();
    assert_contains(export_within("", LIMIT), "numbered-files: a PDF file holds at most 4.8 MiB");

    const char *pages = read_files("*deck--*");
    assert_matches(pages, "^((F\\d+B)+\\|){2,4}$");
    assert_string_equal(without(pages, "|"), "F1BF2BF3BF4BF5BF6BF7BF8BF9BF10B");
    assert_matches(list_files(), "^--01.pdf --02.pdf (--0\\d.pdf )*job-sheet.pdf $");

    const char *sheet = pdf_text("out/job-sheet.pdf", 0);
    assert_int_equal(count_occurrences(sheet, ".pdf"), count_occurrences(pages, "|"));
    assert_matches(sheet, "\\d[^\\d]+of[^\\d]+10");
}

static void test_each_order_keeps_its_meaning_in_numbered_files(void **state G_GNUC_UNUSED)
{
    write_deck();
    export_within("--order back-last", LIMIT);
    assert_matches(read_files("*deck--*"), "^((F\\d+)+B\\|){2,4}$");
    assert_string_equal(without(read_files("*deck--*"), "B|"), "F1F2F3F4F5F6F7F8F9F10");

    export_within("--order two-files", LIMIT);
    assert_string_equal(without(read_files("*deck--[0-9]*"), "|"), "F1F2F3F4F5F6F7F8F9F10");
    assert_string_equal(read_files("*deck--backs.pdf"), "BBBBBBBBBB|");

    export_within("--paper a5 --grid 2x1 --marks none", LIMIT);
    assert_matches(read_files("*deck--*"), "^(F\\d+F[^|]*back\\|){2,5}$");
}

static void test_files_of_an_earlier_division_go(void **state G_GNUC_UNUSED)
{
    write_deck();
    assert_lacks(export_within("", 4 * (gsize)LIMIT), "numbered-files");
    assert_string_equal(list_files(), ".pdf job-sheet.pdf ");

    export_within("", LIMIT);
    assert_matches(list_files(), "^(--\\d\\d.pdf )+job-sheet.pdf $");

    export_within("--max-dpi 50", LIMIT);
    assert_string_equal(list_files(), ".pdf job-sheet.pdf ");
}

/* The estimate knows nothing of the profile, nor of the pictures that flattening makes. */
static void test_a_file_that_passes_its_estimate_is_halved(void **state G_GNUC_UNUSED)
{
    write_deck();
    export_within("--only 1-2", 4 * (gsize)LIMIT);
    gsize size = 0;
    scratch_read(run_shell("printf %%s out/*deck.pdf").out, &size);

    assert_lacks(perform(&pnp_export_command, "--only 1-2", size - 1000, TRUE).messages, "numbered-files");
    assert_int_equal(run_shell("rm -r out").status, 0);
    assert_contains(export_within("--only 1-2", size - 1000), "numbered-files");
    assert_string_equal(read_files("*deck*"), "F1B|F2B|");
    assert_string_equal(list_files(), "--01.pdf --02.pdf job-sheet.pdf ");
}

static void test_what_cannot_be_written_is_refused_by_check_too(void **state G_GNUC_UNUSED)
{
    write_deck();
    for (gboolean dry = FALSE; dry <= TRUE; dry++) {
        Outcome home = perform(&pnp_build_command, "", LIMIT / 2, dry);
        assert_false(home.succeeded);
        assert_matches(home.messages,
                       "^limit: the pictures in '.*deck.pdf' would take about [4-9][.\\d]* MiB");

        Outcome shop = perform(&pnp_export_command, "", 400000, dry);
        assert_false(shop.succeeded);
        assert_matches(shop.messages, "^limit: [^\n]*\n$");
        assert_false(scratch_exists("out"));
    }

    assert_true(perform(&pnp_build_command, "--max-dpi 100", LIMIT / 2, FALSE).succeeded);
    assert_contains(perform(&pnp_export_command, "", LIMIT, TRUE).messages, "numbered-files");
}

static void test_a_home_file_that_only_just_fits_is_written(void **state G_GNUC_UNUSED)
{
    write_deck();
    run_ok("build deck.yaml -o whole.pdf");
    gsize size = 0;
    scratch_read("whole.pdf", &size);

    assert_true(perform(&pnp_build_command, "", size + 100, FALSE).succeeded);
    assert_contains(perform(&pnp_build_command, "", size + 100, TRUE).messages, "near-limit");
    assert_false(perform(&pnp_build_command, "", size / 10 * 9, TRUE).succeeded);
}

/* All the files have one size, but the flat ones pack to next to nothing. */
static void test_a_pattern_of_unlike_pictures_does_not_mislead_the_estimate(void **state G_GNUC_UNUSED)
{
    enum { SIDE = 200, CARDS = 120 };
    write_painting("grain.png", (Painting){SIDE, SIDE, PNG_COLOR_TYPE_RGB, .stored = TRUE});
    assert_int_equal(run_shell("/usr/bin/python3 -c \"from PIL import Image; "
                               "Image.new('RGB', (%d, %d)).save('flat.png', compress_level=0)\"",
                               SIDE, SIDE)
                         .status,
                     0);
    deck_write(format("size: [15, 15]\nbleed: 0\ncards: {each: {n: 1..%d}}\nfront: [{image: '{{n}}.png'}]\n",
                      CARDS));

    for (int period = 2; period <= 5; period++) {
        assert_int_equal(run_shell("for n in $(seq %d); do ln -f flat.png $n.png; done; "
                                   "for n in $(seq %d %d %d); do ln -f grain.png $n.png; done; "
                                   "$PNPGEN build deck.yaml -o whole.pdf",
                                   CARDS, period, period, CARDS)
                             .status,
                         0);
        gsize size = 0;
        scratch_read("whole.pdf", &size);
        assert_true(perform(&pnp_build_command, "", size + 100, TRUE).succeeded);
        assert_false(perform(&pnp_build_command, "", size / 4, TRUE).succeeded);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_shops_file_is_divided_between_cards),
        scratch_test(test_each_order_keeps_its_meaning_in_numbered_files),
        scratch_test(test_files_of_an_earlier_division_go),
        scratch_test(test_a_file_that_passes_its_estimate_is_halved),
        scratch_test(test_what_cannot_be_written_is_refused_by_check_too),
        scratch_test(test_a_home_file_that_only_just_fits_is_written),
        scratch_test(test_a_pattern_of_unlike_pictures_does_not_mislead_the_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
