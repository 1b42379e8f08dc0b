/* Finds families by how they are written, without parsing the file: a name too many does no harm. */
#include "art/svg/families.h"

#include <string.h>

#define MOST_FAMILIES 32

/* Its one group is an attribute's value, a property's, or what follows the size in the shorthand. */
static const char pattern[] =
    "(?|font-family\\s*=\\s*\"([^\"]{1,300})\""
    "|font-family\\s*=\\s*'([^']{1,300})'"
    "|font-family\\s*:((?:&quot;|&apos;|[^;{}<>=]){1,300})"
    "|font\\s*:[^;{}<>]{0,80}?\\d(?:px|pt|mm|em|%)\\S{0,20}\\s((?:&quot;|&apos;|[^;{}<>=]){1,300}))";

/* In a style attribute, the list runs on past the attribute's own closing quote. */
static char *unquote(const char *entry)
{
    g_autoptr(GString) text = g_string_new(entry);
    g_string_replace(text, "&quot;", "'", 0);
    g_string_replace(text, "&apos;", "'", 0);

    const char *name = text->str + strspn(text->str, " \t\r\n'\"");
    return g_strchomp(g_strndup(name, strcspn(name, "'\"!")));
}

static void add_list(const char *list, GPtrArray *families)
{
    g_auto(GStrv) entries = g_strsplit(list, ",", -1);

    for (char **entry = entries; *entry != NULL && families->len < MOST_FAMILIES; entry++) {
        g_autofree char *name = unquote(*entry);
        if (name[0] != '\0' && g_utf8_validate(name, -1, NULL) &&
            !g_ptr_array_find_with_equal_func(families, name, g_str_equal, NULL))
            g_ptr_array_add(families, g_steal_pointer(&name));
    }
}

GPtrArray *pnp_svg_list_families(GBytes *file)
{
    GPtrArray *families = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match_full(regex, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file), 0, 0, &match,
                       NULL);

    while (g_match_info_matches(match)) {
        g_autofree char *list = g_match_info_fetch(match, 1);
        add_list(list, families);
        g_match_info_next(match, NULL);
    }
    return families;
}
