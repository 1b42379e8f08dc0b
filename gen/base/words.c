/* Comparing, suggesting and taming users' words. */
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_COMPARED 48
/* A word this long is taken for a name that it starts. */
#define SHORTEST_PREFIX 4
#define LONGEST_LISTED 14
#define LONGEST_FILE_NAME 80
#define FIRST_NUMBER_SKIPPED 20

/* The controls that change the direction of the text after them. */
static gboolean reorders_text(gunichar c)
{
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

gboolean pnp_char_is_invisible(gunichar c)
{
    return c == 0xAD || c == 0xFEFF || c == 0x2060 || (c >= 0x200B && c <= 0x200F) || reorders_text(c);
}

char *pnp_name_fold(const char *name)
{
    g_autofree char *lower = NULL;
    if (!g_str_is_ascii(name)) {
        g_autofree char *valid = g_utf8_make_valid(name, -1);
        g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
        lower = g_utf8_casefold(composed, -1);
        name = lower;
    }

    char *folded = g_malloc(strlen(name) + 1), *end = folded;
    gboolean space = FALSE;
    for (; *name != '\0'; name = g_utf8_next_char(name)) {
        gunichar c = g_utf8_get_char(name);
        if (g_unichar_isspace(c)) {
            space = end != folded;
        } else if (!pnp_char_is_invisible(c)) {
            if (space)
                *end++ = ' ';
            space = FALSE;
            end += g_unichar_to_utf8(c < 128 ? (gunichar)g_ascii_tolower((char)c) : c, end);
        }
    }

    *end = '\0';
    return folded;
}

/* Edits from @a to @b, where swapping two neighbours is one. */
static int distance(const char *a, const char *b)
{
    int rows = (int)strlen(a), columns = (int)strlen(b);
    if (rows > LONGEST_COMPARED || columns > LONGEST_COMPARED)
        return G_MAXINT;

    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }

            gboolean same = g_ascii_tolower(a[i - 1]) == g_ascii_tolower(b[j - 1]);
            int best = cost[i - 1][j - 1] + (same ? 0 : 1);
            best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

static int allowed_edits(int length)
{
    if (length <= 4)
        return 1;
    return length <= 8 ? 2 : 3;
}

char *pnp_suggest(const char *word, const char *const *names)
{
    int length = (int)MIN(strlen(word), LONGEST_COMPARED);
    int allowed = allowed_edits(length);

    const char *nearest = NULL;
    int least = allowed + 1;
    for (; names != NULL && *names != NULL; names++) {
        int edits = distance(word, *names);
        if (length >= SHORTEST_PREFIX && g_ascii_strncasecmp(word, *names, (gsize)length) == 0)
            edits = MIN(edits, allowed);
        if (edits < least && edits < length) {
            least = edits;
            nearest = *names;
        }
    }

    return nearest != NULL ? g_strdup_printf("did you mean '%s'?", nearest) : NULL;
}

char *pnp_suggest_or_list(const char *word, const char *const *names)
{
    char *suggestion = pnp_suggest(word, names);
    if (suggestion != NULL || names == NULL || names[0] == NULL)
        return suggestion;

    GString *list = g_string_new("use ");
    for (int i = 0; names[i] != NULL; i++) {
        if (i == LONGEST_LISTED && names[i + 1] != NULL) {
            g_string_append(list, ", ...");
            break;
        }

        if (i > 0)
            g_string_append(list, names[i + 1] == NULL ? " or " : ", ");
        g_string_append(list, names[i]);
    }
    return g_string_free(list, FALSE);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char **pnp_names_sorted(GHashTable *names)
{
    guint count = 0;
    const char **sorted = (const char **)g_hash_table_get_keys_as_array(names, &count);
    qsort(sorted, count, sizeof *sorted, compare_names);
    return sorted;
}

static gboolean is_windows_device(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_strv_contains(devices, lower) ||
           (strlen(lower) == 4 && g_ascii_isdigit(lower[3]) &&
            (g_str_has_prefix(lower, "com") || g_str_has_prefix(lower, "lpt")));
}

char *pnp_safe_file_name(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);

    GString *safe = g_string_new(NULL);
    gboolean gap = FALSE;
    for (const char *at = composed; *at != '\0' && safe->len < LONGEST_FILE_NAME; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_isalnum(c) && !g_unichar_ismark(c) && c != '_') {
            gap = safe->len > 0;
            continue;
        }

        if (gap)
            g_string_append_c(safe, '-');
        gap = FALSE;
        g_string_append_unichar(safe, c);
    }

    if (safe->len == 0)
        g_string_append(safe, "unnamed");
    if (is_windows_device(safe->str))
        g_string_append_c(safe, '_');
    return g_string_free(safe, FALSE);
}

char *pnp_unique_file_name(GHashTable *taken, const char *name)
{
    g_autofree char *safe = pnp_safe_file_name(name);
    char *candidate = g_strdup(safe);
    /* After a few tries it jumps past the set's size, so that many equal names cost little. */
    for (guint number = 2; !g_hash_table_add(taken, pnp_name_fold(candidate)); number++) {
        if (number == FIRST_NUMBER_SKIPPED)
            number = MAX(number, g_hash_table_size(taken) + 1);
        g_free(candidate);
        candidate = g_strdup_printf("%s-%u", safe, number);
    }
    return candidate;
}

char *pnp_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '\n')
            g_string_append(out, "\\n");
        else if (c == '\t')
            g_string_append_c(out, ' ');
        else if (g_unichar_iscntrl(c) || reorders_text(c))
            g_string_append_printf(out, c < 0x100 ? "\\x%02x" : "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
    }
    return g_string_free(out, FALSE);
}

gboolean pnp_has_ending(const char *path, const char *ending)
{
    gsize length = strlen(path), ending_length = strlen(ending);
    return length >= ending_length && g_ascii_strcasecmp(path + length - ending_length, ending) == 0;
}

gboolean pnp_has_any_ending(const char *path, const char *const *endings)
{
    for (; *endings != NULL; endings++)
        if (pnp_has_ending(path, *endings))
            return TRUE;
    return FALSE;
}

char *pnp_display_stem(const char *path)
{
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot != NULL)
        *dot = '\0';
    return name;
}

gboolean pnp_language_is(const char *language, const char *code)
{
    gsize length = strlen(code);
    return language != NULL && g_ascii_strncasecmp(language, code, length) == 0 &&
           !g_ascii_isalpha(language[length]);
}

const char *pnp_plural(int count)
{
    return count == 1 ? "" : "s";
}

const char *pnp_name_fold_in(PnpArena *arena, const char *name)
{
    char *folded = pnp_name_fold(name);
    const char *kept = pnp_arena_strdup(arena, folded);
    g_free(folded);
    return kept;
}

char *pnp_shorten(const char *text, int most)
{
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), most));
    return g_strdelimit(g_strconcat(start, g_str_equal(start, text) ? "" : "…", NULL), "\r\n\t", ' ');
}

char *pnp_language_without_region(const char *language)
{
    gsize length = strcspn(language, "-_");
    return language[length] != '\0' ? g_strndup(language, length) : NULL;
}

char *pnp_pad_numbers(const char *name)
{
    enum { SORTED_DIGITS = 12 };
    GString *padded = g_string_new(NULL);
    while (*name != '\0') {
        gsize digits = strspn(name, "0123456789");
        if (digits == 0) {
            g_string_append_c(padded, *name);
            name++;
            continue;
        }

        for (gsize i = digits; i < SORTED_DIGITS; i++)
            g_string_append_c(padded, '0');
        g_string_append_len(padded, name, (gssize)digits);
        name += digits;
    }
    return g_string_free(padded, FALSE);
}

void pnp_append_roman(GString *out, int number)
{
    static const struct {
        int value;
        const char *letters;
    } numerals[] = {{1000, "m"}, {900, "cm"}, {500, "d"}, {400, "cd"}, {100, "c"}, {90, "xc"}, {50, "l"},
                    {40, "xl"},  {10, "x"},   {9, "ix"},  {5, "v"},    {4, "iv"},  {1, "i"}};

    for (gsize i = 0; i < G_N_ELEMENTS(numerals); i++)
        for (; number >= numerals[i].value; number -= numerals[i].value)
            g_string_append(out, numerals[i].letters);
}
