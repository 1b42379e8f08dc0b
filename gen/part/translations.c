/* Chooses a definition's language, indexes its translations into that, and finds the texts that lack one. */
#include "part/translations.h"

#include "base/words.h"
#include "formula/template.h"

/* Adds those of the language @code that it does not have yet. @languages may be NULL. */
static void add_translations(PnpDefinition *definition, const PnpNode *languages, const char *code)
{
    for (int i = 0; languages != NULL && i < languages->count; i++) {
        const PnpNode *texts = languages->items[i];
        if (texts->kind != PNP_MAP || g_ascii_strcasecmp(languages->keys[i]->text, code) != 0)
            continue;

        if (definition->reader.translations == NULL)
            definition->reader.translations = g_hash_table_new(g_str_hash, g_str_equal);
        GHashTable *index = definition->reader.translations;
        for (int j = 0; j < texts->count; j++)
            if (!g_hash_table_contains(index, texts->keys[j]->text))
                g_hash_table_insert(index, (gpointer)texts->keys[j]->text, (gpointer)texts->items[j]);
    }
}

/* A script, as in "sr-Latn", has four letters, which no region has. */
static gboolean differ_only_in_region(const char *one, const char *other)
{
    g_autoptr(GRegex) region =
        g_regex_new("[-_]([a-z]{2}|[0-9]{3})$", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autofree char *first = g_regex_replace_literal(region, one, -1, 0, "", 0, NULL);
    g_autofree char *second = g_regex_replace_literal(region, other, -1, 0, "", 0, NULL);
    return g_ascii_strcasecmp(first, second) == 0;
}

/* @own and @translations may be NULL. */
static void note_languages(PnpContext *context, const char *own, const PnpNode *translations)
{
    if (own != NULL)
        g_hash_table_add(context->languages, g_strdup(own));
    for (int i = 0; translations != NULL && i < translations->count; i++)
        g_hash_table_add(context->languages, g_strdup(translations->keys[i]->text));
}

void pnp_definition_choose_language(PnpDefinition *definition)
{
    const char *own = pnp_node_get_text(definition->root, "lang");
    const char *wanted = definition->context->options->language;
    definition->language = wanted != NULL ? wanted : own;
    if (own != NULL)
        definition->load.written_in = own;

    /* A part without a `lang` is in its kit's, but may still hold a translation into that. */
    const char *written_in = definition->load.written_in != NULL ? definition->load.written_in : "en";
    definition->needs_translation = wanted != NULL && !differ_only_in_region(wanted, written_in);
    definition->translated = definition->needs_translation ||
                             (wanted != NULL && g_ascii_strcasecmp(wanted, own != NULL ? own : "en") != 0);
    definition->reader.translated = definition->translated;

    const PnpNode *languages = pnp_node_get_map(definition->root, "translations");
    for (int i = 0; languages != NULL && i < languages->count; i++)
        pnp_read_expect(&definition->reader, languages->items[i], PNP_MAP);
    note_languages(definition->context, own, languages);
    if (!definition->translated)
        return;

    add_translations(definition, languages, wanted);
    g_autofree char *general = pnp_language_without_region(wanted);
    if (general == NULL)
        return;
    definition->general_language = pnp_arena_strdup(&definition->arena, general);
    add_translations(definition, languages, general);
}

void pnp_definition_choose_wording(PnpDefinition *definition, const char *path)
{
    PnpLoad *load = &definition->load;
    if (definition->language != NULL)
        load->language = definition->language;
    if (load->game == NULL) {
        g_autofree char *folder = g_path_get_dirname(path);
        load->game = pnp_arena_strdup(&definition->arena, folder);
    }

    definition->wording = pnp_load_get_wording(load);
    if (definition->reader.translations != NULL) {
        PnpWording *own = pnp_arena_copy(&definition->arena, definition->wording, sizeof *own);
        own->translations = definition->reader.translations;
        definition->wording = own;
    }
}

/* Two cased letters in a row, outside icons: figures, initials and hanzi need no translation. */
static gboolean has_words(const char *text)
{
    return g_regex_match_simple(":[\\w-]+:(*SKIP)(*FAIL)|[\\p{Lu}\\p{Ll}]{2}", text, 0, 0);
}

static gboolean needs_translation(const PnpNode *text)
{
    if (text->template == NULL)
        return text->text != NULL && has_words(text->text);

    g_autoptr(GPtrArray) printed = g_ptr_array_new();
    pnp_template_list_printed(text->template, printed);
    for (guint i = 0; i < printed->len; i++)
        if (has_words(printed->pdata[i]))
            return TRUE;
    return FALSE;
}

void pnp_definition_check_translation(const PnpDefinition *definition, const PnpNode *text)
{
    GHashTable *translations = definition->reader.translations;
    if (!definition->needs_translation || !needs_translation(text) ||
        (translations != NULL && g_hash_table_contains(translations, text->text)))
        return;

    g_autofree char *hint = g_strdup_printf("add it under 'translations: {%s: ...}'", definition->language);
    /* A part that was never translated is only noted; a gap in a translation would spoil it. */
    pnp_report(translations != NULL ? PNP_WARNING : PNP_NOTE, pnp_reader_place(&definition->reader, text),
               "missing-translation", hint, "'%s' has no translation into '%s'", text->text,
               definition->language);
}
