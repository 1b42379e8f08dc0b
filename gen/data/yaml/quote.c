/* Quotes and escapes a scalar. */
#include "data/yaml/quote.h"

#include <string.h>

/* Controls, and what YAML takes for a line break, a byte-order mark or no character. */
static gboolean needs_escape(gunichar c)
{
    return g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029 || c == 0xfeff || c == 0xfffe || c == 0xffff;
}

char *pnp_yaml_quote(const char *text)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ._/-";
    gsize length = strlen(text);
    if (g_ascii_isalnum(text[0]) && strspn(text, plain) == length && text[length - 1] != ' ')
        return g_strdup(text);
    return pnp_yaml_put_in_quotes(text);
}

char *pnp_yaml_put_in_quotes(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *quoted = g_string_new("\"");

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '"' || c == '\\')
            g_string_append_printf(quoted, "\\%c", (char)c);
        else if (c == '\n')
            g_string_append(quoted, "\\n");
        else if (needs_escape(c))
            g_string_append_printf(quoted, "\\u%04x", c);
        else
            g_string_append_unichar(quoted, c);
    }
    return g_string_free(g_string_append_c(quoted, '"'), FALSE);
}
