/* Names a table's columns from its header, and squares its rows. */
#include "data/table/columns.h"

#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"
#include "data/table/header.h"

#include <math.h>
#include <string.h>

/* A sum may have been rounded to two decimals. */
#define SUM_TOLERANCE 0.01

static const char *cell_at(const PnpCellRow *row, int column)
{
    return column < row->count ? row->cells[column] : "";
}

/* Text past the header's end is most often a cell that an unquoted delimiter has split. */
static gboolean check_row_lengths(const PnpCells *cells, int header)
{
    int width = pnp_cells_get_row(cells, header)->width;
    int faults = 0;

    for (int i = header + 1; i < (int)cells->rows->len && faults < PNP_MAX_MESSAGES; i++) {
        const PnpCellRow *row = pnp_cells_get_row(cells, i);
        if (row->count <= width)
            continue;

        pnp_error(pnp_cells_place(cells, row->number), "long-row",
                  "put quotes round a cell that holds the delimiter, or name the column; if the header is "
                  "misread, set 'delimiter' or 'header-row'",
                  "row %d has %d cells, but the header has %d", row->number, row->count, width);
        faults++;
    }
    return faults == 0;
}

static gboolean column_has_text(const PnpCells *cells, int header, int column)
{
    for (int i = header + 1; i < (int)cells->rows->len; i++)
        if (!pnp_cell_is_blank(cell_at(pnp_cells_get_row(cells, i), column)))
            return TRUE;
    return FALSE;
}

/* @wanted, or the first of "@wanted 2", "@wanted 3"... that is not in @taken, to which it is added. @taken
 * maps each name to the last suffix it was given. */
static const char *claim_name(PnpArena *arena, GHashTable *taken, const char *wanted)
{
    g_autofree char *key = pnp_name_fold(wanted);
    if (!g_hash_table_contains(taken, key)) {
        g_hash_table_insert(taken, g_steal_pointer(&key), GINT_TO_POINTER(1));
        return pnp_arena_strdup(arena, wanted);
    }

    for (int suffix = GPOINTER_TO_INT(g_hash_table_lookup(taken, key)) + 1;; suffix++) {
        g_autofree char *numbered = g_strdup_printf("%s %d", key, suffix);
        if (g_hash_table_contains(taken, numbered))
            continue;

        g_hash_table_insert(taken, g_steal_pointer(&numbered), GINT_TO_POINTER(1));
        g_hash_table_insert(taken, g_steal_pointer(&key), GINT_TO_POINTER(suffix));
        return pnp_arena_printf(arena, "%s %d", wanted, suffix);
    }
}

static const char *name_spare_column(PnpCells *cells, GHashTable *taken, const PnpCellRow *header, int column)
{
    PnpPlace place = pnp_cells_place(cells, header->number);
    PnpColumnLetters letters = pnp_column_letters(column);

    g_autofree char *typed = pnp_header_clean_name(cell_at(header, column));
    if (*typed != '\0') {
        const char *name = claim_name(&cells->arena, taken, typed);
        pnp_warning(place, "duplicate-column", "give each column its own name",
                    "column %s repeats the name '%s', and is read as '%s'", letters.text, typed, name);
        return name;
    }

    g_autofree char *wanted = g_strconcat("column ", letters.text, NULL);
    const char *name = claim_name(&cells->arena, taken, wanted);
    pnp_note(place, "unnamed-column", "name the column, or set 'header-row' if this is not the header",
             "column %s has no name, and is read as '%s'", letters.text, name);
    return name;
}

/* Returns: a name for each of the file's columns; NULL for one with neither a name of its own nor text. */
static const char **name_columns(PnpCells *cells, int header)
{
    const PnpCellRow *row = pnp_cells_get_row(cells, header);
    const char **names = pnp_arena_new(&cells->arena, const char *, cells->widest + 1);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    /* Typed names go first, so that no made-up name displaces one. */
    for (int i = 0; i < row->count; i++) {
        g_autofree char *name = pnp_header_clean_name(row->cells[i]);
        if (*name != '\0' && g_hash_table_insert(taken, pnp_name_fold(name), GINT_TO_POINTER(1)))
            names[i] = pnp_arena_strdup(&cells->arena, name);
    }

    for (int i = 0; i < cells->widest; i++)
        if (names[i] == NULL && column_has_text(cells, header, i))
            names[i] = name_spare_column(cells, taken, row, i);
    return names;
}

static const char **square_row(PnpArena *arena, const PnpCellRow *row, const int *origins, int count)
{
    if (origins[count - 1] == count - 1 && row->count >= count)
        return row->cells;

    const char **cells = pnp_arena_new(arena, const char *, count);
    for (int i = 0; i < count; i++)
        cells[i] = cell_at(row, origins[i]);
    return cells;
}

/* Files that were joined end to end have their header again, perhaps behind a byte-order mark. */
static gboolean repeats_header(const PnpCellRow *row, const PnpCellRow *header)
{
    if (row->count != header->count || row->count < 2)
        return FALSE;
    for (int i = row->count - 1; i > 0; i--)
        if (strcmp(row->cells[i], header->cells[i]) != 0)
            return FALSE;

    const char *first = row->cells[0];
    return strcmp(g_str_has_prefix(first, "\uFEFF") ? g_utf8_next_char(first) : first, header->cells[0]) == 0;
}

static void fill_rows(PnpTable *table, PnpCells *cells, int header, const int *origins)
{
    gboolean told = FALSE;
    table->rows = pnp_arena_new(&cells->arena, PnpRow, cells->rows->len);

    for (int i = header + 1; i < (int)cells->rows->len; i++) {
        const PnpCellRow *row = pnp_cells_get_row(cells, i);
        PnpPlace place = pnp_cells_place(cells, row->number);
        if (!repeats_header(row, pnp_cells_get_row(cells, header))) {
            table->rows[table->row_count++] =
                (PnpRow){place.span, square_row(&cells->arena, row, origins, table->column_count)};
        } else if (!told) {
            pnp_note(place, "repeated-header", NULL, "row %d repeats the header; such rows are left out",
                     row->number);
            told = TRUE;
        }
    }
}

static gboolean last_row_sums(const PnpTable *table, int column)
{
    double total = 0, sum = 0, number = 0;
    if (!pnp_number_parse(table->rows[table->row_count - 1].cells[column], &total) || total == 0)
        return FALSE;

    for (int i = 0; i < table->row_count - 1; i++)
        if (pnp_number_parse(table->rows[i].cells[column], &number))
            sum += number;
    return fabs(sum - total) < SUM_TOLERANCE;
}

/* A sum under the counts would double the deck. The row stays, since a card may be called Total. */
static void warn_of_total_row(const PnpTable *table, const PnpCells *cells)
{
    static const char *const labels[] = {"total",  "totals", "grand total", "sum", "summe",
                                         "gesamt", "итого",  "всего",       NULL};
    if (table->row_count < 3)
        return;

    const PnpRow *last = &table->rows[table->row_count - 1];
    gboolean sums = FALSE, labelled = FALSE;
    for (int i = 0; i < table->column_count; i++) {
        g_autofree char *word = pnp_name_fold(last->cells[i]);
        double number = 0;
        if (*word == '\0')
            labelled |= *table->rows[0].cells[i] != '\0';
        else if (pnp_number_parse(word, &number))
            sums = sums || last_row_sums(table, i);
        else if (g_strv_contains(labels, g_strchomp(g_strdelimit(word, ":", ' '))))
            labelled = TRUE;
        else
            return;
    }

    if (sums && labelled)
        pnp_warning(pnp_cells_place(cells, last->span.line), "total-row",
                    "delete the row, or move the sum to another worksheet",
                    "row %d adds up the rows above it, but is read as a card", last->span.line);
}

static int choose_header(PnpCells *cells, int number)
{
    int header = pnp_header_find(cells, number);

    if (cells->rows->len == 0) {
        pnp_cells_fail(cells, 0, "empty-table",
                       "write the columns' names in the first row, then a row for each card",
                       "the table is empty");
    } else if (header < 0) {
        pnp_cells_fail(cells, 0, "bad-header-row", "set 'header-row' to the row that names the columns",
                       "'header-row' is %d, but there is nothing in that row", number);
    } else if (header > 0 && number == 0) {
        int taken = pnp_cells_get_row(cells, header)->number;
        g_autofree char *hint = g_strdup_printf("'header-row: %d' settles it", taken);
        pnp_note(pnp_cells_place(cells, taken), "guessed-header", hint,
                 "row %d is taken for the header, and what is above it is left out", taken);
    }
    return header;
}

PnpTable *pnp_table_from_cells(PnpCells *cells, int header_row)
{
    int header = choose_header(cells, header_row);
    if (header < 0 || !check_row_lengths(cells, header))
        return NULL;

    PnpTable *table = g_new0(PnpTable, 1);
    table->source = cells->file.span.source;
    table->header_row = pnp_cells_get_row(cells, header)->number;

    const char **names = name_columns(cells, header);
    table->columns = pnp_arena_new(&cells->arena, const char *, cells->widest + 1);
    int *origins = pnp_arena_new(&cells->arena, int, cells->widest);
    for (int i = 0; i < cells->widest; i++) {
        if (names[i] == NULL)
            continue;
        origins[table->column_count] = i;
        table->columns[table->column_count++] = names[i];
    }

    fill_rows(table, cells, header, origins);
    warn_of_total_row(table, cells);

    table->arena = cells->arena;
    cells->arena = (PnpArena){0};
    return table;
}
