/* Rewrites Markdown as text, before it is parsed. */
#include "kinds/rulebook/markdown.h"
#include "kinds/rulebook/rulebook.h"

#include <string.h>

#define CODE_INDENT 4

void pnp_markdown_append_plain(GString *markdown, const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (g_ascii_ispunct(*at))
            g_string_append_c(markdown, '\\');
        g_string_append_c(markdown, g_ascii_isspace(*at) ? ' ' : *at);
    }
}

static gboolean is_fence(const char *line)
{
    const char *start = line + strspn(line, " >");
    return strncmp(start, "```", 3) == 0 || strncmp(start, "~~~", 3) == 0;
}

static gboolean looks_like_table_rule(const char *line, gsize length)
{
    gsize indent = strspn(line, " >");
    gboolean is_list_item = strncmp(line + indent, "- ", 2) == 0;
    return indent < CODE_INDENT && !is_list_item && strspn(line, "|-: >\r") == length;
}

static void append_widened(GString *widened, const char *rule, gsize length)
{
    for (gsize i = 0; i < length; i++) {
        if (rule[i] == '-')
            g_string_append(widened, "---");
        else
            g_string_append_c(widened, rule[i]);
    }
}

GString *pnp_markdown_widen_table_rules(const char *text)
{
    GString *widened = g_string_new(NULL);
    gboolean fenced = FALSE;
    int row = 0; /* among the lines in a row that have bars */
    while (*text != '\0') {
        gsize length = strcspn(text, "\n");
        if (is_fence(text))
            fenced = !fenced;
        if (memchr(text, '|', length) != NULL)
            row++;
        else
            row = 0;

        gboolean is_rule = !fenced && row == 2 && looks_like_table_rule(text, length);
        if (text[length] == '\n')
            length++;

        if (is_rule)
            append_widened(widened, text, length);
        else
            g_string_append_len(widened, text, (gssize)length);
        text += length;
    }
    return widened;
}
