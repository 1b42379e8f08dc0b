/* Attaches the row of another table to each value of a column. */
#include "base/words.h"
#include "rows/derive.h"
#include "rows/index.h"
#include "rows/lookup.h"

#include <string.h>

#define MOST_UNMATCHED 200
/* After the first, a value without a row gets a suggestion only while so few keys have been tried. */
#define MOST_COMPARED 40000
/* Each look-up of a table in itself doubles its columns. */
#define MOST_COLUMNS 100000
#define MOST_NAME_BYTES ((gsize)16 << 20)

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

/* Returns: (transfer full) (nullable). */
static char *suggest_key(const Join *join, const char *value)
{
    const char **keys = g_new0(const char *, join->other->row_count + 1);
    for (int row = 0; row < join->other->row_count; row++)
        keys[row] = pnp_column_get_original(join->key, row);

    char *hint = pnp_suggest(value, keys);
    g_free((gpointer)keys);
    return hint;
}

static void report_no_row(const Join *join, PnpPlace place, const char *value, int earlier)
{
    gboolean is_cheap = (gint64)earlier * join->other->row_count <= MOST_COMPARED;
    g_autofree char *hint = is_cheap ? suggest_key(join, value) : NULL;
    g_autofree char *other = name_other(join);
    pnp_error(place, "unknown-name",
              hint != NULL ? hint : "mend the cell, add such a row, or choose another column with 'key'",
              "no row%s has '%s' in the column '%s'", other, value, join->key->name);
}

static void report_two_rows(const Join *join, PnpPlace place, const char *value, PnpValueMatch match)
{
    g_autofree char *other = name_other(join);
    pnp_error(place, "ambiguous-name", "rename one of them, or leave it out with 'where'",
              "rows %d and %d%s both have '%s' in the column '%s'", join->other->rows[match.earlier].line,
              join->other->rows[match.last].line, other, value, join->key->name);
}

/* Returns: (transfer full): for each row, the other table's that it names, or -1. */
static int *match_rows(const Join *join, const PnpNode *name)
{
    g_autoptr(PnpValueIndex) index = pnp_value_index_new();
    for (int row = 0; row < join->other->row_count; row++)
        pnp_value_index_add(index, pnp_column_get_original(join->key, row), row);

    int *matches = g_new0(int, join->cards->row_count + 1), faults = 0;
    int others = pnp_value_index_find(index, "*").last;
    for (int row = 0; row < join->cards->row_count; row++) {
        const char *value = pnp_column_get_original(join->column, row);
        gboolean is_blank = pnp_text_is_blank(value);
        PnpValueMatch match = is_blank ? (PnpValueMatch){-1, -1} : pnp_value_index_find(index, value);
        matches[row] = match.last >= 0 ? match.last : others;

        PnpSubject subject;
        if (match.earlier >= 0)
            report_two_rows(join, place_row(join, name, row, &subject), value, match);
        else if (matches[row] < 0 && !is_blank && faults < MOST_UNMATCHED)
            report_no_row(join, place_row(join, name, row, &subject), value, faults++);
    }
    return matches;
}

static void copy_field(const Join *join, const int *matches, const PnpColumn *from, PnpColumn *field)
{
    if (from->untranslated != NULL)
        pnp_column_keep_untranslated(join->cards, field);

    for (int row = 0; row < join->cards->row_count; row++) {
        if (matches[row] < 0 || !pnp_field_is_open(field, row))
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

/* Of all its columns, each after a prefix of so many bytes. */
static gsize measure_names(const PnpCards *cards, gsize prefix)
{
    gsize bytes = 0;
    for (guint i = 0; i < cards->columns->len; i++)
        bytes += prefix + strlen(((const PnpColumn *)cards->columns->pdata[i])->name);
    return bytes;
}

static gboolean has_room(const Join *join, PnpPlace place)
{
    gsize prefix = strlen(join->column->name) + strlen(".");
    if (join->cards->columns->len + join->other->columns->len <= MOST_COLUMNS &&
        measure_names(join->cards, 0) + measure_names(join->other, prefix) <= MOST_NAME_BYTES)
        return TRUE;

    pnp_error(
        place, "limit", "look up fewer tables",
        "with its look-ups, the table passes the limit of 100,000 columns, or of 16 MiB for their names");
    return FALSE;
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
    if (join.key == NULL || !has_room(&join, pnp_reader_place(reader, name)))
        return;

    int *matches = match_rows(&join, name);
    guint count = other->columns->len; /* a table may be joined to itself */
    for (guint i = 0; i < count; i++) {
        const PnpColumn *from = other->columns->pdata[i];
        PnpColumn *field = pnp_cards_add_field(cards, column, from->name, pnp_reader_place(reader, name));
        if (field != NULL)
            copy_field(&join, matches, from, field);
    }
    g_free(matches);
}
