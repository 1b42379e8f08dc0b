/* Rewrites Markdown as text, before it is parsed. */
#include "kinds/rulebook/markdown.h"
#include "kinds/rulebook/rulebook.h"

#include <string.h>

#define CODE_INDENT 4
#define SHORTEST_FENCE 3

void pnp_markdown_append_plain(GString *markdown, const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (g_ascii_ispunct(*at))
            g_string_append_c(markdown, '\\');
        g_string_append_c(markdown, g_ascii_isspace(*at) ? ' ' : *at);
    }
}

/* The row of backticks or tildes that a block of code starts with. */
typedef struct {
    char sign;
    gsize length; /* 0 outside code */
} Fence;

/* Only a row of the same sign that is at least as long ends the block. */
static void follow_fence(Fence *open, const char *line)
{
    const char *start = line + strspn(line, " >");
    Fence found = {*start, strspn(start, *start == '`' ? "`" : "~")};
    if (found.length < SHORTEST_FENCE)
        return;

    if (open->length == 0)
        *open = found;
    else if (found.sign == open->sign && found.length >= open->length)
        open->length = 0;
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
    Fence fence = {0};
    int row = 0; /* among the lines in a row that have bars */
    while (*text != '\0') {
        gsize length = strcspn(text, "\n");
        follow_fence(&fence, text);
        if (memchr(text, '|', length) != NULL)
            row++;
        else
            row = 0;

        gboolean is_rule = fence.length == 0 && row == 2 && looks_like_table_rule(text, length);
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
