/* Splits CSS into rules and declarations. It judges neither selectors nor values. */
#include "art/svg/css.h"

#include <string.h>

#define DEEPEST_AT_RULE 8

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

/* Line ends stay, so that rules keep their places. */
static void blank_comments(char *text)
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
    blank_comments(copy);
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

typedef struct {
    PnpArena *arena;
    GArray *rules, *findings;
    const char *counted; /* how far into its text @spot is */
    PnpSvgSpot spot;
} Sheet;

static PnpSvgSpot move_to(Sheet *sheet, const char *at)
{
    for (; sheet->counted < at; sheet->counted++) {
        sheet->spot.column++;
        if (*sheet->counted == '\n')
            sheet->spot = (PnpSvgSpot){sheet->spot.line + 1, 1};
    }
    return sheet->spot;
}

/* Whether the rules in an at-rule's block count. */
static gboolean enters(Sheet *sheet, const char *head, PnpSvgSpot spot)
{
    gsize length = strcspn(head, PNP_CSS_SPACES "(\"'");
    g_autofree char *name = g_ascii_strdown(head, (gssize)length);
    if (strcmp(name, "@media") == 0)
        return pnp_css_media_holds(head + length);
    if (strcmp(name, "@layer") == 0)
        return TRUE;

    /* A font that is not loaded is reported where a text needs it. */
    if (strcmp(name, "@import") == 0 && strstr(head, "font") == NULL)
        pnp_svg_find(sheet->findings, PNP_SVG_LOST, spot, "copy its rules into the SVG's own <style>",
                     "the style sheet that the SVG imports is not read");
    else if (!pnp_svg_is_among(name, "@import @font-face @charset @namespace @page @color-profile @property "
                                     "@supports @keyframes") &&
             name[1] != '-')
        pnp_svg_find(sheet->findings, PNP_SVG_DOUBTFUL, spot, "write them as plain rules",
                     "the SVG's style rules under '%.40s' are not applied", name);
    return FALSE;
}

/* Reads up to the brace that closes a block, or to the end, and returns what follows. */
static const char *read_rules(Sheet *sheet, const char *at, int depth)
{
    for (at += strspn(at, PNP_CSS_SPACES); *at != '\0'; at += strspn(at, PNP_CSS_SPACES)) {
        if (*at == '}' && depth > 0)
            return at + 1;
        if (g_str_has_prefix(at, "<!--") || g_str_has_prefix(at, "-->")) {
            at += *at == '<' ? strlen("<!--") : strlen("-->");
            continue;
        }

        const char *open = pnp_css_find(at, *at == '@' ? "{;" : "{");
        const char *head = g_strchomp(pnp_arena_strndup(sheet->arena, at, open - at));
        PnpSvgSpot spot = move_to(sheet, at);
        if (*at == '@' && enters(sheet, head, spot) && *open == '{' && depth < DEEPEST_AT_RULE) {
            at = read_rules(sheet, open + 1, depth + 1);
            continue;
        }

        const char *close = *open == '{' ? pnp_css_find(open + 1, "}") : open;
        if (*at != '@' && *open == '{') {
            char *block = pnp_arena_strndup(sheet->arena, open + 1, close - open - 1);
            PnpCssRule rule = {head, read_block(sheet->arena, block), spot, depth > 0};
            g_array_append_val(sheet->rules, rule);
        }
        at = *close != '\0' ? close + 1 : close;
    }
    return at;
}

void pnp_css_read_sheet(PnpArena *arena, const char *text, PnpSvgSpot spot, GArray *rules, GArray *findings)
{
    g_autofree char *copy = g_strdup(text);
    blank_comments(copy);
    read_rules(&(Sheet){arena, rules, findings, copy, spot}, copy, 0);
}
