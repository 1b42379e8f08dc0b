/* Reads an ODS. Its cells carry their text as it is shown, so number formats need no decoding. */
#include "data/workbook/ods.h"

#include "base/length.h"
#include "base/limits.h"
#include "data/workbook/ods_survey.h"
#include "data/workbook/worksheets.h"
#include "formula/number_format/format.h"

#include <string.h>

enum { GENERAL_WIDTH = 11, DEEPEST_SPAN = 8 };

typedef struct {
    PnpCells *cells;
    PnpZip *zip;
    GHashTable *style_looks;
    int tables_to_go; /* 0 within the chosen one */
    gint64 row, column;
    int row_repeats, column_repeats;
    int paragraphs;
    gboolean in_paragraph, lacks_value, is_error, is_float, is_covered, row_is_hidden;
    gboolean frame_is_counted; /* an SVG comes with a bitmap of itself */
    int rows_spanned, columns_spanned;
    gboolean has_style;                  /* or else it takes its column's */
    int looks, run_looks;                /* of the cell, and of its runs together */
    int spans[DEEPEST_SPAN], span_count; /* the styles of those that are open */
    PnpMarker marker;
    GString *text, *value;

    int column_count;
    guint8 hidden_columns[PNP_MAX_TABLE_COLUMNS], column_looks[PNP_MAX_TABLE_COLUMNS];
    PnpFormulaFaults faults;
} Reading;

typedef struct {
    PnpCells *cells;
    PnpZip *zip;
    GHashTable *style_looks;
} Workbook;

static void append_text(gpointer data, const char *text, int length)
{
    Reading *reading = data;
    if (reading->in_paragraph &&
        pnp_cells_allow_length(reading->cells, reading->row, reading->text->len + length))
        g_string_append_len(reading->text, text, length);
}

static int looks_of(const Reading *reading, const char **attributes, const char *style_attribute)
{
    const char *style = pnp_xml_attribute(attributes, style_attribute);
    return GPOINTER_TO_INT(g_hash_table_lookup(reading->style_looks, style));
}

/* By hand or by a filter. */
static gboolean is_hidden(const char **attributes)
{
    const char *visibility = pnp_xml_attribute(attributes, "visibility");
    return *visibility != '\0' && !g_str_equal(visibility, "visible");
}

static void read_column(Reading *reading, const char **attributes)
{
    int repeats = pnp_xml_count(attributes, "number-columns-repeated", 1);
    int count = MIN(repeats, PNP_MAX_TABLE_COLUMNS - reading->column_count);

    memset(reading->hidden_columns + reading->column_count, is_hidden(attributes), count);
    memset(reading->column_looks + reading->column_count,
           looks_of(reading, attributes, "default-cell-style-name") & G_MAXUINT8, count);
    reading->column_count += count;
}

static void start_cell(Reading *reading, const char *name, const char **attributes)
{
    static const char *const value_names[] = {"string-value", "value", "date-value", "time-value",
                                              "boolean-value"};

    int repeats = pnp_xml_count(attributes, "number-columns-repeated", 1);
    reading->column_repeats = MAX(repeats, 1);
    reading->paragraphs = 0;
    reading->is_float = g_str_equal(pnp_xml_attribute(attributes, "value-type"), "float");
    reading->is_covered = g_str_equal(name, "covered-table-cell");
    reading->rows_spanned = pnp_xml_count(attributes, "number-rows-spanned", 1);
    reading->columns_spanned = pnp_xml_count(attributes, "number-columns-spanned", 1);
    reading->has_style = *pnp_xml_attribute(attributes, "style-name") != '\0';
    reading->looks = looks_of(reading, attributes, "style-name");
    reading->run_looks = reading->span_count = 0;
    pnp_marker_clear(&reading->marker);
    reading->is_error = g_str_equal(pnp_xml_attribute(attributes, "calcext:value-type"), "error");

    g_string_truncate(reading->text, 0);
    g_string_truncate(reading->value, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(value_names) && reading->value->len == 0; i++)
        g_string_assign(reading->value, pnp_xml_attribute(attributes, value_names[i]));

    reading->lacks_value = *pnp_xml_attribute(attributes, "formula") != '\0' && reading->value->len == 0 &&
                           !g_str_equal(pnp_xml_attribute(attributes, "value-type"), "string");
}

static void merge(Reading *reading, gint64 column)
{
    if (reading->rows_spanned <= 1 && reading->columns_spanned <= 1)
        return;

    for (int i = 0; i < MAX(reading->row_repeats, 1) && !reading->cells->failed; i++) {
        gint64 row = reading->row + i;
        pnp_cells_merge(reading->cells, (PnpCellRange){row, row + MAX(reading->rows_spanned, 1) - 1, column,
                                                       column + MAX(reading->columns_spanned, 1) - 1});
    }
}

static int looks_in_column(const Reading *reading, gint64 column)
{
    if (reading->has_style || column >= PNP_MAX_TABLE_COLUMNS)
        return reading->looks;
    return reading->looks | reading->column_looks[column];
}

/* Before a span opens or closes: the text so far has the looks that have held until now. */
static void end_run(Reading *reading, const GString *text)
{
    int looks = looks_in_column(reading, reading->column);
    for (int i = 0; i < MIN(reading->span_count, DEEPEST_SPAN); i++)
        looks = (looks | reading->spans[i]) & ~(reading->spans[i] >> PNP_ODS_LOOKS_OFF);
    pnp_marker_add(&reading->marker, text, looks);
}

static void open_span(Reading *reading, int looks)
{
    end_run(reading, reading->text);
    reading->run_looks |= looks;
    if (reading->span_count < DEEPEST_SPAN)
        reading->spans[reading->span_count] = looks;
    reading->span_count++;
}

/* For General, LibreOffice stores all 15 digits, though no cell shows them. */
static void shorten_general(Reading *reading)
{
    GString *text = reading->text;
    const char *digits = text->str + strspn(text->str, "-"), *point = digits + strspn(digits, "0123456789");
    double number = 0;
    if (!reading->is_float || strlen(digits) <= GENERAL_WIDTH || (*point != '.' && *point != ',') ||
        point[1 + strspn(point + 1, "0123456789")] != '\0' ||
        (looks_in_column(reading, reading->column) & PNP_LOOK_FORMATTED) ||
        !pnp_number_parse(reading->value->str, &number))
        return;

    char separator = *point;
    pnp_marker_clear(&reading->marker);
    pnp_number_format(g_string_truncate(text, 0), "General", number, FALSE);
    g_strdelimit(text->str, ".", separator);
}

static gboolean put_cell(Reading *reading, gint64 column, const GString *shown, const char *marked)
{
    if (!pnp_cells_put(reading->cells, reading->row, column, shown->str, shown->len))
        return FALSE;

    pnp_cells_put_looks(reading->cells, column, marked);
    pnp_cells_mark_looks(reading->cells, looks_in_column(reading, column) | reading->run_looks, reading->row,
                         column);
    if (reading->hidden_columns[column])
        pnp_cells_mark(reading->cells, PNP_MARK_HIDDEN_COLUMN, reading->row, column, NULL);
    merge(reading, column);
    return TRUE;
}

/* Dates and truths have values that are no numbers. */
static void keep_number(Reading *reading, const GString *shown)
{
    double number = 0;
    if (reading->is_error || g_string_equal(shown, reading->value) ||
        !pnp_number_parse(reading->value->str, &number))
        return;

    const char *stored = pnp_cells_keep_number(reading->cells, number, shown->str);
    gint64 end = MIN(reading->column + reading->column_repeats, PNP_MAX_TABLE_COLUMNS);
    for (gint64 column = reading->column; stored != NULL && column < end; column++) {
        pnp_cells_put_stored(reading->cells, column, stored);
        if (shown->len == 0)
            merge(reading, column);
    }
}

static void end_cell(Reading *reading)
{
    shorten_general(reading);

    /* Libraries that write ODS may give the value alone. */
    const GString *shown = reading->paragraphs > 0 ? reading->text : reading->value;
    if (reading->is_error)
        pnp_faulty_cells_add(&reading->faults.failed, reading->row, reading->column, shown->str);
    else if (reading->lacks_value && reading->paragraphs == 0)
        pnp_faulty_cells_add(&reading->faults.without_value, reading->row, reading->column, "");

    keep_number(reading, shown);
    end_run(reading, shown);
    const char *marked = pnp_cells_keep_marked(reading->cells, pnp_marker_finish(&reading->marker));
    for (int i = 0; i < reading->column_repeats && shown->len > 0; i++)
        if (!put_cell(reading, reading->column + i, shown, marked))
            break;
}

static void append_spaces(Reading *reading, int count)
{
    gsize length = reading->text->len;
    if (!pnp_cells_allow_length(reading->cells, reading->row, length + count))
        return;

    g_string_set_size(reading->text, length + count);
    memset(reading->text->str + length, ' ', count);
}

static void read_start(gpointer data, const char *name, const char **attributes)
{
    Reading *reading = data;
    if (g_str_equal(name, "table"))
        reading->tables_to_go--;
    if (reading->tables_to_go != 0)
        return;

    if (pnp_ods_is_cell(name)) {
        start_cell(reading, name, attributes);
    } else if (g_str_equal(name, "p") || g_str_equal(name, "h")) {
        reading->in_paragraph = TRUE;
        if (reading->paragraphs > 0)
            append_text(reading, "\n", 1);
        reading->paragraphs++;
    } else if (g_str_equal(name, "table-row")) {
        reading->column = 0;
        reading->row_repeats = pnp_xml_count(attributes, "number-rows-repeated", 1);
        reading->row_is_hidden = is_hidden(attributes);
    } else if (g_str_equal(name, "table-column")) {
        read_column(reading, attributes);
    } else if (g_str_equal(name, "span")) {
        open_span(reading, looks_of(reading, attributes, "style-name"));
    } else if (g_str_equal(name, "s")) {
        append_spaces(reading, pnp_xml_count(attributes, "c", 1));
    } else if (g_str_equal(name, "tab")) {
        append_text(reading, "\t", 1);
    } else if (g_str_equal(name, "line-break")) {
        append_text(reading, "\n", 1);
    }
}

/* A chart has a picture too, for programs that cannot draw it. */
static void read_drawing(gpointer data, const char *name, const char **attributes)
{
    Reading *reading = data;
    if (reading->tables_to_go != 0)
        return;

    if (g_str_equal(name, "frame"))
        reading->frame_is_counted = FALSE;
    if (!g_str_equal(name, "image") || reading->frame_is_counted ||
        strstr(pnp_xml_attribute(attributes, "href"), "ObjectReplacements") != NULL)
        return;

    /* Those that are anchored to the page come before the columns. */
    reading->frame_is_counted = TRUE;
    pnp_cells_mark(reading->cells, PNP_MARK_PICTURE_OVER, reading->column_count > 0 ? reading->row : 0, -1,
                   NULL);
}

static void end_row(Reading *reading)
{
    int repeats = MAX(reading->row_repeats, 1);
    gboolean shows_hidden = reading->row_is_hidden && reading->cells->open_count > 0;
    pnp_cells_end_row(reading->cells, reading->row, PNP_MAX_TABLE_COLUMNS, repeats);

    for (int i = 0; shows_hidden && i < repeats && !reading->cells->failed; i++)
        pnp_cells_mark(reading->cells, PNP_MARK_HIDDEN_ROW, reading->row + i, -1, NULL);
    reading->row += repeats;
}

static void read_end(gpointer data, const char *name)
{
    Reading *reading = data;
    if (reading->tables_to_go != 0)
        return;

    if (pnp_ods_is_cell(name)) {
        if (!reading->is_covered)
            end_cell(reading);
        reading->column += reading->column_repeats;
    } else if (g_str_equal(name, "p") || g_str_equal(name, "h")) {
        reading->in_paragraph = FALSE;
    } else if (g_str_equal(name, "span") && reading->span_count > 0) {
        end_run(reading, reading->text);
        reading->span_count--;
    } else if (g_str_equal(name, "table-row")) {
        end_row(reading);
    } else if (g_str_equal(name, "table")) {
        pnp_zip_stop(reading->zip);
    }
}

static gboolean read_worksheet(gpointer data, int index, PnpFormulaFaults *faults)
{
    static const PnpXmlHandlers handlers = {read_start, read_end, append_text, pnp_ods_not_cell_text,
                                            read_drawing};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) value = g_string_new(NULL);
    const Workbook *workbook = data;
    Reading reading = {.cells = workbook->cells,
                       .zip = workbook->zip,
                       .style_looks = workbook->style_looks,
                       .tables_to_go = index + 1,
                       .row = 1,
                       .text = text,
                       .value = value};

    gboolean whole = pnp_zip_read_xml(workbook->zip, "content.xml", &handlers, &reading);
    pnp_marker_clear(&reading.marker);
    if (!whole)
        return FALSE;
    *faults = reading.faults;
    return TRUE;
}

gboolean pnp_ods_read(PnpCells *cells, PnpZip *zip, PnpWorksheetChoice worksheet)
{
    g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(PnpWorksheet));
    g_autoptr(GHashTable) looks = g_hash_table_new(g_str_hash, g_str_equal);
    if (!pnp_ods_survey(cells, zip, sheets, looks))
        return FALSE;

    return pnp_worksheets_read(cells, sheets, worksheet, read_worksheet, &(Workbook){cells, zip, looks});
}
