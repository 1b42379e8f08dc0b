/* Reads an ODS once for its worksheets and styles, before any of its cells. */
#include "data/workbook/ods_survey.h"

#include "data/workbook/worksheets.h"

const char *const pnp_ods_not_cell_text[] = {"annotation",
                                             "shapes",
                                             "frame",
                                             "custom-shape",
                                             "rect",
                                             "ellipse",
                                             "circle",
                                             "g",
                                             "line",
                                             "connector",
                                             "caption",
                                             "polygon",
                                             "polyline",
                                             "regular-polygon",
                                             "measure",
                                             "path",
                                             "ruby-text",
                                             "tracked-changes",
                                             "content-validations",
                                             "dde-links",
                                             NULL};

typedef struct {
    PnpCells *cells;
    GArray *sheets;
    GHashTable *hiding_styles;
    GHashTable *looks; /* by a style's name */
    const char *style;
    gboolean is_spreadsheet, in_first_text;
} Survey;

gboolean pnp_ods_is_cell(const char *name)
{
    return g_str_equal(name, "table-cell") || g_str_equal(name, "covered-table-cell");
}

/* An attribute that is given turns its look on, or else off. */
static int switch_look(const char *value, gboolean is_on, int look)
{
    if (*value == '\0')
        return 0;
    return is_on ? look : look << PNP_ODS_LOOKS_OFF;
}

static int read_looks(const char **attributes)
{
    const char *weight = pnp_xml_attribute(attributes, "font-weight");
    const char *slant = pnp_xml_attribute(attributes, "font-style");
    const char *line = pnp_xml_attribute(attributes, "text-line-through-style");
    if (*line == '\0')
        line = pnp_xml_attribute(attributes, "text-line-through-type");
    const char *position = pnp_xml_attribute(attributes, "text-position");
    double shift = g_ascii_strtod(position, NULL);

    return switch_look(weight, g_str_equal(weight, "bold") || g_ascii_strtod(weight, NULL) >= 600,
                       PNP_LOOK_BOLD) |
           switch_look(slant, !g_str_equal(slant, "normal"), PNP_LOOK_ITALIC) |
           switch_look(line, !g_str_equal(line, "none"), PNP_LOOK_STRUCK) |
           switch_look(position, g_str_has_prefix(position, "super") || shift > 0, PNP_LOOK_RAISED) |
           switch_look(position, g_str_has_prefix(position, "sub") || shift < 0, PNP_LOOK_LOWERED);
}

static void add_looks(Survey *survey, int looks)
{
    looks |= GPOINTER_TO_INT(g_hash_table_lookup(survey->looks, survey->style));
    if (*survey->style != '\0')
        g_hash_table_insert(survey->looks, (gpointer)survey->style, GINT_TO_POINTER(looks));
}

/* LibreOffice calls General "N0". */
static void start_style(Survey *survey, const char **attributes)
{
    const char *format = pnp_xml_attribute(attributes, "data-style-name");
    survey->style = pnp_arena_strdup(&survey->cells->arena, pnp_xml_attribute(attributes, "name"));
    if (*format != '\0' && !g_str_equal(format, "N0"))
        add_looks(survey, PNP_LOOK_FORMATTED);
}

static PnpWorksheet *last_sheet(const Survey *survey)
{
    return &g_array_index(survey->sheets, PnpWorksheet, survey->sheets->len - 1);
}

static void survey_text(gpointer data, const char *text, int length)
{
    Survey *survey = data;
    if (!survey->in_first_text)
        return;

    g_autofree char *first = g_strndup(text, length);
    last_sheet(survey)->is_summary = pnp_worksheet_opens_summary(first);
    survey->in_first_text = FALSE;
}

static void survey_start(gpointer data, const char *name, const char **attributes)
{
    Survey *survey = data;
    if (g_str_equal(name, "p") ||
        (pnp_ods_is_cell(name) && *pnp_xml_attribute(attributes, "value-type") != '\0')) {
        if (survey->sheets->len > 0 && !last_sheet(survey)->has_data)
            last_sheet(survey)->has_data = survey->in_first_text = TRUE;
    } else if (g_str_equal(name, "spreadsheet")) {
        survey->is_spreadsheet = TRUE;
    } else if (g_str_equal(name, "style")) {
        start_style(survey, attributes);
    } else if (g_str_equal(name, "text-properties")) {
        add_looks(survey, read_looks(attributes));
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

static void refuse_encryption(gpointer cells, const char *name, const char **attributes G_GNUC_UNUSED)
{
    if (g_str_equal(name, "encryption-data"))
        pnp_cells_fail(cells, 0, "table-format", PNP_SAVE_AS_HINT, "the workbook is locked with a password");
}

gboolean pnp_ods_survey(PnpCells *cells, PnpZip *zip, GArray *sheets, GHashTable *looks)
{
    static const char manifest[] = "META-INF/manifest.xml";
    static const PnpXmlHandlers manifest_handlers = {.start = refuse_encryption};
    if (pnp_zip_has(zip, manifest) && !pnp_zip_read_xml(zip, manifest, &manifest_handlers, cells))
        return FALSE;

    static const PnpXmlHandlers handlers = {
        .start = survey_start, .text = survey_text, .skipped = pnp_ods_not_cell_text};
    g_autoptr(GHashTable) hiding_styles = g_hash_table_new(g_str_hash, g_str_equal);
    Survey survey = {
        .cells = cells, .sheets = sheets, .hiding_styles = hiding_styles, .looks = looks, .style = ""};
    if (!pnp_zip_read_xml(zip, "content.xml", &handlers, &survey))
        return FALSE;

    return survey.is_spreadsheet ||
           pnp_cells_fail(cells, 0, "table-format", PNP_SAVE_AS_HINT, "this document is not a spreadsheet");
}
