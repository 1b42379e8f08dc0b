/* Reads the start, direction and style of a list, and spells its numbers. */
#include "kinds/rulebook/markdown/numbering.h"

#include "base/words.h"

#include <string.h>

#define LARGEST_NUMBER 999999999
#define LETTERS 26
#define DEEPEST_COUNTED 16 /* lists in a list; this bounds the work where none is closed */

gboolean pnp_numbering_read_number(const PnpTag *tag, const char *attribute, int *number)
{
    const char *text = pnp_tag_get(tag, attribute);
    if (text == NULL)
        return FALSE;

    char *end = NULL;
    gint64 value = g_ascii_strtoll(text, &end, 10);
    if (end != text)
        *number = (int)CLAMP(value, -LARGEST_NUMBER, LARGEST_NUMBER);
    return end != text;
}

char pnp_numbering_read_style(const PnpTag *tag)
{
    static const char *const styles[][2] = {{"decimal", "1"},     {"lower-alpha", "a"}, {"lower-latin", "a"},
                                            {"upper-alpha", "A"}, {"upper-latin", "A"}, {"lower-roman", "i"},
                                            {"upper-roman", "I"}};

    g_autofree char *name = pnp_tag_get_property(tag, "list-style-type", NULL);
    if (name == NULL)
        name = pnp_tag_get_property(tag, "list-style", NULL);

    const char *type = pnp_tag_get(tag, "type");
    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++)
        if (name != NULL ? g_str_equal(name, styles[i][0]) : g_strcmp0(type, styles[i][1]) == 0)
            return styles[i][1][0];
    return '\0';
}

static int count_items(const char *text)
{
    int count = 0, depth = 0;
    for (const char *at = strchr(text, '<'); at != NULL && depth >= 0 && depth < DEEPEST_COUNTED;
         at = strchr(at + 1, '<')) {
        if (pnp_tag_starts(at, "<", "ol") || pnp_tag_starts(at, "<", "ul"))
            depth++;
        else if (pnp_tag_starts(at, "</", "ol") || pnp_tag_starts(at, "</", "ul"))
            depth--;
        else if (depth == 0 && pnp_tag_starts(at, "<", "li"))
            count++;
    }
    return count;
}

PnpNumbering pnp_numbering_read(const PnpTag *tag, const char *rest)
{
    PnpNumbering numbering = {
        .next = 1, .reversed = pnp_tag_get(tag, "reversed") != NULL, .style = pnp_numbering_read_style(tag)};
    if (!pnp_numbering_read_number(tag, "start", &numbering.next) && numbering.reversed)
        numbering.next = count_items(rest);
    return numbering;
}

char *pnp_numbering_spell(int number, char style)
{
    GString *out = g_string_new(NULL);
    if (g_ascii_tolower(style) == 'a' && number > 0) {
        for (; number > 0; number = (number - 1) / LETTERS)
            g_string_prepend_c(out, (char)('a' + (number - 1) % LETTERS));
    } else if (g_ascii_tolower(style) == 'i' && number > 0 && number <= PNP_LARGEST_ROMAN) {
        pnp_append_roman(out, number);
    } else {
        g_string_printf(out, "%d", number);
    }
    return g_string_free(g_ascii_isupper(style) ? g_string_ascii_up(out) : out, FALSE);
}
