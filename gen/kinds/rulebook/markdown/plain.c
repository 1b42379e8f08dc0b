/* Writes any text as Markdown that prints it. */
#include "kinds/rulebook/markdown/plain.h"

void pnp_markdown_append_plain(GString *markdown, const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (g_ascii_ispunct(*at))
            g_string_append_c(markdown, '\\');
        g_string_append_c(markdown, g_ascii_isspace(*at) ? ' ' : *at);
    }
}
