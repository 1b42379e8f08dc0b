/* Reads language files, and checks each translation against its phrase. */
#include "language/language.h"

#include "base/environment.h"
#include "base/words.h"
#include "data/yaml/yaml.h"
#include "language/phrases/phrases.h"
#include "platform/files.h"

#include <string.h>

#define LONGEST_CODE 35
#define ENDING ".yaml"

typedef struct {
    const char *format, *name, *decimal;
    int kind;
    const PnpNode *phrases;
} Keys;

static const char *const kinds[] = {"language", NULL};
static const PnpKey keys[] = {
    PNP_KEY(Keys, format, "pnpgen", PNP_KEY_TEXT, "The version of the format: 1", .required = TRUE),
    PNP_KEY(Keys, kind, "kind", PNP_KEY_CHOICE, "What the file is", .choices = kinds, .required = TRUE),
    PNP_KEY(Keys, name, "name", PNP_KEY_TEXT, "What the language calls itself, for `pnpgen list languages`"),
    PNP_KEY(Keys, decimal, "decimal", PNP_KEY_TEXT,
            "The sign before the decimals of a number. Default: a point"),
    PNP_KEY(Keys, phrases, "phrases", PNP_KEY_MAP,
            "From the id of each of pnpgen's phrases to its translation"),
};

const PnpKeyTable pnp_language_keys = PNP_KEY_TABLE("a language", keys, NULL);

gboolean pnp_language_code_is_valid(const char *code)
{
    gsize length = strspn(code, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_");
    return g_ascii_isalpha(code[0]) && code[length] == '\0' && length <= LONGEST_CODE;
}

char *pnp_language_suggest_code(const char *typed)
{
    static const char *const names[][3] = {
        {"en", "english", "english"},  {"de", "german", "deutsch"},  {"es", "spanish", "español"},
        {"fr", "french", "français"},  {"ru", "russian", "русский"}, {"it", "italian", "italiano"},
        {"nl", "dutch", "nederlands"}, {"pl", "polish", "polski"},   {"pt", "portuguese", "português"}};
    g_autofree char *valid = g_utf8_make_valid(typed, -1), *lower = g_utf8_strdown(valid, -1);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(lower, names[i][1]) || g_str_equal(lower, names[i][2]))
            return g_strdup(names[i][0]);

    g_autofree char *code = g_strdelimit(g_strndup(typed, strcspn(typed, ".@")), "_", '-');
    return !pnp_language_code_is_valid(typed) && pnp_language_code_is_valid(code) ? g_steal_pointer(&code)
                                                                                  : NULL;
}

static gboolean is_whole_formula(gpointer name, gpointer value G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    return *(const char *)name == '=';
}

/* Returns: (transfer container): the set of the names in @text's holes. */
static GHashTable *list_holes(const PnpNode *text)
{
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    if (text->template != NULL)
        pnp_expression_list_names(text->template, names);
    g_hash_table_foreach_remove(names, is_whole_formula, NULL);
    return names;
}

static gboolean check_holes(const PnpReader *reader, const PnpPhrase *phrase, const PnpNode *translation)
{
    g_autoptr(GHashTable) offered =
        list_holes(pnp_node_new_scalar(reader->arena, (PnpSpan){0}, phrase->english));
    g_autoptr(GHashTable) used = list_holes(translation);
    g_autofree const char **offered_names = pnp_names_sorted(offered);
    g_autofree const char **used_names = pnp_names_sorted(used);
    g_autofree char *hint = g_strdup_printf("the English is \"%s\"", phrase->english);
    PnpPlace place = pnp_reader_place(reader, translation);

    for (const char **name = used_names; *name != NULL; name++) {
        if (!g_hash_table_contains(offered, *name)) {
            pnp_error(place, "unknown-column", hint, "the phrase '%s' has no {{%s}}", phrase->id, *name);
            return FALSE;
        }
    }

    PnpPairs pairs = pnp_pairs(NULL, (int)g_hash_table_size(offered), offered_names, offered_names);
    PnpReader filling = *reader;
    filling.scope = &pairs.scope;
    if (!pnp_check_placeholders(&filling, translation))
        return FALSE;

    for (const char **name = offered_names; *name != NULL; name++)
        if (!g_hash_table_contains(used, *name))
            pnp_warning(place, "missing-translation", hint, "this leaves {{%s}} out of the phrase '%s'",
                        *name, phrase->id);
    return TRUE;
}

/* For the slips of giving the English as the key, and of nesting the two halves of an id. */
static char *advise_on_id(const char *typed, const PnpNode *text)
{
    g_autofree const char **ids = pnp_phrases_list_ids();
    if (text->kind == PNP_MAP && text->count > 0)
        return g_strdup_printf("write each id whole, as in '%s.%s: ...'", typed, text->keys[0]->text);

    for (const char **id = ids; *id != NULL; id++)
        if (g_str_equal(pnp_phrase_find(*id)->english, typed))
            return g_strdup_printf("that is the English of '%s'; write that id instead", *id);
    return pnp_suggest(typed, ids);
}

static void add_phrase(PnpLanguage *language, const PnpReader *reader, const PnpNode *id, const PnpNode *text)
{
    const PnpPhrase *phrase = pnp_phrase_find(id->text);
    if (phrase == NULL) {
        g_autofree char *hint = advise_on_id(id->text, text);
        pnp_flaw(pnp_reader_place(reader, id), "unknown-phrase", hint, "this release has no phrase '%s'",
                 id->text);
        return;
    }

    if (pnp_read_expect(reader, text, PNP_SCALAR) && pnp_has_text(text->text) &&
        check_holes(reader, phrase, text) && !g_hash_table_contains(language->phrases, phrase->id))
        g_hash_table_insert(language->phrases, (gpointer)phrase->id, (gpointer)text);
}

static void add_file(PnpLanguage *language, PnpLoader *loader, const char *path, PnpDiags *diags)
{
    pnp_loader_track(loader, path); /* so that `watch` sees it appear */
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return;

    const PnpNode *root = pnp_yaml_load(loader, path, (PnpPlace){.diags = diags});
    PnpReader reader = {.diags = diags, .arena = &language->arena};
    Keys given = {0};
    if (root == NULL || !pnp_yaml_check_format(root, diags) ||
        !pnp_keys_read(&reader, root, &pnp_language_keys, &given))
        return;

    if (pnp_has_text(given.decimal) && g_utf8_strlen(given.decimal, -1) > 1)
        pnp_error(pnp_reader_place(&reader, pnp_node_get(root, "decimal")), "bad-value",
                  "write \",\" or \".\"", "'%s' is not a single sign", given.decimal);

    if (language->file.source == NULL)
        language->file.source = root->span.source;
    if (!pnp_has_text(language->name))
        language->name = given.name;
    if (!pnp_has_text(language->decimal))
        language->decimal = given.decimal;
    for (int i = 0; given.phrases != NULL && i < given.phrases->count; i++)
        add_phrase(language, &reader, given.phrases->keys[i], given.phrases->items[i]);
}

/* Returns: (transfer full): the folders to look in, NULL-terminated. */
static char **list_folders(const char *game)
{
    GPtrArray *folders = g_ptr_array_new();
    if (game != NULL)
        g_ptr_array_add(folders, g_build_filename(game, PNP_LANGUAGES_FOLDER, NULL));
    g_ptr_array_add(folders, pnp_config_path(PNP_LANGUAGES_FOLDER));
    g_ptr_array_add(folders, pnp_bundled_path("templates/" PNP_LANGUAGES_FOLDER));
    g_ptr_array_add(folders, NULL);
    return (char **)g_ptr_array_free(folders, FALSE);
}

/* In any letter case, and with "_" for "-". Returns: (transfer full): where it is, or else would be. */
static char *find_file(const char *folder, const char *code)
{
    g_autofree char *wanted = g_strdelimit(g_strconcat(code, ENDING, NULL), "_", '-');
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = g_strdelimit(g_strdup(names->pdata[i]), "_", '-');
        if (g_ascii_strcasecmp(name, wanted) == 0)
            return g_build_filename(folder, names->pdata[i], NULL);
    }
    return g_build_filename(folder, wanted, NULL);
}

/* The file with another ending, or one folder too deep. Returns: (transfer full) (nullable). */
static char *find_misnamed(const char *folder, const char *code)
{
    static const char *const slips[][2] = {
        {"/", ".yml"}, {"/", ".yaml.txt"}, {"/" PNP_LANGUAGES_FOLDER "/", ENDING}};
    for (gsize i = 0; i < G_N_ELEMENTS(slips); i++) {
        g_autofree char *path = g_strconcat(folder, slips[i][0], code, slips[i][1], NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static void add_files(PnpLanguage *language, PnpLoader *loader, char *const *folders, const char *code,
                      PnpDiags *diags)
{
    for (char *const *folder = folders; *folder != NULL; folder++) {
        g_autofree char *path = find_file(*folder, code);
        add_file(language, loader, path, diags);
        if (language->misnamed == NULL)
            language->misnamed = find_misnamed(*folder, code);
    }
}

static int count_errors(PnpDiags *diags)
{
    return diags != NULL ? pnp_diags_count(diags, PNP_ERROR) : 0;
}

PnpLanguage *pnp_language_load(PnpLoader *loader, const char *code, const char *game, PnpDiags *diags)
{
    PnpLanguage *language = g_new0(PnpLanguage, 1);
    language->code = code;
    language->phrases = g_hash_table_new(g_str_hash, g_str_equal);
    if (!pnp_language_code_is_valid(code))
        return language;

    g_auto(GStrv) folders = list_folders(game);
    int errors = count_errors(diags);
    add_files(language, loader, folders, code, diags);
    g_autofree char *general = pnp_language_without_region(code);
    if (general != NULL)
        add_files(language, loader, folders, general, diags);

    language->has_errors = count_errors(diags) > errors;
    return language;
}

void pnp_language_free(PnpLanguage *language)
{
    if (language == NULL)
        return;
    g_hash_table_unref(language->phrases);
    g_free(language->misnamed);
    pnp_arena_clear(&language->arena);
    g_free(language);
}

char **pnp_language_list_codes(void)
{
    g_autoptr(GHashTable) codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(codes, g_strdup("en"));

    g_auto(GStrv) folders = list_folders(NULL);
    for (char **folder = folders; *folder != NULL; folder++) {
        g_autoptr(GPtrArray) stems = pnp_folder_list_stems(*folder, ENDING);
        for (guint i = 0; i < stems->len; i++)
            g_hash_table_add(codes, g_strdup(stems->pdata[i]));
    }

    g_autofree const char **sorted = pnp_names_sorted(codes);
    return g_strdupv((char **)sorted);
}
