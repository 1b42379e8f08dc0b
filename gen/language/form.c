/* Writes all phrases out as a language file. */
#include "language/form.h"

#include "data/yaml/quote.h"
#include "language/phrases/phrases.h"

static void add_value(GString *form, const char *indent, const char *key, const char *text)
{
    g_autofree char *quoted = text != NULL ? pnp_yaml_quote(text) : g_strdup("\"\"");
    g_string_append_printf(form, "%s%s: %s\n", indent, key, quoted);
}

static void add_phrase(GString *form, const PnpLanguage *language, const PnpPhrase *phrase)
{
    g_autofree char *english = g_strdelimit(g_strdup(phrase->english), "\n", ' ');
    const PnpNode *translation = g_hash_table_lookup(language->phrases, phrase->id);
    g_string_append_printf(form, "  # %s\n", g_strstrip(english));
    add_value(form, "  ", phrase->id, translation != NULL ? translation->text : NULL);
}

char *pnp_language_write_form(const PnpLanguage *language)
{
    GString *form = g_string_new(NULL);
    g_string_append_printf(form,
                           "# pnpgen's own words for --lang %s. Each phrase stands under its English.\n"
                           "# Keep every {{name}} as it is, and the quotes. A blank phrase stays as it was.\n"
                           "pnpgen: 1\nkind: language\n",
                           language->code);
    add_value(form, "", "name", language->name);
    add_value(form, "", "decimal", language->decimal != NULL ? language->decimal : ".");
    g_string_append(form, "phrases:\n");

    for (const PnpPhraseTable *table = pnp_phrase_tables; table->phrases != NULL; table++) {
        g_string_append_printf(form, "\n  # == %s ==\n", table->title);
        for (const PnpPhrase *phrase = table->phrases; phrase->id != NULL; phrase++)
            add_phrase(form, language, phrase);
    }
    return g_string_free(form, FALSE);
}
