/* Reads an ODS. Its cells carry their text as it is shown, so number formats need no decoding. */
#include "data/workbook/ods.h"

#include "base/limits.h"
#include "data/workbook/worksheets.h"

#include <string.h>

/* Comments, drawings and reading aids hold paragraphs that are not a cell's text. */
static const char *const not_cell_text[] = {
    "annotation", "shapes",    "frame",           "custom-shape",
    "rect",       "ellipse",   "circle",          "g",
    "line",       "connector", "caption",         "polygon",
    "path",       "ruby-text", "tracked-changes", "content-validations",
    "dde-links",  NULL};

typedef struct {
    PnpCells *cells;
    GArray *sheets;
    GHashTable *hiding_styles;
    const char *style;
    gboolean is_spreadsheet;
} Survey;

typedef struct {
    PnpCells *cells;
    PnpZip *zip;
    int tables_to_go; /* 0 within the chosen one */
    gint64 row, column;
    int row_repeats, column_repeats;
    int paragraphs;
    gboolean in_paragraph, lacks_value, is_error;
    GString *text, *value;
    PnpFormulaFaults faults;
} Reading;

static gboolean is_cell(const char *name)
{
    return g_str_equal(name, "table-cell") || g_str_equal(name, "covered-table-cell");
}

static void survey_start(gpointer data, const char *name, const char **attributes)
{
    Survey *survey = data;
    if (g_str_equal(name, "p") || (is_cell(name) && *pnp_xml_attribute(attributes, "value-type") != '\0')) {
        if (survey->sheets->len > 0)
            g_array_index(survey->sheets, PnpWorksheet, survey->sheets->len - 1).has_data = TRUE;
    } else if (g_str_equal(name, "spreadsheet")) {
        survey->is_spreadsheet = TRUE;
    } else if (g_str_equal(name, "style")) {
        survey->style = pnp_arena_strdup(&survey->cells->arena, pnp_xml_attribute(attributes, "name"));
    } else if (g_str_equal(name, "table-properties")) {
        if (g_str_equal(pnp_xml_attribute(attributes, "display"), "false"))
            g_hash_table_add(survey->hiding_styles, (gpointer)survey->style);
    } else if (g_str_equal(name, "table")) {
        PnpWorksheet sheet = {
            .name = pnp_arena_strdup(&survey->cells->arena, pnp_xml_attribute(attributes, "name")),
            .hidden =
                g_hash_table_contains(survey->hiding_styles, pnp_xml_attribute(attributes, "style-name")),
        };
        pnp_worksheets_add(survey->cells, survey->sheets, sheet);
    }
}

static void append_text(gpointer data, const char *text, int length)
{
    Reading *reading = data;
    if (reading->in_paragraph &&
        pnp_cells_allow_length(reading->cells, reading->row, reading->text->len + length))
        g_string_append_len(reading->text, text, length);
}

static void start_cell(Reading *reading, const char **attributes)
{
    static const char *const value_names[] = {"string-value", "value", "date-value", "time-value",
                                              "boolean-value"};

    int repeats = pnp_xml_count(attributes, "number-columns-repeated", 1);
    reading->column_repeats = MAX(repeats, 1);
    reading->paragraphs = 0;
    reading->is_error = g_str_equal(pnp_xml_attribute(attributes, "calcext:value-type"), "error");

    g_string_truncate(reading->text, 0);
    g_string_truncate(reading->value, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(value_names) && reading->value->len == 0; i++)
        g_string_assign(reading->value, pnp_xml_attribute(attributes, value_names[i]));

    reading->lacks_value = *pnp_xml_attribute(attributes, "formula") != '\0' && reading->value->len == 0 &&
                           !g_str_equal(pnp_xml_attribute(attributes, "value-type"), "string");
}

static void end_cell(Reading *reading)
{
    /* Libraries that write ODS may give the value alone. */
    const GString *shown = reading->paragraphs > 0 ? reading->text : reading->value;
    if (reading->is_error)
        pnp_faulty_cells_add(&reading->faults.failed, reading->row, reading->column, shown->str);
    else if (reading->lacks_value && reading->paragraphs == 0)
        pnp_faulty_cells_add(&reading->faults.without_value, reading->row, reading->column, "");

    for (int i = 0; i < reading->column_repeats && shown->len > 0; i++)
        if (!pnp_cells_put(reading->cells, reading->row, reading->column + i, shown->str, shown->len))
            break;
    reading->column += reading->column_repeats;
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

    if (is_cell(name)) {
        start_cell(reading, attributes);
    } else if (g_str_equal(name, "p") || g_str_equal(name, "h")) {
        reading->in_paragraph = TRUE;
        if (reading->paragraphs > 0)
            append_text(reading, "\n", 1);
        reading->paragraphs++;
    } else if (g_str_equal(name, "table-row")) {
        reading->column = 0;
        reading->row_repeats = pnp_xml_count(attributes, "number-rows-repeated", 1);
    } else if (g_str_equal(name, "s")) {
        append_spaces(reading, pnp_xml_count(attributes, "c", 1));
    } else if (g_str_equal(name, "tab")) {
        append_text(reading, "\t", 1);
    } else if (g_str_equal(name, "line-break")) {
        append_text(reading, "\n", 1);
    }
}

static void read_end(gpointer data, const char *name)
{
    Reading *reading = data;
    if (reading->tables_to_go != 0)
        return;

    if (is_cell(name)) {
        end_cell(reading);
    } else if (g_str_equal(name, "p") || g_str_equal(name, "h")) {
        reading->in_paragraph = FALSE;
    } else if (g_str_equal(name, "table-row")) {
        int repeats = MAX(reading->row_repeats, 1);
        pnp_cells_end_row(reading->cells, reading->row, PNP_MAX_TABLE_COLUMNS, repeats);
        reading->row += repeats;
    } else if (g_str_equal(name, "table")) {
        pnp_zip_stop(reading->zip);
    }
}

static gboolean read_worksheet(PnpCells *cells, PnpZip *zip, int index)
{
    static const PnpXmlHandlers handlers = {read_start, read_end, append_text, not_cell_text};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) value = g_string_new(NULL);
    Reading reading = {
        .cells = cells, .zip = zip, .tables_to_go = index + 1, .row = 1, .text = text, .value = value};

    if (!pnp_zip_read_xml(zip, "content.xml", &handlers, &reading))
        return FALSE;
    pnp_formula_faults_report(&reading.faults, cells);
    return TRUE;
}

static void refuse_encryption(gpointer cells, const char *name, const char **attributes G_GNUC_UNUSED)
{
    if (g_str_equal(name, "encryption-data"))
        pnp_cells_fail(cells, 0, "table-format", PNP_SAVE_AS_HINT, "the workbook is locked with a password");
}

gboolean pnp_ods_read(PnpCells *cells, PnpZip *zip, const char *worksheet)
{
    static const char manifest[] = "META-INF/manifest.xml";
    static const PnpXmlHandlers manifest_handlers = {.start = refuse_encryption};
    if (pnp_zip_has(zip, manifest) && !pnp_zip_read_xml(zip, manifest, &manifest_handlers, cells))
        return FALSE;

    static const PnpXmlHandlers handlers = {.start = survey_start, .skipped = not_cell_text};
    g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(PnpWorksheet));
    g_autoptr(GHashTable) hiding_styles = g_hash_table_new(g_str_hash, g_str_equal);
    Survey survey = {.cells = cells, .sheets = sheets, .hiding_styles = hiding_styles, .style = ""};
    if (!pnp_zip_read_xml(zip, "content.xml", &handlers, &survey))
        return FALSE;
    if (!survey.is_spreadsheet)
        return pnp_cells_fail(cells, 0, "table-format", PNP_SAVE_AS_HINT,
                              "this document is not a spreadsheet");

    int index = pnp_worksheets_choose(cells, sheets, worksheet);
    return index >= 0 && read_worksheet(cells, zip, index);
}
