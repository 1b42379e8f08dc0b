/* Attaches the values that a definition lists to each value of a column. */
#include "rows/lookup.h"

#include "base/words.h"
#include "rows/derive.h"
#include "rows/index.h"

static void report_unlisted(const PnpCards *cards, const PnpReader *reader, const PnpColumn *column, int row,
                            const PnpNode *entries)
{
    g_autofree const char **names = pnp_node_list_keys(entries);
    const char *value = pnp_column_get_original(column, row);
    g_autofree char *known = pnp_suggest_or_list(value, names);
    g_autofree char *hint =
        g_strconcat("add its line under 'lookup'", known != NULL ? "; or " : "", known, NULL);
    pnp_error((PnpPlace){.diags = reader->diags, .span = pnp_cards_cell_span(cards, column, row)},
              "unknown-name", hint,
              "'%s' in the column '%s' is not in 'lookup', which has no \"*\" for other values", value,
              column->name);
}

PnpColumn *pnp_cards_add_field(PnpCards *cards, const PnpColumn *column, const char *field_name,
                               PnpPlace place)
{
    g_autofree char *name = g_strdup_printf("%s.%s", column->name, field_name);
    guint before = cards->columns->len;
    PnpColumn *field = pnp_cards_add(cards, name, place);
    if (field == NULL || field->looked_up)
        return field;

    field->looked_up = TRUE;
    if (cards->columns->len == before)
        field->given = pnp_column_copy_values(cards, field);
    return field;
}

gboolean pnp_field_is_open(const PnpColumn *field, int row)
{
    return field->given == NULL || field->given[row][0] == '\0';
}

/* One value of an entry. */
typedef struct {
    PnpColumn *field;
    const PnpNode *node;
    gboolean reads_row;
    const char *printed, *original; /* unless it reads a row */
} Value;

static gboolean reads_row(const PnpCards *cards, const PnpNode *node)
{
    if (node->template == NULL)
        return FALSE;

    g_autoptr(GHashTable) set = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_expression_list_names(node->template, set);
    g_autofree const char **names = pnp_names_sorted(set);
    for (const char **name = names; *name != NULL; name++)
        if (g_hash_table_contains(cards->by_name, *name))
            return TRUE;
    return FALSE;
}

static gboolean read_value(const PnpReader *reader, Value *value)
{
    value->printed = pnp_read_prose(reader, value->node);
    value->original = value->printed;
    if (value->printed != NULL && reader->translated) {
        PnpReader original = pnp_reader_original(reader);
        value->original = pnp_read_text(&original, value->node);
    }
    return value->original != NULL;
}

/* Adds the columns "suit.color" and so on. Returns: (transfer full): of Value. */
static GArray *read_entry(PnpCards *cards, const PnpReader *reader, const PnpColumn *column,
                          const PnpNode *entry)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(Value));
    if (!pnp_read_expect(reader, entry, PNP_MAP))
        return values;

    for (int i = 0; i < entry->count; i++) {
        Value value = {pnp_cards_add_field(cards, column, entry->keys[i]->text,
                                           pnp_reader_place(reader, entry->keys[i])),
                       entry->items[i], .reads_row = reads_row(cards, entry->items[i])};
        if (value.field == NULL || (!value.reads_row && !read_value(reader, &value)))
            continue;

        if (reader->translated)
            pnp_column_keep_untranslated(cards, value.field);
        g_array_append_val(values, value);
    }
    return values;
}

/* Returns FALSE once the values that read rows have too many @bytes. */
static gboolean set_fields(const PnpCards *cards, const PnpReader *reader, const GArray *values, int row,
                           gsize *bytes)
{
    for (guint i = 0; i < values->len; i++) {
        Value value = g_array_index(values, Value, i);
        if (!pnp_field_is_open(value.field, row))
            continue;

        if (value.reads_row) {
            PnpRowReader own;
            if (!read_value(pnp_row_reader_set_up(&own, reader, cards, pnp_cards_find_names(cards), row),
                            &value))
                continue;
            if (!pnp_computed_value_fits(reader, value.node, value.printed, bytes))
                return FALSE;
        }

        value.field->values[row] = value.printed;
        if (value.field->untranslated != NULL)
            value.field->untranslated[row] = value.original;
    }
    return TRUE;
}

void pnp_cards_look_up(PnpCards *cards, const PnpReader *reader, const PnpColumn *column,
                       const PnpNode *entries)
{
    g_autoptr(PnpValueIndex) index = pnp_value_index_new();
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < entries->count; i++) {
        pnp_value_index_add(index, entries->keys[i]->text, i);
        g_ptr_array_add(cells, read_entry(cards, reader, column, entries->items[i]));
    }

    gsize bytes = 0;
    int others = pnp_value_index_find(index, "*").last;
    for (int row = 0; row < cards->row_count; row++) {
        const char *value = pnp_column_get_original(column, row);
        int own = pnp_value_index_find(index, value).last;
        if (own < 0 && others < 0 && !pnp_text_is_blank(value))
            report_unlisted(cards, reader, column, row, entries);

        if ((others >= 0 && !set_fields(cards, reader, cells->pdata[others], row, &bytes)) ||
            (own >= 0 && !set_fields(cards, reader, cells->pdata[own], row, &bytes)))
            return;
    }
}
