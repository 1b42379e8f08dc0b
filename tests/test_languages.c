/* pnpgen's own words on paper: the bundled languages, and those that users add. */
#include "language/language.h"
#include "language/phrases/phrases.h"
#include "support/paper.h"

#include <string.h>

#define DECK                                                                                                 \
    "pnpgen: 1\nkind: deck\nname: X\nsize: poker\ncards: [{n: 1}]\nfront: [{text: '1', inset: 5}]\nback: "   \
    "[{text: '2', inset: 5}]\n"
#define LANGUAGE "pnpgen: 1\nkind: language\nphrases:\n"

static const char *const bundled[] = {"de", "es", "fr", "ru"};

static const char *print_deck(const char *flags)
{
    run_ok("build game/deck.yaml --pedantic -o out.pdf %s", flags);
    return pdf_text("out.pdf", 0);
}

static void bundled_languages_have_every_phrase_with_its_holes(void **state)
{
    (void)state;
    g_autofree const char **ids = pnp_phrases_list_ids();
    for (gsize i = 0; i < G_N_ELEMENTS(bundled); i++) {
        g_autoptr(PnpLoader) loader = pnp_loader_new();
        g_autoptr(PnpDiags) diags = pnp_diags_new();
        g_autoptr(PnpLanguage) language =
            pnp_language_load(loader, bundled[i], project_path("templates"), diags);
        g_autoptr(GPtrArray) messages = pnp_diags_list(diags);
        assert_int_equal(messages->len, 0);

        for (const char **id = ids; *id != NULL; id++)
            if (!g_hash_table_contains(language->phrases, *id))
                fail_msg("%s.yaml lacks %s", bundled[i], *id);
    }
}

static void no_two_phrases_have_one_id(void **state)
{
    (void)state;
    for (const PnpPhraseTable *table = pnp_phrase_tables; table->phrases != NULL; table++)
        for (const PnpPhrase *phrase = table->phrases; phrase->id != NULL; phrase++)
            assert_ptr_equal(pnp_phrase_find(phrase->id), phrase);
}

static void captions_follow_the_flag_or_else_the_definition(void **state)
{
    (void)state;
    static const char *const captions[] = {"Bogen 1 von 1", "hoja 1 de 1", "feuille 1 sur 1", "лист 1 из 1"};
    scratch_write("game/deck.yaml", DECK "lang: es\n");
    assert_contains(print_deck(""), "hoja 1 de 1");
    assert_contains(print_deck("--lang en"), "sheet 1 of 1");

    for (gsize i = 0; i < G_N_ELEMENTS(bundled); i++) {
        const char *text = print_deck(format("--lang %s", bundled[i]));
        assert_contains(text, captions[i]);
        assert_lacks(text, "sheet");
        assert_lacks(text, "edge");
    }
}

/* Longer words must still fit wherever they stand. */
static void the_starters_and_the_test_sheet_print_in_every_language(void **state)
{
    (void)state;
    run_ok("new kit game");
    run_ok("new diagram game");
    for (gsize i = 0; i < G_N_ELEMENTS(bundled); i++) {
        const char *flags = format("--lang %s --paper %s", bundled[i], i % 2 ? "letter" : "a4");
        run_ok("build game/kit.yaml game/diagram.yaml --pedantic -o out %s", flags);
        run_ok("calibrate -o test.pdf %s", flags);
        assert_lacks(pdf_text("test.pdf", 0), "sheet");
    }
}

static void a_user_adds_a_language_with_one_file(void **state)
{
    (void)state;
    scratch_write("game/deck.yaml", DECK);
    Run run = run_ok("build game/deck.yaml --pedantic --lang it -o out.pdf");
    assert_contains(run.err, "pnpgen new language FOLDER --lang it");

    run_ok("new language game --lang it");
    assert_contains(print_deck("--lang it"), "sheet 1 of 1");
    g_autoptr(GString) form = g_string_new(scratch_read("game/languages/it.yaml", NULL));
    assert_int_equal(g_string_replace(form, "  # sheet {{number}} of {{count}}\n  sheet.number: \"\"",
                                      "  sheet.number: \"di {{count}} il foglio {{number}}\"", 0),
                     1);
    scratch_write("game/languages/it.yaml", form->str);

    run = run_ok("build game/deck.yaml --pedantic --lang it -o out.pdf");
    assert_contains(pdf_text("out.pdf", 1), "di 1 il foglio 1");
    assert_int_equal(count_occurrences(run.err, "phrases in English"), 1);
    assert_int_equal(run_pnpgen("new language game --lang it").status, 1);
    assert_string_equal(scratch_read("game/languages/it.yaml", NULL), form->str);
}

static void the_form_of_a_bundled_language_says_the_same(void **state)
{
    (void)state;
    scratch_write("game/deck.yaml", DECK);
    const char *before = print_deck("--lang fr --back-offset 0.5,1");
    assert_contains(before, "0,5");
    run_ok("new language game --lang fr");
    assert_int_equal(run_shell("mv game/languages/fr.yaml game/languages/xx.yaml").status, 0);
    assert_string_equal(print_deck("--lang xx --back-offset 0.5,1"), before);
}

static void the_nearest_file_has_the_first_say(void **state)
{
    (void)state;
    scratch_write("game/deck.yaml", DECK);
    run_ok("new language \"$XDG_CONFIG_HOME/pnpgen\" --lang de_AT");
    scratch_write("mine.yaml", LANGUAGE "  sheet.front: vorn\n  sheet.back: hinten\nname: Österreichisch\n");
    assert_int_equal(run_shell("cp mine.yaml \"$XDG_CONFIG_HOME/pnpgen/languages/de_AT.yaml\"").status, 0);
    scratch_write("game/languages/de-at.yaml", LANGUAGE "  sheet.front: Bildseite\n");

    const char *text = print_deck("--lang de-AT");
    assert_contains(text, "Bogen 1 von 1 · Bildseite");
    assert_contains(text, "Bogen 1 von 1 · hinten");
    assert_contains(print_deck("--lang de"), "Vorderseite");

    const char *listed = run_ok("list languages").out;
    assert_contains(listed, "Österreichisch");
    assert_contains(listed, "Русский");
    assert_contains(listed, "English");
}

static void a_region_takes_the_rest_of_a_game_from_its_language(void **state)
{
    (void)state;
    scratch_write("game/cards.csv", "name,name@de,name@de-AT\nTomato,Tomate,Paradeiser\nSalt,Salz,\n");
    scratch_write("game/deck.yaml",
                  "pnpgen: 1\nkind: deck\nsize: poker\ndata: cards.csv\n"
                  "front: [{text: '{{name}}', inset: 5}]\nback: [{text: Market, inset: 5}]\n"
                  "translations: {de: {Market: Markt}}\n");
    const char *text = print_deck("--lang de-AT");
    assert_contains(text, "Paradeiser");
    assert_contains(text, "Salz");
    assert_contains(text, "Markt\n");
    assert_contains(print_deck("--lang de-CH"), "Tomate");
}

static void slips_in_a_language_file_are_named_with_their_line(void **state)
{
    (void)state;
    static const struct {
        const char *phrases, *message;
        int status; /* under --strict */
    } slips[] = {
        {"  sheet.number: \"foglio {{numero}}\"\n",
         "it.yaml:4:17: error: the phrase 'sheet.number' has no {{numero}}", 1},
        {"  sheet.number: \"foglio {{number}}\"\n", "it.yaml:4:17: warning: this leaves {{count}} out", 1},
        {"  sheet.number: \"foglio {{number\"\n", "it.yaml:4:", 1},
        {"  sheet.front: [fronte]\n", "it.yaml:4:16: error", 1},
        {"  sheet.frnt: fronte\n", "sheet.front", 0},
        {"  front: fronte\n", "the English of 'sheet.front'", 0},
        {"  sheet: {back: retro}\n", "as in 'sheet.back: ...'", 0},
        {"  sheet.back: retro\ndecimal: comma\n", "it.yaml:5:10: error: 'comma' is not a single sign", 1},
    };
    scratch_write("game/deck.yaml", DECK);
    for (gsize i = 0; i < G_N_ELEMENTS(slips); i++) {
        scratch_write("game/languages/it.yaml", format(LANGUAGE "%s", slips[i].phrases));
        Run run = run_pnpgen("check game/deck.yaml --strict --lang it");
        assert_contains(run.err, slips[i].message);
        assert_int_equal(run.status, slips[i].status);
        assert_lacks(run.err, "pnpgen new language");
    }

    assert_contains(run_pnpgen("check game/languages/it.yaml").err, "with --lang");
}

static void a_new_language_needs_a_code_that_names_a_file(void **state)
{
    (void)state;
    assert_int_equal(run_pnpgen("new language game").status, 2);
    assert_int_equal(run_pnpgen("new language game --lang ../it").status, 2);
    assert_int_equal(run_pnpgen("new deck game --lang it").status, 2);
    assert_false(scratch_exists("game"));
}

static void a_language_that_is_not_found_says_why(void **state G_GNUC_UNUSED)
{
    scratch_write("game/deck.yaml", DECK);
    assert_contains(run_ok("check game/deck.yaml --lang German").err, "its code: --lang de\n");
    assert_contains(run_ok("check game/deck.yaml --lang de_AT.UTF-8").err, "its code: --lang de-AT\n");

    scratch_write("game/languages/it.yml", LANGUAGE);
    assert_contains(run_ok("check game/deck.yaml --lang it").err, "it.yml' is not read");
    scratch_write("game/languages/it.yaml", LANGUAGE "sheet.front: fronte\n");
    assert_lacks(run_pnpgen("check game/deck.yaml --lang it").err, "no language file");

    run_ok("new language game/languages/ --lang pt");
    assert_true(scratch_exists("game/languages/pt.yaml"));
}

static void another_region_of_a_games_own_language_lacks_nothing(void **state G_GNUC_UNUSED)
{
    run_ok("new kit kit");
    assert_string_equal(run_ok("check kit/kit.yaml --lang en-GB").err, "");

    scratch_write(
        "game/deck.yaml",
        "pnpgen: 1\nkind: deck\ncards: [{n: Gray, n@en-GB: Grey}, {n: Red}]\n"
        "front: [{text: '{{n}}', inset: 5}]\nback: [{text: Color, inset: 5}, {text: Back, inset: 20}]\n"
        "translations: {en-GB: {Color: Colour}}\n");
    const char *text = print_deck("--lang en-GB");
    assert_contains(text, "Grey");
    assert_contains(text, "Colour");
    assert_contains(run_ok("check game/deck.yaml --lang en-Shaw").err, "has no translation");
}

#define GERMAN "Die Versicherungsprämie der Zuckerbäckermeister verdoppelt Schifffahrtsgebühren."

static void write_german_kit(const char *lang_of_parts)
{
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nlang: de\nparts: [cards.yaml, book.yaml]\n");
    scratch_write("cards.yaml",
                  format("pnpgen: 1\nkind: deck\n%scards: [{n: '" GERMAN "', n@en: Premium}]\n"
                         "front: [{text: '{{n}}', box: [5, 5, 17, 75], size: 9, hyphenate: yes}]\n",
                         lang_of_parts));
    scratch_write(
        "book.yaml",
        format("pnpgen: 1\nkind: rulebook\n%ssource: rules.md\nsize: [46, 150]\nmargin: 8\nhyphenate: yes\n",
               lang_of_parts));
    scratch_write("rules.md", GERMAN "\n");
    scratch_write("rules.en.md", "Double\n");
}

static void a_kits_parts_are_written_in_its_language(void **state G_GNUC_UNUSED)
{
    write_german_kit("lang: de\n");
    run_ok("build kit.yaml -o stated");

    write_german_kit("");
    static const char *const flags[] = {"", "--lang de"};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        assert_lacks(run_ok("build kit.yaml -o out %s", flags[i]).err, "note");
        assert_string_equal(pdf_text("out/cards.pdf", 0), pdf_text("stated/cards.pdf", 0));
        assert_string_equal(pdf_text("out/book.pdf", 0), pdf_text("stated/book.pdf", 0));
    }

    run_ok("build kit.yaml -o out --lang en");
    assert_contains(pdf_text("out/cards.pdf", 0), "Premium");
    assert_contains(pdf_text("out/book.pdf", 0), "Double");
}

static void a_record_follows_the_phrases_that_a_piece_prints(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.md", "## A\n\n[B](#a)\n");
    scratch_write("nim.yaml", "pnpgen: 1\nkind: diagram\nstones: nim\nstart: [2, 1]\nmoves: best\n");
    static const char *const cases[][2] = {{"rules.md", "rulebook.page: 'pag. {{page}}'"},
                                           {"nim.yaml", "diagram.start: Inizio"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("languages/it.yaml", LANGUAGE "  sheet.front: fronte\n");
        run_ok("build %s --lang it -o out.pdf --record %zu.json", cases[i][0], i);
        const char *check = format("check %s --lang it --since %zu.json --json", cases[i][0], i);

        scratch_write("languages/it.yaml", LANGUAGE "  sheet.front: davanti\n");
        assert_contains(run_ok("%s", check).out, "\"pages\": 0");
        scratch_write("languages/it.yaml", format(LANGUAGE "  %s\n", cases[i][1]));
        assert_contains(run_ok("%s", check).out, "\"pages\": 1");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(bundled_languages_have_every_phrase_with_its_holes),
        scratch_test(no_two_phrases_have_one_id),
        scratch_test(captions_follow_the_flag_or_else_the_definition),
        scratch_test(the_starters_and_the_test_sheet_print_in_every_language),
        scratch_test(a_user_adds_a_language_with_one_file),
        scratch_test(the_form_of_a_bundled_language_says_the_same),
        scratch_test(the_nearest_file_has_the_first_say),
        scratch_test(a_region_takes_the_rest_of_a_game_from_its_language),
        scratch_test(slips_in_a_language_file_are_named_with_their_line),
        scratch_test(a_new_language_needs_a_code_that_names_a_file),
        scratch_test(a_language_that_is_not_found_says_why),
        scratch_test(another_region_of_a_games_own_language_lacks_nothing),
        scratch_test(a_kits_parts_are_written_in_its_language),
        scratch_test(a_record_follows_the_phrases_that_a_piece_prints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
