/* Tells front matter from text between two rules, and takes its title. */
#include "kinds/rulebook/markdown/front_matter.h"

#include "kinds/rulebook/markdown/plain.h"

#include <string.h>

#define FENCE_LENGTH 3
#define KEY_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_."

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line == '\n' ? line + 1 : line;
}

static gboolean is_fence(const char *line, const char *fence)
{
    if (strncmp(line, fence, FENCE_LENGTH) != 0)
        return FALSE;

    char next = line[FENCE_LENGTH + strspn(line + FENCE_LENGTH, " ")];
    return next == '\n' || next == '\0';
}

/* Returns: (nullable): what follows the key and its @sign. */
static const char *find_value(const char *line, char sign)
{
    gsize key = strspn(line, KEY_CHARACTERS);
    const char *after = line + key + strspn(line + key, " ");
    return key > 0 && *after == sign ? after + 1 : NULL;
}

/* Returns: (nullable): its closing line. */
static const char *find_end(const char *text, char sign)
{
    const char *fence = sign == ':' ? "---" : "+++", *line = next_line(text);
    if (!is_fence(text, fence) || find_value(line, sign) == NULL)
        return NULL;

    for (; *line != '\0'; line = next_line(line)) {
        if (is_fence(line, fence) || is_fence(line, "..."))
            return line;
        if (find_value(line, sign) == NULL && strchr(" \t\n#-[]", *line) == NULL)
            return NULL;
    }
    return NULL;
}

/* Returns: (nullable): NULL for one that is empty, or goes on over several lines. */
static char *read_title(const char *value)
{
    g_autofree char *title = g_strstrip(g_strndup(value, strcspn(value, "\n")));
    gsize length = strlen(title);
    if (length > 2 && strchr("\"'", title[0]) != NULL && title[length - 1] == title[0])
        return g_strndup(title + 1, length - 2);
    return length > 0 && strchr("\"'|>", title[0]) == NULL ? g_steal_pointer(&title) : NULL;
}

const char *pnp_front_matter_skip(const char *text, GString *markdown, PnpPlace place)
{
    char sign = *text == '+' ? '=' : ':';
    const char *end = find_end(text, sign);
    if (end == NULL)
        return text;

    const char *rest = next_line(end);
    gboolean needs_title = !g_str_has_prefix(rest + strspn(rest, " \n"), "# "), has_title = FALSE;
    for (const char *line = text; line < rest; line = next_line(line)) {
        gboolean is_title = strspn(line, KEY_CHARACTERS) == strlen("title") &&
                            g_ascii_strncasecmp(line, "title", strlen("title")) == 0;
        g_autofree char *title =
            is_title && find_value(line, sign) != NULL ? read_title(find_value(line, sign)) : NULL;
        if (title != NULL && needs_title && !has_title) {
            g_string_append(markdown, "# ");
            pnp_markdown_append_plain(markdown, title);
            has_title = TRUE;
        }
        g_string_append_c(markdown, '\n');
    }

    pnp_note(place, "front-matter", "write below it whatever is to be printed",
             "the front matter is not printed%s", has_title ? ", but for its title" : "");
    return rest;
}
