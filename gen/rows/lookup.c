/* Attaches values to each value of a column: from entries that the definition lists, or from the row of
 * another table. */
#include "rows/lookup.h"

#include "base/words.h"
#include "rows/derive.h"
#include "rows/index.h"

/* Each is held against all keys, for a suggestion. */
#define MOST_UNMATCHED 200

static void report_unlisted(const PnpCards *cards, const PnpReader *reader, const PnpColumn *column, int row,
                            const PnpNode *entries)
{
    g_autofree const char **names = pnp_node_list_keys(entries);
    const char *value = pnp_column_get_original(column, row);
    g_autofree char *hint = pnp_suggest_or_list(value, names);
    pnp_error((PnpPlace){.diags = reader->diags, .span = pnp_cards_cell_span(cards, column, row)},
              "unknown-name", hint,
              "'%s' in the column '%s' is not in 'lookup', which has no \"*\" for other values", value,
              column->name);
}

/* Where the deck has such a column already, a look-up fills only its blank cells. */
static PnpColumn *add_field(PnpCards *cards, const PnpColumn *column, const char *field_name, PnpPlace place)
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

static gboolean is_open(const PnpColumn *field, int row)
{
    return field->given == NULL || field->given[row][0] == '\0';
}

/* Adds the columns "suit.color" and so on. Returns: (transfer full): each such column, then its value. */
static GPtrArray *read_entry(PnpCards *cards, const PnpReader *reader, const PnpColumn *column,
                             const PnpNode *entry)
{
    GPtrArray *cells = g_ptr_array_new();
    if (!pnp_read_expect(reader, entry, PNP_MAP))
        return cells;

    for (int i = 0; i < entry->count; i++) {
        PnpColumn *field =
            add_field(cards, column, entry->keys[i]->text, pnp_reader_place(reader, entry->keys[i]));
        const char *value = pnp_read_prose(reader, entry->items[i]);
        if (field != NULL && value != NULL) {
            g_ptr_array_add(cells, field);
            g_ptr_array_add(cells, (gpointer)value);
        }
    }
    return cells;
}

static void set_fields(const GPtrArray *cells, int row)
{
    for (guint i = 0; i < cells->len; i += 2) {
        PnpColumn *field = cells->pdata[i];
        if (is_open(field, row))
            field->values[row] = cells->pdata[i + 1];
    }
}

void pnp_cards_look_up(PnpCards *cards, const PnpReader *reader, const PnpColumn *column,
                       const PnpNode *entries)
{
    g_autoptr(PnpValueIndex) index = pnp_value_index_new();
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int i = 0; i < entries->count; i++) {
        pnp_value_index_add(index, entries->keys[i]->text, i);
        g_ptr_array_add(cells, read_entry(cards, reader, column, entries->items[i]));
    }

    int others = pnp_value_index_find(index, "*").last;
    for (int row = 0; row < cards->row_count; row++) {
        const char *value = pnp_column_get_original(column, row);
        int own = pnp_value_index_find(index, value).last;
        if (own < 0 && others < 0 && !pnp_text_is_blank(value))
            report_unlisted(cards, reader, column, row, entries);

        if (others >= 0)
            set_fields(cells->pdata[others], row);
        if (own >= 0)
            set_fields(cells->pdata[own], row);
    }
}

typedef struct {
    PnpCards *cards;
    const PnpColumn *column;
    const PnpCards *other;
    const PnpColumn *key;
    PnpDiags *diags;
} Join;

/* The rows of a column with one fault are told in one message. */
static PnpPlace place_row(const Join *join, const PnpNode *name, int row, PnpSubject *subject)
{
    const PnpColumn *names = pnp_cards_find_names(join->cards);
    const char *own = names != NULL ? pnp_column_get_original(names, row) : NULL;
    *subject = (PnpSubject){pnp_has_text(own) ? own : NULL, join->cards->rows[row], row};
    return (PnpPlace){join->diags, name->span, subject};
}

static char *name_other(const Join *join)
{
    const char *table = join->other->row_count > 0 ? join->other->origins[0].table_name : "";
    return *table != '\0' ? g_strdup_printf(" of '%s'", table) : g_strdup("");
}

static void report_no_row(const Join *join, PnpPlace place, const char *value)
{
    const char **keys = g_new0(const char *, join->other->row_count + 1);
    for (int row = 0; row < join->other->row_count; row++)
        keys[row] = pnp_column_get_original(join->key, row);
    g_autofree char *hint = pnp_suggest(value, keys);
    g_free((gpointer)keys);

    g_autofree char *other = name_other(join);
    pnp_error(place, "unknown-name",
              hint != NULL ? hint : "mend the cell, add such a row, or choose another column with 'key'",
              "no row%s has '%s' in the column '%s'", other, value, join->key->name);
}

static void report_two_rows(const Join *join, PnpPlace place, const char *value, PnpValueMatch match)
{
    g_autofree char *other = name_other(join);
    pnp_error(place, "ambiguous-key", "rename one of them, or leave it out with 'where'",
              "rows %d and %d%s both have '%s' in the column '%s'", join->other->rows[match.earlier].line,
              join->other->rows[match.last].line, other, value, join->key->name);
}

/* Returns: (transfer full): for each row, the other table's that it names, or -1. */
static int *match_rows(const Join *join, const PnpNode *name)
{
    g_autoptr(PnpValueIndex) index = pnp_value_index_new();
    for (int row = 0; row < join->other->row_count; row++)
        pnp_value_index_add(index, pnp_column_get_original(join->key, row), row);

    int *matches = g_new(int, join->cards->row_count + 1), faults = 0;
    int others = pnp_value_index_find(index, "*").last;
    for (int row = 0; row < join->cards->row_count; row++) {
        const char *value = pnp_column_get_original(join->column, row);
        gboolean is_blank = pnp_text_is_blank(value);
        PnpValueMatch match = is_blank ? (PnpValueMatch){-1, -1} : pnp_value_index_find(index, value);
        matches[row] = match.last >= 0 ? match.last : others;

        PnpSubject subject;
        if (match.earlier >= 0)
            report_two_rows(join, place_row(join, name, row, &subject), value, match);
        else if (matches[row] < 0 && !is_blank && faults++ < MOST_UNMATCHED)
            report_no_row(join, place_row(join, name, row, &subject), value);
    }
    return matches;
}

static void copy_field(const Join *join, const int *matches, const PnpColumn *from, PnpColumn *field)
{
    if (from->untranslated != NULL)
        pnp_column_keep_untranslated(join->cards, field);

    for (int row = 0; row < join->cards->row_count; row++) {
        if (matches[row] < 0 || !is_open(field, row))
            continue;

        field->values[row] = from->values[matches[row]];
        if (from->untranslated != NULL)
            field->untranslated[row] = from->untranslated[matches[row]];
    }
}

static gboolean are_one_table(const PnpCards *a, const PnpCards *b)
{
    return a->table != NULL && b->table != NULL && a->row_count > 0 && b->row_count > 0 &&
           g_str_equal(a->table->source->path, b->table->source->path) &&
           g_str_equal(a->origins[0].table_name, b->origins[0].table_name);
}

/* The one called like the column that refers to it, or else that with the rows' names, or else the first. */
static const PnpColumn *guess_key(const PnpCards *other, const PnpColumn *column, gboolean is_own_table)
{
    const PnpColumn *key = is_own_table ? NULL : pnp_cards_find(other, column->name);
    if (key == NULL)
        key = pnp_cards_find_names(other);
    return key != NULL || other->columns->len == 0 ? key : other->columns->pdata[0];
}

void pnp_cards_join(PnpCards *cards, const PnpReader *reader, const PnpNode *name, const PnpJoined *joined)
{
    const PnpCards *other = joined->cards;
    const PnpColumn *column = pnp_cards_find(cards, name->text);
    Join join = {cards, column, other,
                 guess_key(other, column, joined->is_own_table || are_one_table(cards, other)),
                 reader->diags};
    if (joined->key != NULL)
        join.key = pnp_cards_need(other, reader, joined->key);
    if (join.key == NULL)
        return;

    int *matches = match_rows(&join, name);
    for (guint i = 0; i < other->columns->len; i++) {
        const PnpColumn *from = other->columns->pdata[i];
        PnpColumn *field = add_field(cards, column, from->name, pnp_reader_place(reader, name));
        if (field != NULL)
            copy_field(&join, matches, from, field);
    }
    g_free(matches);
}
