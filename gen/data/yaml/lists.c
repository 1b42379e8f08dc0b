/* Writes out lists of values and the ranges in them. */
#include "data/yaml/lists.h"

#include "formula/pattern.h"

#include <stdlib.h>
#include <string.h>

#define MOST_DIGITS 20

/* The range 01..12 keeps its leading zero. */
static int padded_width(const char *range)
{
    if (range[0] != '0' || !g_ascii_isdigit(range[1]))
        return 0;
    return (int)MIN(strspn(range, "0123456789"), MOST_DIGITS);
}

/* Returns FALSE where there would be more than @most. */
static gboolean add_value(PnpArena *arena, PnpSpan span, const char *text, int most, GPtrArray *items)
{
    int first = 0, last = 0;
    if (!pnp_range_parse(text, &first, &last)) {
        g_ptr_array_add(items, pnp_node_new_literal(arena, span, pnp_arena_strdup(arena, text)));
        return items->len <= (guint)most;
    }
    if (items->len + llabs((long long)last - first) >= most)
        return FALSE;

    int width = padded_width(text), step = last >= first ? 1 : -1;
    for (int i = 0; i <= abs(last - first); i++) {
        const char *number = pnp_arena_printf(arena, "%0*d", width, first + i * step);
        g_ptr_array_add(items, pnp_node_new_literal(arena, span, number));
    }
    return TRUE;
}

/* Spaces part the values, unless there are commas or a range with spaces in it. */
static GStrv split_values(const char *text)
{
    gboolean by_commas = strchr(text, ',') != NULL || strstr(text, " ..") != NULL;
    return g_strsplit_set(text, by_commas ? ",\n" : " \n", -1);
}

const PnpNode *pnp_values_read(const PnpReader *reader, const PnpNode *node, int most, const char *limit)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    const char *text = node->kind != PNP_LIST ? pnp_read_text(reader, node) : "";
    if (text == NULL)
        return NULL;

    gboolean fits = TRUE;
    g_auto(GStrv) words = split_values(text);
    for (char **word = words; fits && *word != NULL; word++)
        if (*g_strstrip(*word) != '\0')
            fits = add_value(reader->arena, node->span, *word, most, items);

    for (int i = 0; fits && i < node->count; i++) {
        const PnpNode *item = node->items[i];
        if (item->kind == PNP_MAP) {
            g_ptr_array_add(items, (gpointer)item);
            continue;
        }

        const char *value = pnp_read_text(reader, item);
        if (value == NULL)
            return NULL;
        fits = add_value(reader->arena, item->span, value, most, items);
    }

    if (!fits || items->len > (guint)most) {
        pnp_error(pnp_reader_place(reader, node), "limit", NULL, "these values pass the limit of %s", limit);
        return NULL;
    }

    PnpNode *list = pnp_node_new_collection(reader->arena, node->span, PNP_LIST, (int)items->len);
    for (guint i = 0; i < items->len; i++)
        pnp_node_append(list, NULL, items->pdata[i]);
    return list;
}
