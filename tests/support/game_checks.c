/* What holds for any bundled game that has a translation. */
#include "support/game_checks.h"

#include "support/patterns.h"

#define ABOVE_FOOT 30 /* mm */

Run build_quietly(const char *arguments)
{
    scratch_write("fonts.conf", "<fontconfig></fontconfig>\n");
    Run run = run_shell("FONTCONFIG_FILE=$PWD/fonts.conf $PNPGEN build %s --pedantic", arguments);
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return run;
}

void check_game_books(const char *game, const char *language, int pages)
{
    const char *ways[] = {"", "--paper letter --ink low", format("--lang %s --ink low", language),
                          format("--lang %s --paper letter", language)};

    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        build_quietly(format("%s %s -o out", game, ways[i]));
        assert_int_equal(pdf_page_count("out/reference.pdf"), 1);
        assert_int_equal(pdf_page_count("out/rules.pdf"), pages);

        PnpSize page = pdf_page_size("out/rules.pdf", pages);
        PnpRect ink = picture_ink(pdf_render("out/rules.pdf", pages, 30),
                                  (PnpRect){0, 0, page.width, page.height - ABOVE_FOOT});
        assert_true(ink.height > page.height / 3);
    }
}

static GHashTable *read_words(const char *game, const char *language)
{
    build_quietly(format("%s --lang %s -o kit.pdf", game, language));
    g_autofree char *lower = g_utf8_strdown(pdf_text("kit.pdf", 0), -1);
    const char *commands_and_breaks =
        "pnpgen(\\s(export|calibrate))?|--[a-z]+(\\s[a-z-]+)?|[-\u00ad\u2010]\\n";
    const char *text = replace(lower, commands_and_breaks, "");

    GHashTable *words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const char *const *word = split(text, "\\P{L}+"); *word != NULL; word++)
        if (g_regex_match_simple("^[a-z]{2,}$", *word, 0, 0))
            g_hash_table_add(words, g_strdup(*word));
    return scratch_keep(words, (GDestroyNotify)g_hash_table_unref);
}

const char *find_english_words(const char *game, const char *language, const char *allowed)
{
    GHashTable *translated = read_words(game, language);
    g_auto(GStrv) exempt = g_strsplit(allowed, " ", 0);
    for (char **word = exempt; *word != NULL; word++)
        g_hash_table_remove(translated, *word);

    g_autoptr(GList) english = g_hash_table_get_keys(read_words(game, "en"));
    english = g_list_sort(english, (GCompareFunc)g_strcmp0);

    const char *shared = "";
    for (const GList *word = english; word != NULL; word = word->next)
        if (g_hash_table_contains(translated, word->data))
            shared = format("%s%s ", shared, (const char *)word->data);
    return shared;
}
