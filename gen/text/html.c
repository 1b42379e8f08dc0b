/* Takes tags apart, and has md4c's HTML writer decode entities, since it has the table of them. */
#include "text/html.h"

#include <md4c-html.h>
#include <string.h>

#define SPACES " \t\r\n"
#define LONGEST_ENTITY 48
#define LONGEST_TAG 400
#define LONGEST_NAMES 200
#define POINTS_PER_PIXEL 0.75

static void append_html(const MD_CHAR *text, MD_SIZE length, void *html)
{
    g_string_append_len(html, text, length);
}

void pnp_entity_append(GString *out, const char *entity, gsize length)
{
    static const char *const escapes[][2] = {
        {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&#x27;", "'"}, {"&amp;", "&"}};

    g_autoptr(GString) html = g_string_new(NULL);
    md_html(entity, (MD_SIZE)length, append_html, html, 0, 0);
    if (!g_str_has_prefix(html->str, "<p>") || !g_str_has_suffix(html->str, "</p>\n") ||
        !g_utf8_validate_len(html->str, html->len, NULL)) {
        g_string_append_len(out, entity, (gssize)length);
        return;
    }

    g_string_truncate(html, html->len - strlen("</p>\n"));
    for (gsize i = 0; i < G_N_ELEMENTS(escapes); i++)
        g_string_replace(html, escapes[i][0], escapes[i][1], 0);
    g_string_append(out, html->str + strlen("<p>"));
}

/* Up to the first of @ends, which must be the first of them. */
static gsize measure_until(const char *at, const char *ends, gsize longest)
{
    for (gsize length = 1; length < longest && at[length] != '\0'; length++)
        if (strchr(ends, at[length]) != NULL)
            return at[length] == ends[0] ? length + 1 : 0;
    return 0;
}

gsize pnp_tag_measure(const char *at)
{
    if (at[0] != '<' || !g_ascii_isalpha(at[at[1] == '/' ? 2 : 1]))
        return 0;
    return measure_until(at, "><\n", LONGEST_TAG);
}

gsize pnp_entity_measure(const char *at)
{
    gsize length = 1;
    while (at[0] == '&' && length < LONGEST_ENTITY && (g_ascii_isalnum(at[length]) || at[length] == '#'))
        length++;
    return length > 2 && at[length] == ';' ? length + 1 : 0;
}

gsize pnp_span_names_measure(const char *at)
{
    return at[0] == '{' ? measure_until(at, "}{\n", LONGEST_NAMES) : 0;
}

static char *decode_value(const char *text, gsize length)
{
    GString *value = g_string_new(NULL);
    for (gsize i = 0; i < length;) {
        gsize end = i + 1;
        while (text[i] == '&' && end < MIN(length, i + LONGEST_ENTITY) &&
               (g_ascii_isalnum(text[end]) || text[end] == '#'))
            end++;

        if (text[i] == '&' && end < length && text[end] == ';')
            pnp_entity_append(value, text + i, ++end - i);
        else
            g_string_append_len(value, text + i, (gssize)(end - i));
        i = end;
    }
    return g_string_free(value, FALSE);
}

/* Returns where the value that starts at @at ends. */
static const char *read_value(const char *at, char **value)
{
    if (*at != '"' && *at != '\'') {
        gsize length = strcspn(at, SPACES ">");
        gboolean ends_tag = length > 0 && at[length - 1] == '/' && at[length] == '>';
        *value = decode_value(at, ends_tag ? length - 1 : length);
        return at + length;
    }

    gsize length = strcspn(at + 1, *at == '"' ? "\"" : "'");
    *value = decode_value(at + 1, length);
    return at[length + 1] != '\0' ? at + length + 2 : at + length + 1;
}

static const char *read_attribute(PnpTag *tag, const char *at)
{
    static const char *const switches[] = {"open",     "checked",   "disabled", "nowrap",  "noshade",
                                           "border",   "alt",       "markdown", "compact", "reversed",
                                           "readonly", "itemscope", NULL};

    gsize length = MAX(strcspn(at, SPACES "=/>"), 1);
    char *name = g_ascii_strdown(at, (gssize)length), *value = NULL;
    at += length + strspn(at + length, SPACES);
    if (*at == '=')
        at = read_value(at + 1 + strspn(at + 1, SPACES), &value);
    else if (!g_strv_contains(switches, name))
        tag->has_bare_words = TRUE;

    g_hash_table_insert(tag->attributes, name, value != NULL ? value : g_strdup(""));
    return at;
}

PnpTag pnp_tag_read(const char *text)
{
    PnpTag tag = {.closes = text[1] == '/',
                  .attributes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    const char *at = text + (tag.closes ? 2 : 1);
    gsize length = g_ascii_isalpha(*at) ? strcspn(at, SPACES "/>") : 0;
    tag.name = g_ascii_strdown(at, (gssize)length);

    at += length;
    while (length > 0 && *(at += strspn(at, SPACES "/")) != '>' && *at != '\0')
        at = read_attribute(&tag, at);
    return tag;
}

void pnp_tag_clear(PnpTag *tag)
{
    g_clear_pointer(&tag->name, g_free);
    g_clear_pointer(&tag->attributes, g_hash_table_unref);
}

const char *pnp_tag_get(const PnpTag *tag, const char *attribute)
{
    return g_hash_table_lookup(tag->attributes, attribute);
}

char *pnp_tag_get_property(const PnpTag *tag, const char *property, const char *attribute)
{
    const char *style = pnp_tag_get(tag, "style");
    g_auto(GStrv) rules = g_strsplit(style != NULL ? style : "", ";", -1);
    for (char **rule = rules; *rule != NULL; rule++) {
        char *colon = strchr(*rule, ':');
        if (colon == NULL)
            continue;

        *colon = '\0';
        if (g_ascii_strcasecmp(g_strstrip(*rule), property) == 0)
            return g_ascii_strdown(g_strstrip(colon + 1), -1);
    }

    const char *value = attribute != NULL ? pnp_tag_get(tag, attribute) : NULL;
    return value != NULL ? g_ascii_strdown(value, -1) : NULL;
}

gboolean pnp_tag_starts(const char *text, const char *opening, const char *name)
{
    gsize start = strlen(opening), length = strlen(name);
    if (strncmp(text, opening, start) != 0 || g_ascii_strncasecmp(text + start, name, length) != 0)
        return FALSE;

    char next = text[start + length];
    return next == '>' || next == '/' || g_ascii_isspace(next);
}

double pnp_web_pixels(const char *length)
{
    if (length == NULL)
        return 0;

    char *unit = NULL;
    double pixels = g_ascii_strtod(length, &unit);
    return pixels > 0 && (*unit == '\0' || strcmp(unit, "px") == 0) ? pixels : 0;
}

char *pnp_web_width_to_title(const char *width)
{
    double pixels = pnp_web_pixels(width);
    return pixels > 0 ? g_strdup_printf("%.0fpt", pixels * POINTS_PER_PIXEL)
                      : g_strdup(width != NULL ? width : "");
}

void pnp_closers_clear(PnpClosers *closers)
{
    g_clear_pointer(&closers->next, g_hash_table_unref);
}

const char *pnp_closers_find(PnpClosers *closers, const char *from, const char *name)
{
    if (closers->next == NULL)
        closers->next = g_hash_table_new(g_str_hash, g_str_equal);

    const char *next = g_hash_table_lookup(closers->next, name);
    if (next != NULL && next >= from)
        return next;

    for (next = from; *next != '\0'; next++)
        if (*next == '<' && pnp_tag_starts(next, "</", name))
            break;
    g_hash_table_insert(closers->next, (gpointer)name, (gpointer)next);
    return next;
}

const char *pnp_closers_find_paragraph_end(PnpClosers *closers, const char *from)
{
    if (closers->paragraph_end != NULL && closers->paragraph_end >= from)
        return closers->paragraph_end;

    const char *at = from + strcspn(from, "\n");
    while (*at != '\0' && at[1 + strspn(at + 1, " \t")] != '\n')
        at += 1 + strcspn(at + 1, "\n");
    closers->paragraph_end = at;
    return at;
}
