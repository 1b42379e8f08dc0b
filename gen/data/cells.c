/* Collects a file's cells row by row, within the limits. */
#include "data/cells.h"

#include "base/limits.h"
#include "base/words.h"

#include <string.h>

#define STRAY_CELL_HINT "delete what lies outside the table, or split it into several files"
#define MOST_MERGED_RANGES 1000000

void pnp_cells_init(PnpCells *cells, PnpPlace file)
{
    *cells = (PnpCells){
        .file = file,
        .rows = g_array_new(FALSE, FALSE, sizeof(PnpCellRow)),
        .merged = g_array_new(FALSE, FALSE, sizeof(PnpCellRange)),
        .marks = g_array_new(FALSE, FALSE, sizeof(PnpCellMark)),
        .styled = g_array_new(FALSE, FALSE, sizeof(PnpStyledCell)),
        .open = g_new(const char *, PNP_MAX_TABLE_COLUMNS),
        .open_stored = g_new(const char *, PNP_MAX_TABLE_COLUMNS),
    };
}

void pnp_cells_clear(PnpCells *cells)
{
    pnp_arena_clear(&cells->arena);
    g_array_unref(cells->rows);
    g_array_unref(cells->merged);
    g_array_unref(cells->marks);
    g_array_unref(cells->styled);
    g_free(cells->open);
    g_free(cells->open_stored);
}

void pnp_cells_restart(PnpCells *cells)
{
    g_array_set_size(cells->rows, 0);
    g_array_set_size(cells->merged, 0);
    g_array_set_size(cells->marks, 0);
    g_array_set_size(cells->styled, 0);
    cells->open_count = cells->open_stored_count = cells->widest = 0;
    cells->open_bytes = cells->bytes = 0;
    cells->passed = 0;
}

int pnp_cells_find_row(const PnpCells *cells, gint64 number)
{
    int low = 0, high = (int)cells->rows->len;
    while (low < high) {
        int middle = (low + high) / 2;
        if (pnp_cells_get_row(cells, middle)->number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

PnpPlace pnp_cells_place(const PnpCells *cells, gint64 row)
{
    PnpPlace place = cells->file;
    place.span.line = (int)MIN(row, G_MAXINT);
    return place;
}

gboolean pnp_cells_fail(PnpCells *cells, gint64 row, const char *code, const char *hint, const char *format,
                        ...)
{
    if (cells->failed)
        return FALSE;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    pnp_error(pnp_cells_place(cells, row), code, hint, "%s", message);
    cells->failed = TRUE;
    return FALSE;
}

gboolean pnp_cells_allow_length(PnpCells *cells, gint64 row, gsize length)
{
    return length <= PNP_MAX_CELL_BYTES ||
           pnp_cells_fail(cells, row, "limit", "shorten the cell",
                          "a cell is longer than the limit of %d KiB", PNP_MAX_CELL_BYTES / 1024);
}

/* Turns CR LF, a lone CR and the CR CR LF of a twice-converted file into LF. */
static void unify_line_ends(char *text)
{
    char *out = strchr(text, '\r');
    if (out == NULL)
        return;

    for (const char *in = out; *in != '\0'; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n' && (in[1] != '\r' || in[2] != '\n'))
            *out++ = '\n';
    }
    *out = '\0';
}

const char *pnp_cells_keep_text(PnpCells *cells, const char *text, gsize length)
{
    char *copy = pnp_arena_strndup(&cells->arena, text, length);
    unify_line_ends(copy);
    return copy;
}

gboolean pnp_cells_count_text(PnpCells *cells, gint64 row, guint64 length)
{
    cells->bytes += length;
    return cells->bytes <= PNP_MAX_FILE_BYTES ||
           pnp_cells_fail(cells, row, "limit", STRAY_CELL_HINT,
                          "the cells hold more text than the limit of %d MiB", PNP_MAX_FILE_BYTES >> 20);
}

gboolean pnp_cells_put(PnpCells *cells, gint64 row, gint64 column, const char *text, gsize length)
{
    if (length == 0)
        return TRUE;
    if (column >= PNP_MAX_TABLE_COLUMNS)
        return pnp_cells_fail(cells, row, "limit", STRAY_CELL_HINT,
                              "a cell in column %s is past the limit of %d columns",
                              pnp_column_letters(column).text, PNP_MAX_TABLE_COLUMNS);
    if (!pnp_cells_allow_length(cells, row, length) || !pnp_cells_count_text(cells, row, length))
        return FALSE;

    cells->open_bytes += length;
    while (cells->open_count <= column)
        cells->open[cells->open_count++] = "";

    cells->open[column] = pnp_cells_keep_text(cells, text, length);
    return TRUE;
}

void pnp_cells_put_looks(PnpCells *cells, gint64 column, const char *marked)
{
    if (marked == NULL || column >= cells->open_count)
        return;

    PnpStyledCell cell = {cells->open[column], marked};
    g_array_append_val(cells->styled, cell);
}

const char *pnp_cells_keep_marked(PnpCells *cells, GString *marked)
{
    if (marked == NULL)
        return NULL;

    const char *copy = pnp_cells_keep_text(cells, marked->str, marked->len);
    g_string_free(marked, TRUE);
    return copy;
}

void pnp_cells_put_stored(PnpCells *cells, gint64 column, const char *number)
{
    if (column < 0 || column >= PNP_MAX_TABLE_COLUMNS)
        return;

    while (cells->open_stored_count <= column)
        cells->open_stored[cells->open_stored_count++] = NULL;
    cells->open_stored[column] = number;
}

static gboolean make_room(PnpCells *cells, gint64 row, int count, gint64 repeats)
{
    gint64 rows = cells->rows->len + repeats;
    cells->widest = MAX(cells->widest, count);

    if (rows > PNP_MAX_TABLE_ROWS || row + repeats > G_MAXINT)
        return pnp_cells_fail(cells, row, "limit", STRAY_CELL_HINT,
                              "the table is longer than the limit of %d rows", PNP_MAX_TABLE_ROWS);
    if (rows * cells->widest > PNP_MAX_TABLE_CELLS)
        return pnp_cells_fail(cells, row, "limit", STRAY_CELL_HINT,
                              "%d columns by %d rows are more than the limit of %d cells", cells->widest,
                              (int)rows, PNP_MAX_TABLE_CELLS);
    return TRUE;
}

gboolean pnp_cells_end_row(PnpCells *cells, gint64 row, int width, gint64 repeats)
{
    cells->passed += MAX(cells->open_count, cells->open_stored_count);
    if (cells->passed > PNP_MAX_TABLE_CELLS)
        return pnp_cells_fail(cells, row, "limit", STRAY_CELL_HINT,
                              "the table has more than the limit of %d cells", PNP_MAX_TABLE_CELLS);

    PnpCellRow closed = {.count = cells->open_count, .width = width};
    while (closed.count > 0 && pnp_cell_is_blank(cells->open[closed.count - 1]))
        closed.count--;
    if (closed.count > 0 && !make_room(cells, row, closed.count, repeats))
        return FALSE;
    if (!pnp_cells_count_text(cells, row, cells->open_bytes * (closed.count > 0 ? repeats - 1 : 0)))
        return FALSE;

    closed.stored_count = MIN(cells->open_stored_count, cells->widest);
    cells->open_count = cells->open_stored_count = 0;
    cells->open_bytes = 0;
    if (closed.count == 0)
        return TRUE;

    closed.cells = pnp_arena_copy(&cells->arena, cells->open, sizeof(char *) * closed.count);
    if (closed.stored_count > 0)
        closed.stored =
            pnp_arena_copy(&cells->arena, cells->open_stored, sizeof(char *) * closed.stored_count);
    for (gint64 i = 0; i < repeats; i++) {
        closed.number = (int)(row + i);
        g_array_append_val(cells->rows, closed);
    }
    return TRUE;
}

void pnp_cells_merge(PnpCells *cells, PnpCellRange range)
{
    if (range.first_column < 0 || range.first_column >= PNP_MAX_TABLE_COLUMNS)
        return;

    if (cells->merged->len < MOST_MERGED_RANGES)
        g_array_append_val(cells->merged, range);
    else
        pnp_cells_fail(cells, range.first_row, "limit", "unmerge the cells",
                       "the worksheet has more than the limit of %d merged ranges", MOST_MERGED_RANGES);
}

void pnp_cells_mark(PnpCells *cells, PnpCellMarkKind kind, gint64 row, gint64 column, const char *detail)
{
    PnpCellMark mark = {kind, (int)MIN(row, G_MAXINT), (int)MIN(column, G_MAXINT), detail};
    if (cells->marks->len < PNP_MAX_TABLE_CELLS)
        g_array_append_val(cells->marks, mark);
    else
        pnp_cells_fail(cells, row, "limit", STRAY_CELL_HINT, "the table has more than the limit of %d cells",
                       PNP_MAX_TABLE_CELLS);
}

gboolean pnp_cell_is_blank(const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (!g_unichar_isspace(c) && !pnp_char_is_invisible(c))
            return FALSE;
    }
    return TRUE;
}

PnpColumnLetters pnp_column_letters(gint64 column)
{
    PnpColumnLetters letters = {{0}};
    for (int i = 0; column >= 0; column = column / 26 - 1)
        letters.text[i++] = (char)('A' + column % 26);
    g_strreverse(letters.text);
    return letters;
}
