/* Picks a phrase's translation, and fills its holes. */
#include "language/wording.h"

#include "base/words.h"
#include "language/phrases/phrases.h"

#include <string.h>

#define MOST_HOLES 12

static char *advise_on_file(const PnpLanguage *language)
{
    g_autofree char *meant = pnp_language_suggest_code(language->code);
    if (meant != NULL)
        return g_strdup_printf("a language goes by its code: --lang %s", meant);
    if (!pnp_language_code_is_valid(language->code))
        return g_strdup("a language goes by its code, such as it or pt-BR");
    if (language->misnamed != NULL)
        return g_strdup_printf("'%s' is not read: it has to be " PNP_LANGUAGES_FOLDER "/%s.yaml",
                               language->misnamed, language->code);
    return g_strdup_printf("`pnpgen new language FOLDER --lang %s` writes a file to fill in", language->code);
}

/* One note for a whole language, however many of its phrases are said. */
static void note_gap(const PnpWording *wording)
{
    const PnpLanguage *language = wording->language;
    PnpPlace place = {.diags = wording->diags, .span = language->file};
    if (pnp_language_is(language->code, "en") || language->has_errors ||
        (language->file.source == NULL && !wording->asked))
        return;

    if (language->file.source == NULL) {
        g_autofree char *hint = advise_on_file(language);
        pnp_note(place, "missing-translation", hint,
                 "no language file has pnpgen's own words in '%s', so they stay English", language->code);
        return;
    }

    g_autofree const char **ids = pnp_phrases_list_ids();
    const char *first = NULL;
    int missing = 0;
    for (const char **id = ids; *id != NULL; id++)
        if (!g_hash_table_contains(language->phrases, *id) && missing++ == 0)
            first = *id;

    g_autofree char *hint = g_strdup_printf("its English is \"%s\"", pnp_phrase_find(first)->english);
    pnp_note(place, "missing-translation", hint, "this language leaves %d phrase%s in English, from '%s' on",
             missing, pnp_plural(missing), first);
}

/* Returns: (nullable): NULL where it stays English. */
static const PnpNode *find_translation(const PnpWording *wording, const PnpPhrase *phrase)
{
    if (wording == NULL)
        return NULL;

    const PnpNode *text = NULL;
    if (wording->translations != NULL)
        text = g_hash_table_lookup(wording->translations, phrase->english);
    if (text != NULL || wording->language == NULL)
        return text;

    text = g_hash_table_lookup(wording->language->phrases, phrase->id);
    if (text == NULL)
        note_gap(wording);
    return text;
}

void pnp_say_words_append(GString *string, const PnpWording *wording, const char *const *words)
{
    const PnpPhrase *phrase = pnp_phrase_find(words[0]);
    g_assert(phrase != NULL);

    const char *names[MOST_HOLES], *values[MOST_HOLES];
    int count = 0;
    for (const char *const *pair = words + 1; pair[0] != NULL; pair += 2, count++) {
        g_assert(count < MOST_HOLES);
        names[count] = pair[0];
        values[count] = pair[1];
    }

    g_auto(PnpArena) arena = {0};
    PnpPairs pairs = pnp_pairs(NULL, count, names, values);
    PnpReader reader = {
        .diags = wording != NULL ? wording->diags : NULL, .arena = &arena, .scope = &pairs.scope};
    const PnpNode *translation = find_translation(wording, phrase);
    const char *text = translation != NULL ? pnp_read_text(&reader, translation) : NULL;
    if (text == NULL)
        text = pnp_read_text(&reader, pnp_node_new_scalar(&arena, (PnpSpan){0}, phrase->english));

    g_assert(text != NULL);
    g_string_append(string, text);
}

char *pnp_say_words(const PnpWording *wording, const char *const *words)
{
    GString *string = g_string_new(NULL);
    pnp_say_words_append(string, wording, words);
    return g_string_free(string, FALSE);
}

PnpNumberText pnp_say_number(const PnpWording *wording, double number, int decimals)
{
    PnpNumberText plain = pnp_number_text(number, decimals), said = plain;
    const char *point = strchr(plain.text, '.');
    if (point != NULL && wording != NULL && wording->language != NULL &&
        pnp_has_text(wording->language->decimal))
        g_snprintf(said.text, sizeof said.text, "%.*s%s%s", (int)(point - plain.text), plain.text,
                   wording->language->decimal, point + 1);
    return said;
}

const char *pnp_wording_get_code(const PnpWording *wording)
{
    return wording != NULL && wording->language != NULL ? wording->language->code : NULL;
}

void pnp_wording_describe(const PnpWording *wording, const char *prefix, PnpDescription *description)
{
    if (wording == NULL || wording->language == NULL)
        return;

    g_autofree const char **ids = pnp_names_sorted(wording->language->phrases);
    for (const char **id = ids; *id != NULL; id++) {
        if (!g_str_has_prefix(*id, prefix))
            continue;

        const PnpNode *text = g_hash_table_lookup(wording->language->phrases, *id);
        pnp_describe_word(description, *id);
        pnp_describe_word(description, text->text);
    }
}
