/* Regular expressions on what was read back. */
#include "support/patterns.h"

#include "support/scratch.h"

const char *const *split(const char *text, const char *pattern)
{
    return scratch_keep(g_regex_split_simple(pattern, text, 0, 0), (GDestroyNotify)g_strfreev);
}

const char *replace(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    assert_non_null(regex);
    return scratch_keep(g_regex_replace(regex, text, -1, 0, replacement, 0, NULL), g_free);
}

const char *one_line(const char *text)
{
    return replace(text, "[\\s\u00a0]+", " ");
}
