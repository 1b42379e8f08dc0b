/* Words as sh has them. */
#include "platform/shell.h"

void pnp_shell_expand(const char *word, GPtrArray *words)
{
    g_ptr_array_add(words, g_strdup(word));
}

char *pnp_shell_quote(const char *word)
{
    gboolean is_plain =
        g_regex_match_simple("^[A-Za-z0-9_.,:/=+@%-]+$", word, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
    return is_plain ? g_strdup(word) : g_shell_quote(word);
}
