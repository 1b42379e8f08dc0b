/* Writes out lists of values and the ranges in them. */
#include "data/yaml/lists.h"

#include "formula/pattern.h"

#include <stdlib.h>
#include <string.h>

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
    int width = text[0] == '0' && g_ascii_isdigit(text[1]) ? (int)MIN(strspn(text, "0123456789"), 20)
                                                           : 0; /* 01..12 */
    for (int i = 0; i <= abs(last - first); i++)
        g_ptr_array_add(items, pnp_node_new_literal(arena, span,
                                                    pnp_arena_printf(arena, "%0*d", width,
                                                                     last >= first ? first + i : first - i)));
    return TRUE;
}

const PnpNode *pnp_values_read(const PnpReader *reader, const PnpNode *node, int most, const char *limit)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    const char *text = node->kind != PNP_LIST ? pnp_read_text(reader, node) : "";
    if (text == NULL)
        return NULL;
    gboolean fits = TRUE;
    g_auto(GStrv) words =
        g_strsplit_set(text, strchr(text, ',') != NULL || strstr(text, " ..") != NULL ? ",\n" : " \n", -1);
    for (char **word = words; fits && *word != NULL; word++)
        if (*g_strstrip(*word) != '\0')
            fits = add_value(reader->arena, node->span, *word, most, items);
    for (int i = 0; fits && i < node->count; i++) {
        const PnpNode *item = node->items[i];
        if (item->kind == PNP_MAP)
            g_ptr_array_add(items, (gpointer)item);
        else if ((text = pnp_read_text(reader, item)) == NULL)
            return NULL;
        else
            fits = add_value(reader->arena, item->span, text, most, items);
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
