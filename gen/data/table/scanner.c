/* The CSV grammar, with room for the quotes that people type. libcsv would not do: after the cell
 * `"Run" he said` it stays within quotes, and silently joins the rows that follow. */
#include "data/table/scanner.h"

#include <string.h>

typedef struct {
    PnpCells *cells;
    const char *at, *end;
    char delimiter;
    guint8 ends_cell[256];
    int row, column;
    GString *unquoted;
    PnpCsvTally tally;
} Scanner;

typedef enum { QUOTED, AS_TYPED, UNCLOSED } Quoting;

enum { MOST_STRAY_QUOTES = 32 };

static gboolean is_padding(const Scanner *scanner, char c)
{
    return (c == ' ' || c == '\t') && c != scanner->delimiter;
}

static const char *skip_padding(const Scanner *scanner, const char *at)
{
    while (at < scanner->end && is_padding(scanner, *at))
        at++;
    return at;
}

static gboolean closes_cell(const Scanner *scanner, const char *quote)
{
    const char *next = skip_padding(scanner, quote + 1);
    return next == scanner->end || scanner->ends_cell[(guchar)*next];
}

static const char *find_quote(const char *from, const char *end)
{
    return memchr(from, '"', end - from);
}

static gboolean has_line_end(const char *from, const char *end)
{
    for (; from < end; from++)
        if (*from == '\n' || *from == '\r')
            return TRUE;
    return FALSE;
}

/* Reads on from the first quote in a cell that is neither doubled nor at its end. The cell is still a quoted
 * one if such quotes pair up (`"say "hi", then"`), or if there is only an inch mark (`"a 5" disc"`). */
static Quoting read_stray_quotes(Scanner *scanner, const char *stray)
{
    gboolean spans_lines = has_line_end(scanner->at, stray);
    Quoting otherwise = spans_lines ? UNCLOSED : AS_TYPED;
    gboolean opens_speech = strchr(" \t\r\n([:\\", stray[-1]) != NULL;
    gboolean is_inch_mark = g_ascii_isdigit(stray[-1]) && !spans_lines;
    if (!opens_speech && !is_inch_mark)
        return otherwise;

    const char *from = stray;
    for (int inner = 0; from < scanner->end; inner++) {
        const char *quote = find_quote(from, scanner->end);
        if (quote == NULL || has_line_end(from, quote) || scanner->ends_cell[(guchar)quote[-1]])
            break;

        g_string_append_len(scanner->unquoted, from, quote - from);
        gboolean escaped = quote[-1] == '\\';
        if (!escaped && inner > 0 && (is_inch_mark || inner % 2 == 0) && closes_cell(scanner, quote)) {
            scanner->at = quote + 1;
            return QUOTED;
        }
        if (inner == MOST_STRAY_QUOTES || (is_inch_mark && inner > 0))
            break;

        if (escaped) /* the backslash goes */
            g_string_truncate(scanner->unquoted, scanner->unquoted->len - 1);
        g_string_append_c(scanner->unquoted, '"');
        from = quote + 1;
    }
    return otherwise;
}

/* Moves past the cell only where it is QUOTED. */
static Quoting read_quoted(Scanner *scanner)
{
    g_string_truncate(scanner->unquoted, 0);
    for (const char *from = scanner->at + 1;;) {
        const char *quote = find_quote(from, scanner->end);
        if (quote == NULL)
            return UNCLOSED;

        g_string_append_len(scanner->unquoted, from, quote - from);
        if (quote + 1 < scanner->end && quote[1] == '"') {
            g_string_append_c(scanner->unquoted, '"');
            from = quote + 2;
        } else if (closes_cell(scanner, quote)) {
            scanner->at = quote + 1;
            return QUOTED;
        } else {
            scanner->tally.stray_quotes++;
            return read_stray_quotes(scanner, quote);
        }
    }
}

static gboolean read_plain(Scanner *scanner)
{
    const char *start = scanner->at, *stop = start;
    while (stop < scanner->end && !scanner->ends_cell[(guchar)*stop])
        stop++;
    scanner->at = stop;

    while (stop > start && is_padding(scanner, stop[-1]))
        stop--;
    return pnp_cells_put(scanner->cells, scanner->row, scanner->column, start, stop - start);
}

static gboolean read_cell(Scanner *scanner)
{
    scanner->at = skip_padding(scanner, scanner->at);
    Quoting quoting = scanner->at < scanner->end && *scanner->at == '"' ? read_quoted(scanner) : AS_TYPED;
    if (quoting == AS_TYPED)
        return read_plain(scanner);
    if (quoting == UNCLOSED)
        return pnp_cells_fail(scanner->cells, scanner->row, "unclosed-quote",
                              "close it; to print a quote, double it inside a quoted cell: \"\"\"Run\"\"\"",
                              "the quote that opens column %s of row %d is never closed",
                              pnp_column_letters(scanner->column).text, scanner->row);

    scanner->at = skip_padding(scanner, scanner->at);
    return pnp_cells_put(scanner->cells, scanner->row, scanner->column, scanner->unquoted->str,
                         scanner->unquoted->len);
}

static gboolean take(Scanner *scanner, char c)
{
    gboolean found = scanner->at < scanner->end && *scanner->at == c;
    if (found)
        scanner->at++;
    return found;
}

static gboolean read_row(Scanner *scanner)
{
    for (scanner->column = 0; read_cell(scanner); scanner->column++) {
        if (!take(scanner, scanner->delimiter)) {
            take(scanner, '\r');
            take(scanner, '\n');
            return pnp_cells_end_row(scanner->cells, scanner->row, scanner->column + 1, 1);
        }

        scanner->tally.delimiters++;
        if (scanner->at < scanner->end && *scanner->at == ' ')
            scanner->tally.spaced++;
    }
    return FALSE;
}

PnpCsvTally pnp_csv_scan(PnpCells *cells, const char *text, gsize length, char delimiter, guint max_rows)
{
    g_autoptr(GString) unquoted = g_string_new(NULL);
    Scanner scanner = {.cells = cells,
                       .at = text,
                       .end = text + length,
                       .delimiter = delimiter,
                       .row = 1,
                       .unquoted = unquoted};
    scanner.ends_cell['\r'] = scanner.ends_cell['\n'] = scanner.ends_cell[(guchar)delimiter] = TRUE;

    while (scanner.at < scanner.end && cells->rows->len < max_rows && read_row(&scanner))
        scanner.row++;
    return scanner.tally;
}
