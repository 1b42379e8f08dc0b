/* `hyphenate: yes`: where words break on paper, and that nothing else about them changes. */
#include "support/decks.h"

#include <string.h>

#define NARROW "box: [5, 5, 3, 70], check: no"

static const char *print_text(const char *language, const char *text, const char *keys)
{
    Run run =
        deck_build(format("lang: %s\nfront:\n  - {text: \"%s\", hyphenate: yes, %s}\n", language, text, keys),
                   "--strict");
    assert_int_equal(run.status, 0);
    return g_strdelimit(g_strstrip((char *)format("%s", pdf_text("out.pdf", 1))), "\n", '|');
}

/* In a box too narrow for any syllable, a word breaks wherever it may. */
static void each_bundled_language_has_its_own_syllables(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"en", "hyphenation a", "hy-|phen-|ation|a"},
        {"en", "associate a", "as-|so-|ciate|a"}, /* an exception */
        {"de", "Silbentrennung a", "Sil-|ben-|tren-|nung|a"},
        {"de-AT", "ZUCKERBÄCKER a", "ZU-|CKER-|BÄ-|CKER|a"},
        {"ru", "перекладывание а", "пе-|ре-|кла-|ды-|ва-|ние|а"},
        {"fr", "l’adversaire a", "l’ad-|ver-|saire|a"},
        {"es", "caballería a", "ca-|ba-|lle-|ría|a"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(print_text(cases[i][0], cases[i][1], NARROW), cases[i][2]);
}

static void emphasis_does_not_move_a_break(void **state)
{
    (void)state;
    assert_contains(print_text("de", "**Silb**entren*nung* a", NARROW ", markup: markdown"),
                    "Sil-|ben-|tren-|nung|a");
}

static void addresses_and_words_with_soft_hyphens_keep_to_themselves(void **state)
{
    (void)state;
    assert_contains(print_text("en", "information@example.org a", NARROW), "information@example.org|a");
    assert_contains(print_text("en", "information.example a", NARROW), "information.example|a");
    assert_contains(print_text("en", "hyphen\\u00adation a", NARROW), "hyphen-|ation|a");
}

static void a_last_line_holds_more_than_a_scrap(void **state)
{
    (void)state;
    assert_contains(print_text("de", "Banane a", NARROW), "Ba-|na-|ne|a");
    assert_contains(print_text("de", "Banane.", NARROW), "Ba-|nane.");
}

static void a_long_word_fits_once_it_may_break(void **state)
{
    (void)state;
    const char *deck =
        "lang: de\nfront:\n  - text: Donaudampfschifffahrtsgesellschaft\n    box: [5, 5, 30, 40]\n";
    assert_contains(deck_build(deck, "").err, "overflows its box");

    assert_int_equal(deck_build(format("%s    hyphenate: yes\n", deck), "--pedantic").status, 0);
    PnpRect ink = picture_ink(card_render(1), (PnpRect){0, 0, 60, 80});
    assert_true(ink.x >= 4.9 && ink.x + ink.width <= 35.1 && ink.width > 20);
}

static void unbroken_words_keep_their_kerning_and_ligatures(void **state)
{
    (void)state;
    const char *text = "AVATAR, Toyota, official difficulty";
    for (int spacing = 0; spacing <= 1; spacing++) {
        const char *keys =
            format("font: serif, size: 6, letter-spacing: %d, box: [2, 5, 58, 20], check: no", spacing);
        deck_build(format("front:\n  - {text: \"%s\", %s}\n", text, keys), "");
        Picture whole = card_render(1);
        print_text("en", text, keys);
        assert_true(picture_ink(whole, (PnpRect){0, 0, 60, 80}).width > 30);
        assert_near(picture_difference(whole, card_render(1)), 0, 0.005);
    }
}

static char *letters_of(const char *text)
{
    GString *letters = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
        if (g_unichar_isalpha(g_utf8_get_char(at)))
            g_string_append_unichar(letters, g_utf8_get_char(at));
    return scratch_keep(g_string_free(letters, FALSE), g_free);
}

static void no_letter_is_lost_or_leaves_the_box_at_any_width(void **state)
{
    (void)state;
    static const char *const words[] = {
        "Spielerinnen",     "Schifffahrt",   "Auflage",      "und", "Straßenräuber,",
        "»Würfelergebnis«", "Karten-Stapel", "gleichzeitig", "ab",  "Siegpunkte."};
    GRand *random = scratch_keep(g_rand_new_with_seed(14), (GDestroyNotify)g_rand_free);
    int hyphens = 0;
    for (int round = 0; round < 12; round++) {
        const char *text = "Anfang";
        for (int i = 0; i < 9; i++)
            text = format("%s %s", text, words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
        int width = g_rand_int_range(random, 18, 50);

        const char *printed = print_text(
            "de", text, format("box: [5, 5, %d, 70], align: %s", width, round % 2 ? "justify" : "left"));
        assert_contains(letters_of(printed), letters_of(text));
        PnpRect ink = picture_ink(card_render(1), (PnpRect){0, 0, 60, 80});
        assert_true(ink.x + ink.width <= 5 + width + 0.2);
        hyphens += count_occurrences(printed, "-|");
    }
    assert_true(hyphens >= 12);
}

static Run build_with_system_patterns(const char *language, const char *text)
{
    deck_write(format(
        "size: poker\ncards: [{name: A}]\nlang: %s\nfront:\n  - {text: %s a, hyphenate: yes, " NARROW "}\n",
        language, text));
    return run_shell("XDG_DATA_HOME=\"$PWD/home\" XDG_DATA_DIRS=\"$PWD/system\" \"$PNPGEN\" build deck.yaml "
                     "--strict -o out.pdf");
}

static void other_languages_take_the_systems_patterns(void **state)
{
    (void)state;
    scratch_write("system/hyphen/hyph_sv_SE.dic", "ISO8859-1\n\xe4"
                                                  "1\n");
    assert_int_equal(build_with_system_patterns("sv", "TRÄKLOSSÄRENA").status, 0);
    assert_contains(pdf_text("out.pdf", 1), "TRÄ-\nKLOSSÄ-\nRENA");

    scratch_write("home/hyphen/hyph_sv.dic", "UTF-8\ns1s\n");
    assert_int_equal(build_with_system_patterns("sv-FI", "TRÄKLOSSÄRENA").status, 0);
    assert_contains(pdf_text("out.pdf", 1), "TRÄKLOS-\nSÄRENA");
}

static void a_break_that_would_respell_is_left_out(void **state)
{
    (void)state;
    scratch_write("system/hyphen/hyph_hu.dic", "UTF-8\ns1sz/sz=sz,1,3\ny1n\n");
    assert_int_equal(build_with_system_patterns("hu", "asszonynak").status, 0);
    assert_contains(pdf_text("out.pdf", 1), "asszony-\nnak");
}

static void missing_and_damaged_patterns_are_named(void **state)
{
    (void)state;
    Run run = build_with_system_patterns("fi", "korttipakka");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "no hyphenation patterns for 'fi'");
    assert_contains(run.err, "hyph_fi.dic");

    scratch_write("system/hyphen/hyph_fi_FI.dic", "<html>Not found</html>\n");
    run = build_with_system_patterns("fi", "korttipakka");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "hyph_fi_FI.dic is no file of hyphenation patterns");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_bundled_language_has_its_own_syllables),
        scratch_test(emphasis_does_not_move_a_break),
        scratch_test(addresses_and_words_with_soft_hyphens_keep_to_themselves),
        scratch_test(a_last_line_holds_more_than_a_scrap),
        scratch_test(a_long_word_fits_once_it_may_break),
        scratch_test(unbroken_words_keep_their_kerning_and_ligatures),
        scratch_test(no_letter_is_lost_or_leaves_the_box_at_any_width),
        scratch_test(other_languages_take_the_systems_patterns),
        scratch_test(a_break_that_would_respell_is_left_out),
        scratch_test(missing_and_damaged_patterns_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
