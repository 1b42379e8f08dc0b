/* Makes several tables one. */
#include "base/limits.h"
#include "rows/derive.h"

#include <string.h>

static gboolean copy_columns(PnpCards *cards, const PnpCards *source, int first, PnpPlace place)
{
    for (guint i = 0; i < source->columns->len; i++) {
        const PnpColumn *from = source->columns->pdata[i];
        PnpColumn *column = pnp_cards_add(cards, from->name, place);
        if (column == NULL)
            return FALSE;

        if (column->number == 0)
            column->number = from->number;
        if (from->untranslated != NULL)
            pnp_column_keep_untranslated(cards, column);

        gsize size = source->row_count * sizeof *from->values;
        memcpy(column->values + first, from->values, size);
        if (column->untranslated != NULL)
            memcpy(column->untranslated + first,
                   from->untranslated != NULL ? from->untranslated : from->values, size);
    }
    return TRUE;
}

/* The other names that a table's columns go by. */
static void copy_aliases(PnpCards *cards, const PnpCards *source)
{
    GHashTableIter names;
    gpointer name = NULL, column = NULL;
    g_hash_table_iter_init(&names, source->by_name);
    while (g_hash_table_iter_next(&names, &name, &column))
        if (!g_hash_table_contains(cards->by_name, name))
            g_hash_table_insert(cards->by_name, g_strdup(name),
                                pnp_cards_find(cards, ((const PnpColumn *)column)->name));
}

PnpCards *pnp_cards_stack(GPtrArray *sources, PnpPlace place)
{
    int count = 0;
    for (guint i = 0; i < sources->len && count <= PNP_MAX_TABLE_ROWS; i++)
        count += ((const PnpCards *)sources->pdata[i])->row_count;
    if (count > PNP_MAX_TABLE_ROWS) {
        pnp_error(place, "limit", NULL, "together, the tables pass the limit of %d rows", PNP_MAX_TABLE_ROWS);
        return NULL;
    }

    g_autoptr(PnpCards) cards = pnp_cards_new(count, ((const PnpCards *)sources->pdata[0])->header);
    cards->sources = g_ptr_array_ref(sources);
    int first = 0;
    for (guint i = 0; i < sources->len; i++) {
        const PnpCards *source = sources->pdata[i];
        if (!copy_columns(cards, source, first, place))
            return NULL;

        memcpy(cards->rows + first, source->rows, source->row_count * sizeof *source->rows);
        memcpy(cards->origins + first, source->origins, source->row_count * sizeof *source->origins);
        g_ptr_array_extend(cards->tables, source->tables, NULL, NULL);
        first += source->row_count;
    }

    for (guint i = 0; i < sources->len; i++)
        copy_aliases(cards, sources->pdata[i]);
    cards->table = cards->tables->len > 0 ? cards->tables->pdata[0] : NULL;
    return g_steal_pointer(&cards);
}
