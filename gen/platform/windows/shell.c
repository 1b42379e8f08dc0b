/* Words as cmd and PowerShell have them: both leave wildcards to the program. */
#include "platform/shell.h"

#include "platform/files.h"

#include <string.h>

#define SEPARATORS "/\\"

/* @done is a path without wildcards, which @rest continues. */
static void add_matches(const char *done, const char *rest, GPtrArray *words)
{
    gsize start = strcspn(rest, "*?");
    if (rest[start] == '\0') {
        g_autofree char *path = g_strconcat(done, rest, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            g_ptr_array_add(words, g_steal_pointer(&path));
        return;
    }

    while (start > 0 && strchr(SEPARATORS ":", rest[start - 1]) == NULL)
        start--;
    gsize length = strcspn(rest + start, SEPARATORS);
    g_autofree char *folder = g_strdup_printf("%s%.*s", done, (int)start, rest);
    g_autofree char *pattern = g_utf8_casefold(rest + start, (gssize)length);

    g_autoptr(GPtrArray) names = pnp_folder_list(folder[0] != '\0' ? folder : ".");
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folded = g_utf8_casefold(names->pdata[i], -1);
        g_autofree char *path = g_strconcat(folder, names->pdata[i], NULL);
        if (g_pattern_match_simple(pattern, folded))
            add_matches(path, rest + start + length, words);
    }
}

void pnp_shell_expand(const char *word, GPtrArray *words)
{
    guint earlier = words->len;
    add_matches("", word, words);
    if (words->len == earlier)
        g_ptr_array_add(words, g_strdup(word));
}

char *pnp_shell_quote(const char *word)
{
    if (g_regex_match_simple("^[A-Za-z0-9_.:/\\\\=+-]+$", word, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0))
        return g_strdup(word);

    /* Backslashes are doubled only before a quotation mark, the closing one too. */
    GString *quoted = g_string_new("\"");
    gsize slashes = 0;
    for (const char *at = word;; at++) {
        for (gsize i = 0; (*at == '"' || *at == '\0') && i < slashes + (*at == '"'); i++)
            g_string_append_c(quoted, '\\');
        if (*at == '\0')
            return g_string_free(g_string_append_c(quoted, '"'), FALSE);

        g_string_append_c(quoted, *at);
        slashes = *at == '\\' ? slashes + 1 : 0;
    }
}
