/* Finds and loads a file of hyphenation patterns, and asks it about words. */
#include "text/patterns.h"

#include "base/environment.h"
#include "base/words.h"
#include "language/language.h"
#include "platform/files.h"
#include "platform/threads.h"

#include <hyphen.h>
#include <string.h>

#define FOLDER "hyphen" /* in each of the system's folders of data */
#define PREFIX "hyph_"
#define ENDING ".dic"
#define FEWEST_LETTERS 2 /* on each side of a hyphen; the file may ask for more */
#define SPARE_BYTES 5    /* that libhyphen writes beyond a word */

struct PnpPatterns {
    PnpPatterns *next;
    char *language, *path;  /* the path is NULL where no file was found */
    HyphenDict *dictionary; /* NULL where it is not usable */
};

static PnpLock lock = PNP_LOCK_INIT;
static PnpPatterns *known;

/* Returns: (transfer full) (nullable): hyph_pt_BR.dic for "pt-br"; with @any_region, also for "pt". */
static char *find_in_folder(const char *folder, const char *code, gboolean any_region)
{
    g_autofree char *wanted = g_strdelimit(g_strconcat(PREFIX, code, NULL), "-", '_');
    gsize length = strlen(wanted);
    g_autoptr(GPtrArray) stems = pnp_folder_list_stems(folder, ENDING);
    for (guint i = 0; i < stems->len; i++) {
        const char *stem = stems->pdata[i];
        if (g_ascii_strncasecmp(stem, wanted, length) == 0 &&
            (stem[length] == '\0' || (any_region && stem[length] == '_'))) {
            g_autofree char *name = g_strconcat(stem, ENDING, NULL);
            return g_build_filename(folder, name, NULL);
        }
    }
    return NULL;
}

static char *find_in_system(const char *code, gboolean any_region)
{
    const char *const *others = g_get_system_data_dirs();
    for (const char *data = g_get_user_data_dir(); data != NULL; data = *others++) {
        g_autofree char *folder = g_build_filename(data, FOLDER, NULL);
        char *path = find_in_folder(folder, code, any_region);
        if (path != NULL)
            return path;
    }
    return NULL;
}

/* Ours come first, so that they break lines alike on every computer. */
static char *find_file(const char *language)
{
    g_autofree char *without_region = pnp_language_without_region(language);
    const char *general = without_region != NULL ? without_region : language;
    g_autofree char *bundled = pnp_bundled_path("templates/hyphenation");

    char *path = find_in_folder(bundled, general, FALSE);
    if (path == NULL)
        path = find_in_system(language, FALSE);
    if (path == NULL)
        path = find_in_system(general, FALSE);
    return path != NULL ? path : find_in_system(general, TRUE);
}

/* Returns: (transfer full) (nullable): NULL where the file's encoding lacks a letter of it. */
static char *encode(const HyphenDict *dictionary, const gunichar *word, int count)
{
    g_autofree char *text = g_ucs4_to_utf8(word, count, NULL, NULL, NULL);
    if (dictionary->utf8 || text == NULL)
        return g_steal_pointer(&text);

    const char *encoding = dictionary->cset;
    if (g_str_has_prefix(encoding, "microsoft-"))
        encoding += strlen("microsoft-");
    return g_convert(text, -1, encoding, "UTF-8", NULL, NULL, NULL);
}

static HyphenDict *load(const char *path)
{
    FILE *file = pnp_file_open(path);
    if (file == NULL)
        return NULL;
    HyphenDict *dictionary = hnj_hyphen_load_file(file);
    (void)fclose(file);
    if (dictionary == NULL)
        return NULL;

    /* libhyphen takes any first line for the name of an encoding. */
    g_autofree char *sample = dictionary->cset[0] != '\0' ? encode(dictionary, &(gunichar){'a'}, 1) : NULL;
    if (sample == NULL)
        g_clear_pointer(&dictionary, hnj_hyphen_free);
    return dictionary;
}

static const PnpPatterns *look_up(const char *language)
{
    for (const PnpPatterns *patterns = known; patterns != NULL; patterns = patterns->next)
        if (g_ascii_strcasecmp(patterns->language, language) == 0)
            return patterns;

    PnpPatterns *patterns = g_new(PnpPatterns, 1);
    *patterns = (PnpPatterns){.next = known, .language = g_strdup(language), .path = find_file(language)};
    if (patterns->path != NULL)
        patterns->dictionary = load(patterns->path);
    known = patterns;
    return patterns;
}

const PnpPatterns *pnp_patterns_find(const char *language, PnpPlace place)
{
    pnp_lock(&lock);
    const PnpPatterns *patterns = look_up(pnp_has_text(language) ? language : "en");
    pnp_unlock(&lock);
    if (patterns->dictionary != NULL)
        return patterns;

    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), FOLDER, NULL);
    g_autofree char *meant = pnp_language_suggest_code(patterns->language);
    g_autofree char *hint =
        meant != NULL
            ? g_strdup_printf("a language goes by its code: %s", meant)
            : g_strdup_printf("install your system's, or put LibreOffice's " PREFIX "%s" ENDING " into %s",
                              patterns->language, folder);
    if (patterns->path == NULL)
        pnp_warning(place, "missing-patterns", hint,
                    "there are no hyphenation patterns for '%s', so its words stay whole",
                    patterns->language);
    else
        pnp_warning(place, "missing-patterns", hint,
                    "%s is no file of hyphenation patterns, so words stay whole", patterns->path);
    return NULL;
}

void pnp_patterns_apply(const PnpPatterns *patterns, const gunichar *word, int count, gboolean *after)
{
    g_autofree char *encoded = encode(patterns->dictionary, word, count);
    if (encoded == NULL)
        return;

    int length = (int)strlen(encoded), *positions = NULL, *cuts = NULL;
    char *digits = g_malloc0(length + SPARE_BYTES);
    char **respellings = NULL;
    gboolean failed = hnj_hyphen_hyphenate2(patterns->dictionary, encoded, length, digits, NULL, &respellings,
                                            &positions, &cuts) != 0;

    /* A break that changes the spelling, as some do in Hungarian, is left out. */
    for (int i = FEWEST_LETTERS - 1; !failed && i < count - FEWEST_LETTERS; i++)
        after[i] = digits[i] % 2 == 1 && (respellings == NULL || respellings[i] == NULL);

    for (int i = 0; respellings != NULL && i < length; i++)
        free(respellings[i]);
    free((void *)respellings);
    free(positions);
    free(cuts);
    g_free(digits);
}
