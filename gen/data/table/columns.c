/* Names a table's columns from its header, and squares its rows. */
#include "data/table/columns.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/words.h"
#include "data/table/header.h"
#include "data/table/merged.h"
#include "data/table/remarks.h"

#include <math.h>
#include <string.h>

/* A sum may have been rounded to two decimals. */
#define SUM_TOLERANCE 0.01

typedef struct {
    PnpCellRow row;                /* as it is typed; all zeros where there is no header */
    int body;                      /* the index of the first row below it */
    const char **names, **aliases; /* for each of the file's columns; NULL for one that is left out */
} Header;

/* Text past the header's end is most often a cell that an unquoted delimiter has split. */
static gboolean check_row_lengths(const PnpCells *cells, const Header *header)
{
    int width = header->body > 0 ? header->row.width : pnp_cells_get_row(cells, 0)->width;
    int faults = 0;

    for (int i = header->body; i < (int)cells->rows->len && faults < PNP_MAX_MESSAGES; i++) {
        const PnpCellRow *row = pnp_cells_get_row(cells, i);
        if (row->count <= width)
            continue;

        PnpPlace place = pnp_cells_place(cells, row->number);
        if (header->body == 0) {
            pnp_flaw(place, "long-row", "put quotes round a cell that holds the delimiter",
                     "row %d has %d cells, but the first row has %d", row->number, row->count, width);
            return TRUE;
        }
        pnp_error(place, "long-row",
                  "put quotes round a cell that holds the delimiter, or name the column; if the header is "
                  "misread, give --delimiter, --header-row N or --header-row none",
                  "row %d has %d cells, but the header has %d", row->number, row->count, width);
        faults++;
    }
    return faults == 0;
}

static gboolean column_has_text(const PnpCells *cells, const Header *header, int column)
{
    for (int i = header->body; i < (int)cells->rows->len; i++)
        if (!pnp_cell_is_blank(pnp_cell_at(pnp_cells_get_row(cells, i), column)))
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

    g_autofree char *typed = pnp_header_clean_name(pnp_cell_at(header, column));
    if (*typed != '\0') {
        const char *name = claim_name(&cells->arena, taken, typed);
        pnp_warning(place, "duplicate-column", "give each column its own name",
                    "column %s repeats the name '%s', and is read as '%s'", letters.text, typed, name);
        return name;
    }

    g_autofree char *wanted = g_strconcat("column ", letters.text, NULL);
    const char *name = claim_name(&cells->arena, taken, wanted);
    pnp_note(place, "unnamed-column", "name the column, or give --header-row if this is not the header",
             "column %s has no name, and is read as '%s'", letters.text, name);
    return name;
}

static const char *name_by_letter(PnpCells *cells, const char *prefix, int column)
{
    return pnp_arena_printf(&cells->arena, "%s%s", prefix, pnp_column_letters(column).text);
}

/* Blank columns have their letters too, so that a definition holds when one is emptied. */
static void letter_columns(PnpCells *cells, Header *header)
{
    for (int i = 0; i < cells->widest; i++) {
        header->names[i] = name_by_letter(cells, "", i);
        header->aliases[i] = name_by_letter(cells, "column ", i);
    }
}

static gboolean take_typed_name(PnpCells *cells, GHashTable *taken, const char *typed, const char **name)
{
    g_autofree char *clean = pnp_header_clean_name(typed);
    if (*clean == '\0' || !g_hash_table_insert(taken, pnp_name_fold(clean), GINT_TO_POINTER(1)))
        return FALSE;

    *name = pnp_arena_strdup(&cells->arena, clean);
    return TRUE;
}

/* A column with neither a name of its own nor text gets none. */
static void name_columns(PnpCells *cells, Header *header)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    /* Typed names go first, so that no made-up name displaces one. */
    for (int i = 0; i < header->row.count; i++)
        take_typed_name(cells, taken, header->row.cells[i], &header->names[i]);

    const char **above = pnp_merged_find_names(cells, header->body - 1);
    for (int i = 0; i < cells->widest; i++)
        if (pnp_cell_is_blank(pnp_cell_at(&header->row, i)) &&
            take_typed_name(cells, taken, above[i], &header->names[i]))
            header->aliases[i] = name_by_letter(cells, "column ", i);

    for (int i = 0; i < cells->widest; i++)
        if (header->names[i] == NULL && column_has_text(cells, header, i))
            header->names[i] = name_spare_column(cells, taken, &header->row, i);
}

static const char **square_row(PnpArena *arena, const PnpCellRow *row, const int *origins, int count)
{
    if (origins[count - 1] == count - 1 && row->count >= count)
        return row->cells;

    const char **cells = pnp_arena_new(arena, const char *, count);
    for (int i = 0; i < count; i++)
        cells[i] = pnp_cell_at(row, origins[i]);
    return cells;
}

static const char **square_stored(PnpArena *arena, const PnpCellRow *row, const int *origins, int count)
{
    if (row->stored == NULL)
        return NULL;

    const char **stored = pnp_arena_new(arena, const char *, count);
    for (int i = 0; i < count; i++)
        stored[i] = pnp_cell_stored_at(row, origins[i]);
    return stored;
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

/* The line under the header of a table that was copied from Markdown: |---|:-:| */
static gboolean is_markdown_rule(const PnpCellRow *row)
{
    int ruled = 0;
    for (int i = 0; i < row->count; i++) {
        const char *cell = row->cells[i];
        if (*cell != '\0' && (strlen(cell) < 3 || cell[strspn(cell, ":-")] != '\0'))
            return FALSE;
        ruled += *cell != '\0' ? 1 : 0;
    }
    return ruled > 1;
}

static void fill_rows(PnpTable *table, PnpCells *cells, const Header *header, const int *origins)
{
    gboolean told = FALSE;
    table->rows = pnp_arena_new(&cells->arena, PnpRow, cells->rows->len);

    for (int i = header->body; i < (int)cells->rows->len; i++) {
        const PnpCellRow *row = pnp_cells_get_row(cells, i);
        PnpPlace place = pnp_cells_place(cells, row->number);
        if (i == header->body && is_markdown_rule(row))
            continue;

        if (!repeats_header(row, &header->row)) {
            table->rows[table->row_count++] =
                (PnpRow){.span = place.span,
                         .cells = square_row(&cells->arena, row, origins, table->column_count),
                         .stored = square_stored(&cells->arena, row, origins, table->column_count),
                         .is_banner = row->is_banner};
        } else if (!told) {
            pnp_note(place, "repeated-header", NULL, "row %d repeats the header; such rows are left out",
                     row->number);
            told = TRUE;
        }
    }
}

static const char *get_value(const PnpRow *row, int column)
{
    const char *stored = pnp_row_get_stored(row, column);
    return stored != NULL ? stored : row->cells[column];
}

static gboolean last_row_sums(const PnpTable *table, int column)
{
    PnpTypedNumber total = {0}, number = {0};
    if (!pnp_number_read(get_value(&table->rows[table->row_count - 1], column), &total) || total.value == 0)
        return FALSE;

    double sum = 0;
    for (int i = 0; i < table->row_count - 1; i++)
        if (pnp_number_read(get_value(&table->rows[i], column), &number))
            sum += number.value;
    return fabs(sum - total.value) < SUM_TOLERANCE;
}

static gboolean ends_in_sum(const PnpTable *table)
{
    static const char *const labels[] = {"total",  "totals", "grand total", "sum",   "summe",
                                         "gesamt", "totale", "totaal",      "somme", "suma",
                                         "razem",  "celkem", "итого",       "всего", NULL};
    if (table->row_count < 3)
        return FALSE;

    const PnpRow *last = &table->rows[table->row_count - 1];
    gboolean sums = FALSE, labelled = FALSE;
    for (int i = 0; i < table->column_count; i++) {
        g_autofree char *word = pnp_name_fold(get_value(last, i));
        PnpTypedNumber number;
        if (*word == '\0')
            labelled |= *table->rows[0].cells[i] != '\0';
        else if (pnp_number_read(word, &number))
            sums = sums || last_row_sums(table, i);
        else if (g_strv_contains(labels, g_strchomp(g_strdelimit(word, ":", ' '))))
            labelled = TRUE;
        else
            return FALSE;
    }
    return sums && labelled;
}

/* A sum under the counts would double the deck. The row stays, since a card may be called Total. */
void pnp_table_report_sum(const PnpTable *table, PnpDiags *diags)
{
    if (!ends_in_sum(table))
        return;

    int row = table->rows[table->row_count - 1].span.line;
    pnp_warning((PnpPlace){.diags = diags, .span = table->rows[table->row_count - 1].span}, "total-row",
                "delete the row, move the sum to another worksheet, or leave it out with 'where'",
                "row %d adds up the rows above it, but is read as a card, with all its copies", row);
}

static int guess_header(PnpCells *cells)
{
    int header = pnp_merged_find_lowest_header(cells, pnp_header_find(cells, 0));
    int number = pnp_cells_get_row(cells, header)->number;
    PnpPlace place = pnp_cells_place(cells, number);
    g_autofree char *hint =
        g_strdup_printf("--header-row %d, or 'header-row: %d' in a definition, settles it", number, number);

    if (header > 0)
        pnp_note(place, "guessed-header", hint,
                 "row %d is taken for the header, and what is above it is left out", number);
    if (pnp_header_is_like_a_card(cells, header)) {
        g_autofree char *both =
            g_strdup_printf("if it is one, give --header-row none, or 'header-row: none' in a "
                            "definition; if not, --header-row %d",
                            number);
        pnp_flaw(place, "header-like-card", both,
                 "row %d looks like a card, but is taken for the columns' names and not printed", number);
    }
    return header;
}

static gboolean choose_header(PnpCells *cells, int number, Header *header)
{
    if (cells->rows->len == 0)
        return pnp_cells_fail(cells, 0, "empty-table",
                              "write the columns' names in the first row, then a row for each card",
                              "the table is empty");

    header->names = pnp_arena_new(&cells->arena, const char *, cells->widest);
    header->aliases = pnp_arena_new(&cells->arena, const char *, cells->widest);
    if (number == PNP_NO_HEADER)
        return TRUE;

    int index = number == 0 ? guess_header(cells) : pnp_header_find(cells, number);
    if (index < 0)
        return pnp_cells_fail(cells, 0, "bad-header-row",
                              "give the number of the row that names the columns, or none",
                              "'header-row' is %d, but there is nothing in that row", number);

    header->row = *pnp_cells_get_row(cells, index);
    header->body = index + 1;
    return TRUE;
}

/* Returns the file's column for each of the table's. */
static const int *take_columns(PnpTable *table, PnpCells *cells, const Header *header)
{
    table->columns = pnp_arena_new(&cells->arena, const char *, cells->widest + 1);
    table->aliases = pnp_arena_new(&cells->arena, const char *, cells->widest);
    int *origins = pnp_arena_new(&cells->arena, int, cells->widest);

    for (int i = 0; i < cells->widest; i++) {
        if (header->names[i] == NULL)
            continue;
        origins[table->column_count] = i;
        table->aliases[table->column_count] = header->aliases[i];
        table->columns[table->column_count++] = header->names[i];
    }
    return origins;
}

PnpTable *pnp_table_from_cells(PnpCells *cells, int header_row)
{
    Header header = {0};
    pnp_merged_uncover(cells);
    if (cells->failed || !choose_header(cells, header_row, &header) || !check_row_lengths(cells, &header))
        return NULL;

    if (header.body == 0)
        letter_columns(cells, &header);
    else
        name_columns(cells, &header);
    pnp_merged_fill(cells, header.body, header.names);
    if (cells->failed)
        return NULL;

    PnpTable *table = g_new0(PnpTable, 1);
    table->source = cells->file.span.source;
    table->header_row = header.row.number;
    table->has_formula_errors = cells->has_formula_errors;

    const int *origins = take_columns(table, cells, &header);
    fill_rows(table, cells, &header, origins);
    pnp_table_gather_remarks(table, cells, origins);

    table->styled_count = (int)cells->styled->len;
    table->styled =
        pnp_arena_copy(&cells->arena, cells->styled->data, cells->styled->len * sizeof(PnpStyledCell));
    table->arena = cells->arena;
    cells->arena = (PnpArena){0};
    return table;
}
