/* Every attribute of a known tag is applied, is harmless on paper, or is reported here. */
#include "kinds/rulebook/markdown/reading.h"

#include <string.h>

#define ATTRIBUTE_HINT "leave it out, or use Markdown's emphasis or an icon"

/* Sizes, spacing and borders are the book's own; the rest serves only a screen. */
static gboolean is_harmless(const char *name)
{
    static const char *const names[] = {"abbr",        "align",
                                        "alt",         "border",
                                        "cellpadding", "cellspacing",
                                        "charset",     "cite",
                                        "class",       "clear",
                                        "compact",     "content",
                                        "crossorigin", "datetime",
                                        "decoding",    "dir",
                                        "disabled",    "download",
                                        "draggable",   "for",
                                        "frame",       "headers",
                                        "height",      "hreflang",
                                        "hspace",      "http-equiv",
                                        "id",          "lang",
                                        "loading",     "markdown",
                                        "media",       "name",
                                        "noshade",     "nowrap",
                                        "open",        "property",
                                        "readonly",    "referrerpolicy",
                                        "rel",         "role",
                                        "rules",       "scope",
                                        "size",        "sizes",
                                        "span",        "srcset",
                                        "style",       "summary",
                                        "tabindex",    "target",
                                        "title",       "translate",
                                        "valign",      "vspace",
                                        "width",       "xml:lang",
                                        "xmlns",       NULL};
    return g_strv_contains(names, name) || g_str_has_prefix(name, "aria-") ||
           g_str_has_prefix(name, "data-") || g_str_has_prefix(name, "item");
}

static gboolean is_applied(const PnpTag *tag, const char *name)
{
    static const char *const pairs[][2] = {
        {"a", "href"},     {"a", "type"},      {"img", "src"},    {"input", "checked"}, {"link", "href"},
        {"link", "type"},  {"ol", "reversed"}, {"source", "src"}, {"source", "type"},   {"td", "colspan"},
        {"td", "rowspan"}, {"th", "colspan"},  {"th", "rowspan"}};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (g_str_equal(tag->name, pairs[i][0]) && g_str_equal(name, pairs[i][1]))
            return TRUE;
    return FALSE;
}

static gboolean is_list_style_applied(const PnpReading *reading, const PnpTag *tag, const char *style)
{
    static const char *const bullets[] = {"disc", "circle", "square", NULL};
    gboolean in_bullets = pnp_tree_find_list(reading)->kind == PNP_BLOCK_BULLETS;
    if (g_str_equal(tag->name, "ul") || (g_str_equal(tag->name, "li") && in_bullets))
        return g_strv_contains(bullets, style);
    return (g_str_equal(tag->name, "ol") || g_str_equal(tag->name, "li")) &&
           pnp_numbering_read_style(tag) != '\0';
}

static gboolean is_read(const PnpReading *reading, const PnpTag *tag, const char *name, const char *value)
{
    static const char *const inputs[] = {"checkbox", "radio", "text", "number", NULL};
    int number = 0;
    if (is_harmless(name) || is_applied(tag, name))
        return TRUE;
    if (g_str_equal(tag->name, "input"))
        return g_str_equal(name, "type") && g_strv_contains(inputs, value);
    if (g_str_equal(name, "type"))
        return is_list_style_applied(reading, tag, value);

    gboolean numbers = (g_str_equal(tag->name, "ol") && g_str_equal(name, "start")) ||
                       (g_str_equal(tag->name, "li") && g_str_equal(name, "value"));
    return numbers && pnp_numbering_read_number(tag, name, &number);
}

/* Returns: (nullable): the first by name, since a hash table has no order. */
static const char *find_unread_attribute(const PnpReading *reading, const PnpTag *tag)
{
    const char *first = NULL;
    GHashTableIter iterator;
    gpointer name = NULL, value = NULL;
    g_hash_table_iter_init(&iterator, tag->attributes);
    while (g_hash_table_iter_next(&iterator, &name, &value))
        if (!is_read(reading, tag, name, value) && (first == NULL || strcmp(name, first) < 0))
            first = name;
    return first;
}

/* Returns: (nullable). */
static const char *find_unread_style(const PnpReading *reading, const PnpTag *tag)
{
    static const char *const properties[] = {"color",
                                             "background",
                                             "background-color",
                                             "background-image",
                                             "font",
                                             "font-family",
                                             "font-weight",
                                             "font-style",
                                             "font-variant",
                                             "text-decoration",
                                             "text-decoration-line",
                                             "text-transform",
                                             "transform",
                                             "visibility",
                                             "opacity",
                                             "counter-reset",
                                             "counter-set",
                                             "list-style-type",
                                             "list-style"};

    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++) {
        g_autofree char *value = pnp_tag_get_property(tag, properties[i], NULL);
        if (value != NULL &&
            !(g_str_has_prefix(properties[i], "list-style") && is_list_style_applied(reading, tag, value)))
            return properties[i];
    }

    g_autofree char *display = pnp_tag_get_property(tag, "display", NULL);
    return g_strcmp0(display, "none") == 0 ? "display" : NULL;
}

void pnp_reading_check_attributes(const PnpReading *reading, const PnpTag *tag)
{
    const char *style = find_unread_style(reading, tag), *attribute = find_unread_attribute(reading, tag);
    if (style != NULL)
        pnp_flaw(reading->html.place, "unread-html", ATTRIBUTE_HINT, "the %s of this <%s> is not applied",
                 style, tag->name);
    else if (attribute != NULL)
        pnp_flaw(reading->html.place, "unread-html", ATTRIBUTE_HINT,
                 "the attribute '%s' of this <%s> is not applied", attribute, tag->name);
}
