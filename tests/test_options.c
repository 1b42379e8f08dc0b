/* What a run is given and cannot use, or uses to the print's harm: flags, profiles, targets and formats. */
#include "support/decks.h"
#include "support/pictures.h"

#define FACES "front: [{text: '{{name}}'}]\nback: [{text: B}]\n"
#define BOARD "pnpgen: 1\nkind: board\nsize: [380, 260]\nback: [{text: B}]\n"
#define TARGET "pnpgen: 1\nkind: target\nname: shop\n"

/* How a command ends: "passes" under --pedantic, or is failed by a "flaw", a "warning" or an "error". */
static const char *outcome(const char *arguments)
{
    if (run_pnpgen("%s --pedantic", arguments).status == 0)
        return "passes";
    if (run_pnpgen("%s --strict", arguments).status == 0)
        return "flaw";
    return run_pnpgen("%s", arguments).status == 0 ? "warning" : "error";
}

/* Each case is the arguments, the outcome, and a part of the messages or NULL for none. */
static void check_cases(const char *const cases[][3], gsize count)
{
    for (gsize i = 0; i < count; i++) {
        assert_string_equal(format("%s: %s", cases[i][0], outcome(cases[i][0])),
                            format("%s: %s", cases[i][0], cases[i][1]));
        if (cases[i][2] != NULL)
            assert_contains(run_pnpgen("%s", cases[i][0]).err, cases[i][2]);
        else
            assert_string_equal(run_pnpgen("%s", cases[i][0]).err, "");
    }
}

static void test_backs_that_a_correction_moves_too_far(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"check deck.yaml --back-offset 100,0", "warning", "backs leave the paper"},
        {"check deck.yaml --back-offset=0,-20", "warning", "backs leave the paper"},
        {"check deck.yaml --printer far", "warning", "printer far"},
        {"check deck.yaml --printer askew", "warning", "turned 9"},
        {"check deck.yaml --back-offset 9,0", "flaw", "the paper's edge"},
        {"check deck.yaml --only 5 --grid 1x1 --back-offset 20,0", "flaw", "hardly drifts"},
        {"check deck.yaml --back-offset 2.5,2.5 --paper letter", "passes", NULL},
        {"check deck.yaml --back-offset 100,0 --pages fronts", "passes", NULL},
        {"check board.yaml --back-offset 30,0", "warning", "backs leave the paper"},
        {"check board.yaml --back-offset 2,2", "passes", NULL},
        {"check rules.md --back-offset 0,60", "warning", "backs leave the paper"},
        {"check rules.md --back-offset 4,4", "passes", NULL},
    };
    deck_write("cards: [1..9]\n" FACES);
    scratch_write("board.yaml", BOARD);
    run_shell("seq 400 | sed 's/$/ words\\n/' > rules.md");
    const char *profile = "pnpgen: 1\nkind: printer\npaper: a4\nsides: long-edge\n";
    scratch_write("config/pnpgen/printers/far.yaml", format("%sback-offset: [40, 0]\n", profile));
    scratch_write("config/pnpgen/printers/askew.yaml", format("%sskew: 9\n", profile));

    check_cases(cases, G_N_ELEMENTS(cases));
    assert_contains(run_ok("calibrate --back-offset 100,0").err, "backs leave the paper");
    assert_string_equal(run_ok("calibrate --back-offset 6,6").err, "");
}

static void test_a_flag_without_effect_is_named(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"check deck.yaml --dpi 100", "passes", "--dpi has no effect"},
        {"check deck.yaml --max-dpi 100 --format png", "passes", "--max-dpi has no effect"},
        {"check deck.yaml --for cards --format svg --dpi 100", "passes", "--dpi has no effect"},
        {"check deck.yaml --overlap 5", "passes", "--overlap has no effect"},
        {"check deck.yaml --booklet", "passes", "--booklet has no effect"},
        {"check deck.yaml --sides fold --back-offset 1,1", "passes", "--back-offset has no effect"},
        {"check deck.yaml --contact-sheet --gap 3", "passes", "--gap has no effect"},
        {"check board.yaml --registration silhouette", "passes", "--registration has no effect"},
        {"check board.yaml --whole --paper letter", "passes", "--paper has no effect"},
        {"check kit.yaml --whole -o kit.pdf", "passes", "--whole has no effect"},
        {"check deck.yaml --for press --die-file", "passes", "--die-file has no effect"},
        {"check deck.yaml --for press --board-bleed 9", "passes", "--board-bleed has no effect"},
        {"check board.yaml --for press --paper sra3", "passes", "--paper has no effect"},
        {"check deck.yaml --size tarot", "flaw", "--size has no effect"},
        {"check kit.yaml --overlap 5 --gap 3 --whole --max-dpi 100", "passes", NULL},
        {"check kit.yaml --overlap 5 --only A", "passes", NULL},
        {"check kit.yaml --for press --die-lines all --die-file --board-bleed 9 --paper sra3", "passes",
         NULL},
    };
    deck_write("cards: [A]\n" FACES);
    scratch_write("board.yaml", BOARD);
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [deck.yaml, board.yaml]\n");
    check_cases(cases, G_N_ELEMENTS(cases));

    scratch_write("cards.csv", "name\nA\n");
    assert_lacks(run_ok("check cards.csv --size tarot").err, "no effect");
}

static void test_a_targets_key_without_effect_is_named(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"writes: pictures\nink-limit: 240", "shop.yaml:5:1: note: possible flaw: 'ink-limit' has no effect"},
        {"writes: cards\ndpi: 600", "give --dpi"},
        {"writes: cut\nsheet: {gap: 2}", "'gap' has no effect"},
        {"writes: pdfx\nsheet: {margin: 9}", "add 'paper'"},
        {"writes: pdfx\nsheet: {paper: a3, booklet: yes}", "'booklet' has no effect"},
        {"writes: pictures\ntakes: [deck]\nsizes: [{name: P, size: poker}, {name: Q, size: 9x9in, part: "
         "board}]",
         "the size 'Q' has no effect"},
    };
    deck_write("cards: [A]\n" FACES);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("shop.yaml", format(TARGET "%s\n", cases[i][0]));
        assert_contains(run_ok("check deck.yaml --for shop.yaml --strict").err, cases[i][1]);
    }

    scratch_write("shop.yaml", TARGET "writes: pdfx\nsheet: {margin: 9, marks: ticks}\n");
    assert_string_equal(run_ok("check deck.yaml --for shop.yaml --paper a3").err, "");
}

static void test_a_vendors_die_is_compared_with_the_outline(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"size: 3.75x3.25in\noutline: flat-hexagon", "passes"},
        {"size: 3.75x3.25in\noutline: 6", "passes"},
        {"size: 3.25x3.75in\noutline: hexagon", "passes"},
        {"size: 3.75x3.25in\noutline: [[25%, 0], [75%, 0], [100%, 50%], [75%, 100%], [25%, 100%], [0, 50%]]",
         "passes"},
        {"size: poker\noutline: 4", "passes"},
        {"size: 3.75x3.25in\noutline: hexagon", "error"},
        {"size: 3.25x3.75in\noutline: flat-hexagon", "error"},
        {"size: 3.75x3.25in\noutline: [[9%, 0], [91%, 0], [100%, 50%], [91%, 100%], [9%, 100%], [0, 50%]]",
         "error"},
        {"size: 2.5x2.5in\nradius: 1.25in", "error"},
        {"size: poker\nradius: 12", "flaw"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        deck_write(format("%s\ncards: [A]\nfront: [{shape: rect, box: bleed, fill: red}]\n"
                          "back: [{shape: rect, box: bleed, fill: blue}]\n",
                          cases[i][0]));
        assert_string_equal(format("%s: %s", cases[i][0], outcome("check deck.yaml --for thegamecrafter")),
                            format("%s: %s", cases[i][0], cases[i][1]));
    }

    deck_write("size: 3.75x3.25in\noutline: hexagon\ncards: [A]\nfront: []\n");
    assert_contains(run_pnpgen("check deck.yaml --for thegamecrafter").err, "write 'outline: flat-hexagon'");
}

/* The bundled profile, with @size bytes of its header changed. */
static void write_profile(const char *name, gsize at, const char *bytes, gsize size)
{
    gsize length = 0;
    const char *bundled = scratch_read(project_path("templates/profiles/ISOcoated_v2_300_bas.icc"), &length);
    g_autoptr(GString) profile = g_string_new_len(bundled, (gssize)length);
    g_string_overwrite_len(profile, at, bytes, (gssize)size);
    scratch_write_bytes(name, profile->str, profile->len);
}

static void test_a_colour_profile_that_does_not_suit(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"check deck.yaml --for press --standard x-1a --profile v4.icc", "warning", "--standard x-4"},
        {"check deck.yaml --for drivethrucards --profile v4.icc", "warning", "ICC v4"},
        {"check deck.yaml --for press --profile v4.icc", "passes", NULL},
        {"check deck.yaml --for press --profile v5.icc", "error", "v5.icc"},
        {"check deck.yaml --for press --profile rgb.icc", "error", "an RGB profile"},
        {"check deck.yaml --for press --profile zip.icc", "error", "a ZIP archive"},
    };
    deck_write("cards: [A]\n" FACES);
    write_profile("v4.icc", 8, "\4", 1);
    write_profile("v5.icc", 8, "\5", 1);
    write_profile("rgb.icc", 16, "RGB ", 4);
    scratch_write("zip.icc", "PK\3\4 and some members");
    check_cases(cases, G_N_ELEMENTS(cases));
}

static void test_a_spot_in_a_gradient_has_no_plate(void **state G_GNUC_UNUSED)
{
    deck_write("colors: {foil: {spot: Foil, as: cmyk(0 20 80 0)}}\ncards: [A]\n"
               "front: [{shape: rect, box: bleed, fill: {gradient: linear, colors: [foil, white]}}]\n");
    assert_contains(run_ok("export deck.yaml --for press -o shop --strict").err, "'Foil' is in a gradient");
    assert_lacks(pdf_text("shop/job-sheet.pdf", 1), "Foil");
}

static void test_a_file_of_another_format_is_named(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"check made.pdf", "error", "'made.pdf' is a PDF; an input is a definition"},
        {"check pdf.yaml", "error", "'pdf.yaml' is a PDF, not a definition"},
        {"check pdf.md", "error", "'pdf.md' is a PDF, not text in Markdown"},
        {"check kit.yaml", "error", "kit.yaml:3:9: error: 'made.pdf' is a PDF"},
        {"check book.yaml", "error", "'rules.rtf' is a rich text document"},
        {"check table.yaml", "error", "a PDF"},
        {"check deck.yaml --for pdf.yaml", "error", "is a PDF"},
        {"check deck.yaml --layout made.pdf", "error", "is a PDF"},
        {"check deck.yaml --since made.pdf", "error", "is a PDF, not a print record"},
        {"check page", "error", "a web page"},
        {"check font", "error", "a TrueType font"},
        {"check r.json", "error", "is a print record"},
        {"check cards.json", "error", "is JSON that is no definition"},
        {"check noise.yaml", "error", "holds binary data"},
        {"check drawing.yaml", "error", "is an SVG picture"},
        {"check deck.json", "passes", NULL},
        {"check tagged.md", "passes", NULL},
    };
    deck_write("cards: [A]\n" FACES);
    run_ok("build deck.yaml -o made.pdf --record r.json");
    scratch_write("cards.json", "[{\"name\": \"A\"}]");
    scratch_write("deck.json",
                  "{\"pnpgen\": 1, \"kind\": \"deck\", \"cards\": [\"A\"], \"front\": [{\"text\": \"A\"}]}");
    scratch_write("noise.yaml", "Xs\1\2\3\4\5\xB9");
    scratch_write("drawing.yaml", "<!-- <html> -->\n<svg><html:p/></svg>\n");
    run_shell("cp made.pdf pdf.yaml; cp made.pdf pdf.md; cp \"$PROJECT/fonts/PnpgenMono-Regular.ttf\" font; "
              "cp \"$PROJECT/tests/data/workbook.xlsx\" download");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [made.pdf]\n");
    scratch_write("book.yaml", "pnpgen: 1\nkind: rulebook\nsource: rules.rtf\n");
    scratch_write("table.yaml", "pnpgen: 1\nkind: deck\ndata: made.pdf\n" FACES);
    scratch_write("rules.rtf", "{\\rtf1 Rules}");
    scratch_write("page", "\n<!DOCTYPE html>\n<html></html>\n");
    scratch_write("tagged.md", "<!-- a draft -->\n# BM and MZ\n");
    check_cases(cases, G_N_ELEMENTS(cases));

    write_halves_png("map", 2, 8, FALSE);
    run_ok("check map --size 20x20mm");
    assert_contains(run_ok("check download").out, "card");
}

static void test_a_part_that_is_passed_over_is_named(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"check .", "passes", "'./board.yaml' is left out: its folder stands for 'deck.yaml'"},
        {"check . board.yaml", "passes", NULL},
        {"check . board.yaml --contact-sheet", "passes", "a contact sheet shows only cards"},
    };
    deck_write("cards: [A]\n" FACES);
    scratch_write("board.yaml", BOARD);
    check_cases(cases, G_N_ELEMENTS(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_backs_that_a_correction_moves_too_far),
        scratch_test(test_a_flag_without_effect_is_named),
        scratch_test(test_a_targets_key_without_effect_is_named),
        scratch_test(test_a_vendors_die_is_compared_with_the_outline),
        scratch_test(test_a_colour_profile_that_does_not_suit),
        scratch_test(test_a_spot_in_a_gradient_has_no_plate),
        scratch_test(test_a_file_of_another_format_is_named),
        scratch_test(test_a_part_that_is_passed_over_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
