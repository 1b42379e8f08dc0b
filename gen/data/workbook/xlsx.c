/* Reads the cells of an XLSX worksheet. */
#include "data/workbook/xlsx.h"

#include "base/length.h"
#include "base/limits.h"
#include "data/workbook/book.h"
#include "data/workbook/number_format/format.h"
#include "data/workbook/worksheets.h"

#include <string.h>

typedef enum { NUMBER, SHARED_STRING, STRING, BOOLEAN, ERROR, ISO_DATE } CellType;

typedef struct {
    PnpCells *cells;
    PnpZip *zip;
    const PnpXlsxBook *book;
    gint64 row, column;
    CellType type;
    guint style;
    gboolean has_formula, has_value, in_value;
    GString *value, *shown;
    PnpFormulaFaults faults;
} Reading;

typedef struct {
    PnpZip *zip;
    gboolean has_data;
} Peek;

static const char *const not_cell_text[] = {"rPh", "extLst", NULL};

static CellType parse_type(const char *type)
{
    static const struct {
        const char *name;
        CellType type;
    } types[] = {{"s", SHARED_STRING}, {"str", STRING}, {"inlineStr", STRING},
                 {"b", BOOLEAN},       {"e", ERROR},    {"d", ISO_DATE}};

    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        if (g_str_equal(type, types[i].name))
            return types[i].type;
    return NUMBER;
}

/* A cell without a reference such as "AB12" follows the one before. */
static gint64 parse_column(const char *reference, gint64 previous)
{
    gint64 number = 0;
    for (; g_ascii_isalpha(*reference) && number < G_MAXINT; reference++)
        number = number * 26 + (g_ascii_toupper(*reference) - 'A' + 1);
    return number > 0 ? number - 1 : previous + 1;
}

static const char *show_shared_string(Reading *reading)
{
    int index = 0;
    if (pnp_integer_parse(reading->value->str, &index) && (guint)index < reading->book->strings->len)
        return reading->book->strings->pdata[index];

    pnp_zip_fail(reading->zip, "a cell's shared string is missing", reading->value->str);
    return "";
}

static const char *show_number(Reading *reading)
{
    const PnpXlsxBook *book = reading->book;
    const char *text = reading->value->str;
    double number = 0;
    gboolean parsed = reading->type == ISO_DATE ? pnp_date_serial_parse(text, book->from_1904, &number)
                                                : pnp_number_parse(text, &number);
    if (!parsed)
        return text;

    const char *code = reading->style < book->formats->len ? book->formats->pdata[reading->style] : "General";
    g_string_truncate(reading->shown, 0);
    pnp_number_format(reading->shown, code, number, book->from_1904);
    return reading->shown->str;
}

static const char *show_value(Reading *reading)
{
    GString *value = reading->value;
    switch (reading->type) {
    case SHARED_STRING:
        return show_shared_string(reading);
    case BOOLEAN:
        return g_str_equal(value->str, "0") || g_str_equal(value->str, "false") ? "FALSE" : "TRUE";
    case ERROR:
        pnp_faulty_cells_add(&reading->faults.failed, reading->row, reading->column, value->str);
        return value->str;
    case STRING:
        pnp_xlsx_unescape(value);
        return value->str;
    default:
        return show_number(reading);
    }
}

static void end_cell(Reading *reading)
{
    if (reading->value->len > 0) {
        const char *text = show_value(reading);
        pnp_cells_put(reading->cells, reading->row, reading->column, text, strlen(text));
    } else if (reading->has_formula && !(reading->type == STRING && reading->has_value)) {
        pnp_faulty_cells_add(&reading->faults.without_value, reading->row, reading->column, "");
    }
}

static void read_start(gpointer data, const char *name, const char **attributes)
{
    Reading *reading = data;
    if (g_str_equal(name, "c")) {
        reading->column = parse_column(pnp_xml_attribute(attributes, "r"), reading->column);
        reading->type = parse_type(pnp_xml_attribute(attributes, "t"));
        reading->style = pnp_xml_count(attributes, "s", 0);
        reading->has_formula = reading->has_value = FALSE;
        g_string_truncate(reading->value, 0);
    } else if (g_str_equal(name, "v") || g_str_equal(name, "t")) {
        reading->in_value = reading->has_value = TRUE;
    } else if (g_str_equal(name, "is")) {
        g_string_truncate(reading->value, 0);
    } else if (g_str_equal(name, "f")) {
        reading->has_formula = TRUE;
    } else if (g_str_equal(name, "row")) {
        int number = pnp_xml_count(attributes, "r", 0);
        reading->row = MAX(number, reading->row + 1);
        reading->column = -1;
    }
}

static void read_text(gpointer data, const char *text, int length)
{
    Reading *reading = data;
    if (reading->in_value)
        g_string_append_len(reading->value, text, length);
}

static void read_end(gpointer data, const char *name)
{
    Reading *reading = data;
    reading->in_value = FALSE;
    if (g_str_equal(name, "c")) {
        end_cell(reading);
        g_string_truncate(reading->value, 0);
    } else if (g_str_equal(name, "row")) {
        pnp_cells_end_row(reading->cells, reading->row, PNP_MAX_TABLE_COLUMNS, 1);
    }
}

static gboolean read_worksheet(PnpCells *cells, PnpZip *zip, const PnpXlsxBook *book,
                               const PnpWorksheet *sheet)
{
    static const PnpXmlHandlers handlers = {read_start, read_end, read_text, not_cell_text};
    if (sheet->part == NULL)
        return pnp_cells_fail(cells, 0, "empty-table", "name another with the key 'worksheet'",
                              "'%s' holds no cells", sheet->name);

    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(GString) shown = g_string_new(NULL);
    Reading reading = {.cells = cells, .zip = zip, .book = book, .value = value, .shown = shown};

    if (!pnp_zip_read_xml(zip, sheet->part, &handlers, &reading))
        return FALSE;
    pnp_formula_faults_report(&reading.faults, cells);
    return TRUE;
}

static void peek_start(gpointer data, const char *name, const char **attributes G_GNUC_UNUSED)
{
    Peek *peek = data;
    peek->has_data = g_str_equal(name, "v") || g_str_equal(name, "t");
    if (peek->has_data)
        pnp_zip_stop(peek->zip);
}

/* Reads each worksheet as far as its first value. */
static gboolean find_data(PnpZip *zip, GArray *sheets)
{
    static const PnpXmlHandlers handlers = {.start = peek_start, .skipped = not_cell_text};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < sheets->len; i++) {
        PnpWorksheet *sheet = &g_array_index(sheets, PnpWorksheet, i);
        if (sheet->part == NULL || !g_hash_table_add(seen, g_ascii_strdown(sheet->part, -1)))
            continue;

        Peek peek = {.zip = zip};
        if (!pnp_zip_read_xml(zip, sheet->part, &handlers, &peek))
            return FALSE;
        sheet->has_data = peek.has_data;
    }
    return TRUE;
}

gboolean pnp_xlsx_read(PnpCells *cells, PnpZip *zip, const char *worksheet)
{
    g_auto(PnpXlsxBook) book;
    if (!pnp_xlsx_book_read(&book, cells, zip) || (worksheet == NULL && !find_data(zip, book.sheets)))
        return FALSE;

    int index = pnp_worksheets_choose(cells, book.sheets, worksheet);
    return index >= 0 && read_worksheet(cells, zip, &book, &g_array_index(book.sheets, PnpWorksheet, index));
}
