/* Reads the cells of an XLSX worksheet. */
#include "data/workbook/xlsx.h"

#include "base/length.h"
#include "base/limits.h"
#include "data/workbook/book.h"
#include "data/workbook/worksheets.h"
#include "data/workbook/xlsx_survey.h"
#include "formula/number_format/format.h"

#include <string.h>

typedef enum { NUMBER, SHARED_STRING, STRING, BOOLEAN, ERROR, ISO_DATE } CellType;

typedef struct {
    PnpCells *cells;
    PnpZip *zip;
    const PnpXlsxBook *book;
    gint64 row, column;
    CellType type;
    PnpXlsxStyle style;
    PnpXlsxRuns runs;
    PnpXlsxString string; /* its text is not used */
    gboolean has_formula, has_value, has_rich_value, in_value, in_formula;
    GString *value, *formula, *shown;

    gboolean row_is_hidden, has_drawing;
    guint8 hidden_columns[PNP_MAX_TABLE_COLUMNS];
    GArray *zeros; /* of PnpCellMark: the formulas that give 0, while no other has given more */
    gboolean was_calculated;
    PnpFormulaFaults faults;
} Reading;

typedef struct {
    PnpCells *cells;
    PnpZip *zip;
    const PnpXlsxBook *book;
} Workbook;

static const PnpXlsxStyle plain_style = {.format = "General"};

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

/* As in "B2:C4". */
static void read_merged_range(Reading *reading, const char *reference)
{
    const char *colon = strchr(reference, ':');
    if (colon == NULL)
        return;

    const char *digits = "0123456789", *last = colon + 1;
    PnpCellRange range = {.first_row = g_ascii_strtoll(reference + strcspn(reference, digits), NULL, 10),
                          .last_row = g_ascii_strtoll(last + strcspn(last, digits), NULL, 10),
                          .first_column = parse_column(reference, -1),
                          .last_column = parse_column(last, -1)};
    pnp_cells_merge(reading->cells, range);
}

static void read_column(Reading *reading, const char **attributes)
{
    int first = pnp_xml_count(attributes, "min", 1), last = pnp_xml_count(attributes, "max", 0);
    first = MAX(first, 1);
    last = MIN(last, PNP_MAX_TABLE_COLUMNS);
    if (first <= last && pnp_xml_flag(attributes, "hidden"))
        memset(reading->hidden_columns + first - 1, TRUE, last - first + 1);
}

static void mark(Reading *reading, PnpCellMarkKind kind, const char *detail)
{
    pnp_cells_mark(reading->cells, kind, reading->row, reading->column, detail);
}

static void keep_number(Reading *reading, double number)
{
    const char *stored = pnp_cells_keep_number(reading->cells, number, reading->shown->str);
    if (stored != NULL)
        pnp_cells_put_stored(reading->cells, reading->column, stored);
}

static const char *find_shared_string(Reading *reading)
{
    const PnpXlsxString *string = pnp_xlsx_book_find_string(reading->book, reading->value->str);
    if (string == NULL) {
        pnp_zip_fail(reading->zip, "a cell's shared string is missing", reading->value->str);
        return "";
    }

    reading->string = *string;
    return string->text;
}

/* Returns @text, since the row may turn out to be the header. */
static const char *show_text(Reading *reading, const char *text)
{
    PnpCells *cells = reading->cells;
    GString *shown = g_string_truncate(reading->shown, 0);
    if (*text == '\0' || !pnp_text_format(shown, reading->style.format, text) ||
        g_str_equal(shown->str, text))
        return text;

    double number = 0;
    if (pnp_number_parse(text, &number))
        keep_number(reading, number);

    if (pnp_cells_allow_length(cells, reading->row, shown->len) &&
        pnp_cells_count_text(cells, reading->row, shown->len))
        mark(reading, PNP_MARK_SHOWN_AS, pnp_cells_keep_text(cells, shown->str, shown->len));
    return text;
}

static const char *show_number(Reading *reading)
{
    const PnpXlsxBook *book = reading->book;
    const char *text = reading->value->str, *code = reading->style.format;
    double number = 0;
    gboolean parsed = reading->type == ISO_DATE ? pnp_date_serial_parse(text, book->from_1904, &number)
                                                : pnp_number_parse(text, &number);
    if (!parsed)
        return text;

    switch (pnp_number_format(g_string_truncate(reading->shown, 0), code, number, book->from_1904)) {
    case PNP_SHOWN_RIGHT:
        break;
    case PNP_SHOWN_IN_ENGLISH:
        mark(reading, PNP_MARK_FOREIGN_DATE, code);
        break;
    case PNP_SHOWN_PLAIN:
        mark(reading, PNP_MARK_UNKNOWN_FORMAT, code);
        break;
    }

    /* A spreadsheet makes a date of "1-2", and its count of days is nobody's amount. */
    if (reading->type == NUMBER && !g_str_equal(text, reading->shown->str) &&
        !pnp_number_format_is_date(code))
        keep_number(reading, number);
    return reading->shown->str;
}

static const char *show_value(Reading *reading)
{
    GString *value = reading->value;
    switch (reading->type) {
    case SHARED_STRING:
        return show_text(reading, find_shared_string(reading));
    case BOOLEAN:
        return g_str_equal(value->str, "0") || g_str_equal(value->str, "false") ? "FALSE" : "TRUE";
    case ERROR:
        pnp_faulty_cells_add(&reading->faults.failed, reading->row, reading->column, value->str);
        return value->str;
    case STRING:
        reading->string = pnp_xlsx_runs_finish(&reading->runs, value, reading->cells);
        return show_text(reading, value->str);
    default:
        return show_number(reading);
    }
}

/* Excel stores a picture as an error with a "rich value"; Google Sheets and WPS store a formula. */
static gboolean holds_picture(const Reading *reading)
{
    if (reading->has_rich_value && g_str_equal(reading->value->str, "#VALUE!"))
        return TRUE;

    const char *formula = reading->formula->str;
    if (g_str_has_prefix(formula, "_xlfn."))
        formula += strlen("_xlfn.");
    return g_str_has_prefix(formula, "IMAGE(") || g_str_has_prefix(formula, "DISPIMG(");
}

/* Libraries that cannot calculate store 0 for every formula, and ask the next program to do it. */
static void note_formula_value(Reading *reading)
{
    if (!reading->book->wants_calculating || !g_str_equal(reading->value->str, "0"))
        reading->was_calculated = TRUE;

    PnpCellMark zero = {.row = (int)MIN(reading->row, G_MAXINT),
                        .column = (int)MIN(reading->column, G_MAXINT)};
    if (!reading->was_calculated)
        g_array_append_val(reading->zeros, zero);
}

/* The cell's own font is that of all its text, or of what comes before the first run with a font. */
static const char *mark_looks(Reading *reading, const char *text)
{
    const PnpXlsxString *string = &reading->string;
    const char *own = string->marked;
    int looks = reading->style.looks;
    if (looks == 0 || (own != NULL && string->inheriting == 0))
        return own;

    GString *marked = g_string_new(NULL);
    const char *whole = own != NULL ? own : text;
    gsize length = own != NULL ? MIN(string->inheriting, strlen(whole)) : strlen(whole);
    pnp_look_mark_append(marked, looks);
    g_string_append_len(marked, whole, (gssize)length);
    pnp_look_mark_append(marked, 0);
    return pnp_cells_keep_marked(reading->cells, g_string_append(marked, whole + length));
}

static void put_value(Reading *reading)
{
    const char *text = show_value(reading);
    if (*text == '\0' || reading->column < 0 ||
        !pnp_cells_put(reading->cells, reading->row, reading->column, text, strlen(text)))
        return;

    pnp_cells_put_looks(reading->cells, reading->column, mark_looks(reading, text));
    pnp_cells_mark_looks(reading->cells, reading->style.looks | reading->string.looks, reading->row,
                         reading->column);
    if (reading->hidden_columns[reading->column])
        mark(reading, PNP_MARK_HIDDEN_COLUMN, NULL);
    if (reading->has_formula)
        note_formula_value(reading);
}

static void start_cell(Reading *reading, const char **attributes)
{
    const GArray *styles = reading->book->styles;
    guint style = pnp_xml_count(attributes, "s", 0);
    reading->style = style < styles->len ? g_array_index(styles, PnpXlsxStyle, style) : plain_style;

    reading->column = parse_column(pnp_xml_attribute(attributes, "r"), reading->column);
    reading->type = parse_type(pnp_xml_attribute(attributes, "t"));
    reading->has_rich_value = reading->type == ERROR && *pnp_xml_attribute(attributes, "vm") != '\0';
    reading->has_formula = reading->has_value = FALSE;
    pnp_marker_clear(&reading->runs.marker);
    reading->runs = (PnpXlsxRuns){0};
    reading->string = (PnpXlsxString){0};
    g_string_truncate(reading->value, 0);
    g_string_truncate(reading->formula, 0);
}

static void end_cell(Reading *reading)
{
    if (holds_picture(reading))
        mark(reading, PNP_MARK_PICTURE_WITHIN, NULL);
    else if (reading->value->len > 0)
        put_value(reading);
    else if (reading->has_formula && !(reading->type == STRING && reading->has_value))
        pnp_faulty_cells_add(&reading->faults.without_value, reading->row, reading->column, "");
    g_string_truncate(reading->value, 0);
}

static void end_row(Reading *reading)
{
    if (reading->row_is_hidden && reading->cells->open_count > 0)
        pnp_cells_mark(reading->cells, PNP_MARK_HIDDEN_ROW, reading->row, -1, NULL);
    pnp_cells_end_row(reading->cells, reading->row, PNP_MAX_TABLE_COLUMNS, 1);
}

static void read_start(gpointer data, const char *name, const char **attributes)
{
    Reading *reading = data;
    if (g_str_equal(name, "c")) {
        start_cell(reading, attributes);
    } else if (g_str_equal(name, "v") || g_str_equal(name, "t")) {
        reading->in_value = reading->has_value = TRUE;
    } else if (g_str_equal(name, "is")) {
        g_string_truncate(reading->value, 0);
    } else if (g_str_equal(name, "f")) {
        reading->in_formula = reading->has_formula = TRUE;
    } else if (g_str_equal(name, "row")) {
        int number = pnp_xml_count(attributes, "r", 0);
        reading->row = MAX(number, reading->row + 1);
        reading->column = -1;
        reading->row_is_hidden = pnp_xml_flag(attributes, "hidden");
    } else if (g_str_equal(name, "col")) {
        read_column(reading, attributes);
    } else if (g_str_equal(name, "mergeCell")) {
        read_merged_range(reading, pnp_xml_attribute(attributes, "ref"));
    } else if (g_str_equal(name, "drawing")) {
        reading->has_drawing = TRUE;
    } else {
        pnp_xlsx_runs_read(&reading->runs, reading->value, name, attributes);
    }
}

static void read_text(gpointer data, const char *text, int length)
{
    Reading *reading = data;
    if (reading->in_value)
        g_string_append_len(reading->value, text, length);
    else if (reading->in_formula)
        g_string_append_len(reading->formula, text, length);
}

static void read_end(gpointer data, const char *name)
{
    Reading *reading = data;
    reading->in_value = reading->in_formula = FALSE;
    if (g_str_equal(name, "c"))
        end_cell(reading);
    else if (g_str_equal(name, "row"))
        end_row(reading);
}

static void mark_uncalculated(const Reading *reading)
{
    for (guint i = 0; i < reading->zeros->len && !reading->was_calculated; i++) {
        const PnpCellMark *zero = &g_array_index(reading->zeros, PnpCellMark, i);
        pnp_cells_mark(reading->cells, PNP_MARK_UNCALCULATED, zero->row, zero->column, NULL);
    }
}

static gboolean read_worksheet(gpointer data, int index, PnpFormulaFaults *faults)
{
    static const PnpXmlHandlers handlers = {
        .start = read_start, .end = read_end, .text = read_text, .skipped = pnp_xlsx_not_cell_text};
    const Workbook *workbook = data;
    PnpCells *cells = workbook->cells;
    PnpZip *zip = workbook->zip;
    const PnpWorksheet *sheet = &g_array_index(workbook->book->sheets, PnpWorksheet, index);
    if (sheet->part == NULL)
        return pnp_cells_fail(cells, 0, "empty-table", PNP_WORKSHEET_HINT, "'%s' holds no cells",
                              sheet->name);

    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(GString) formula = g_string_new(NULL);
    g_autoptr(GString) shown = g_string_new(NULL);
    g_autoptr(GArray) zeros = g_array_new(FALSE, FALSE, sizeof(PnpCellMark));
    Reading reading = {.cells = cells,
                       .zip = zip,
                       .book = workbook->book,
                       .style = plain_style,
                       .value = value,
                       .formula = formula,
                       .shown = shown,
                       .zeros = zeros};
    gboolean whole = pnp_zip_read_xml(zip, sheet->part, &handlers, &reading);
    pnp_marker_clear(&reading.runs.marker);
    if (!whole)
        return FALSE;

    *faults = reading.faults;
    mark_uncalculated(&reading);
    if (reading.has_drawing)
        pnp_xlsx_mark_pictures(cells, zip, sheet->part);
    return !cells->failed;
}

gboolean pnp_xlsx_read(PnpCells *cells, PnpZip *zip, PnpWorksheetChoice worksheet)
{
    g_auto(PnpXlsxBook) book;
    if (!pnp_xlsx_book_read(&book, cells, zip) ||
        (worksheet.wanted == NULL && !pnp_xlsx_find_data(zip, &book)))
        return FALSE;

    return pnp_worksheets_read(cells, book.sheets, worksheet, read_worksheet, &(Workbook){cells, zip, &book});
}
