/* Splits CSS into declarations and values. It judges neither selectors nor values. */
#include "art/svg/css.h"

#include <string.h>

/* @text starts with a quote. Returns the closing one, or the last character. */
static const char *find_string_end(const char *text)
{
    const char *at = text;
    while (at[1] != '\0') {
        at++;
        if (*at == *text || *at == '\n')
            break;
        if (*at == '\\' && at[1] != '\0')
            at++;
    }
    return at;
}

const char *pnp_css_find(const char *text, const char *stops)
{
    int depth = 0;
    for (; *text != '\0'; text++) {
        if (g_ascii_isalnum(*text))
            continue;
        if (depth == 0 && strchr(stops, *text) != NULL)
            break;

        if (*text == '"' || *text == '\'')
            text = find_string_end(text);
        else if (*text == '\\' && text[1] != '\0')
            text++;
        else if (strchr("([{", *text) != NULL)
            depth++;
        else if (strchr(")]}", *text) != NULL && depth > 0)
            depth--;
    }
    return text;
}

GStrv pnp_css_split(const char *text, const char *stops)
{
    GPtrArray *parts = g_ptr_array_new();
    while (*text != '\0') {
        const char *end = pnp_css_find(text, stops);
        g_autofree char *part = g_strstrip(g_strndup(text, end - text));
        if (part[0] != '\0')
            g_ptr_array_add(parts, g_steal_pointer(&part));
        text = *end != '\0' ? end + 1 : end;
    }

    g_ptr_array_add(parts, NULL);
    return (GStrv)g_ptr_array_free(parts, FALSE);
}

char *pnp_css_unwrap(const char *text, const char *function)
{
    gsize length = strlen(function);
    if (g_ascii_strncasecmp(text, function, length) != 0 || text[length] != '(')
        return NULL;

    const char *inner = text + length + 1, *end = pnp_css_find(inner, ")");
    return *end == ')' && end[1] == '\0' ? g_strndup(inner, end - inner) : NULL;
}

void pnp_css_blank_comments(char *text)
{
    for (char *at = strpbrk(text, "\"'/"); at != NULL; at = strpbrk(at, "\"'/")) {
        if (*at != '/') {
            at += find_string_end(at) - at + 1;
        } else if (at[1] == '*') {
            const char *close = strstr(at + 2, "*/"), *end = close != NULL ? close + 2 : strchr(at, '\0');
            for (; at < end; at++)
                *at = *at == '\n' ? '\n' : ' ';
        } else {
            at++;
        }
    }
}

/* Ends the string at the first of @stops, and returns what follows. */
static char *cut(char *text, const char *stops)
{
    char *end = text + (pnp_css_find(text, stops) - text);
    if (*end != '\0')
        *end++ = '\0';
    return end;
}

static gboolean take_importance(char *value)
{
    char *mark = strrchr(value, '!');
    if (mark == NULL || g_ascii_strcasecmp(mark + 1 + strspn(mark + 1, PNP_CSS_SPACES), "important") != 0)
        return FALSE;

    *mark = '\0';
    g_strchomp(value);
    return TRUE;
}

/* Cuts @text up, and keeps its pieces. */
static const PnpCssDeclaration *read_block(PnpArena *arena, char *text)
{
    const PnpCssDeclaration *first = NULL, **last = &first;
    while (*text != '\0') {
        char *name = text;
        text = cut(text, ";");
        char *value = g_strstrip(cut(name, ":"));
        g_strstrip(name);
        if (name[0] == '\0' || value[0] == '\0')
            continue;

        if (!g_str_has_prefix(name, "--"))
            for (char *letter = name; *letter != '\0'; letter++)
                *letter = g_ascii_tolower(*letter);

        PnpCssDeclaration *declaration = pnp_arena_new(arena, PnpCssDeclaration, 1);
        *declaration = (PnpCssDeclaration){NULL, name, value, take_importance(value)};
        *last = declaration;
        last = &declaration->next;
    }
    return first;
}

const PnpCssDeclaration *pnp_css_read_declarations(PnpArena *arena, const char *text)
{
    char *copy = pnp_arena_strdup(arena, text);
    pnp_css_blank_comments(copy);
    return read_block(arena, copy);
}

gboolean pnp_css_media_holds(const char *queries)
{
    g_autofree char *lower = g_ascii_strdown(queries, -1);
    g_auto(GStrv) list = pnp_css_split(lower, ",");
    for (char **query = list; *query != NULL; query++) {
        g_auto(GStrv) words = pnp_css_split(*query, PNP_CSS_SPACES);
        char **word = words;
        while (*word != NULL &&
               (pnp_svg_is_among(*word, "all print only and") ||
                (strstr(*word, "prefers-color-scheme") != NULL && strstr(*word, "light") != NULL)))
            word++;
        if (*word == NULL)
            return TRUE;
    }
    return list[0] == NULL;
}
