/* Follows an XLSX's relationships to its list of worksheets, its shared strings and its styles. */
#include "data/workbook/book.h"

#include "base/length.h"
#include "base/words.h"
#include "data/workbook/worksheets.h"
#include "formula/number_format/format.h"

#include <string.h>

enum { ESCAPE_LENGTH = sizeof "_x000D_" - 1, LONGEST_FOLDER = 64 };

typedef struct {
    PnpXlsxBook *book;
    PnpCells *cells;
    const char *folder; /* of the part whose relationships are being read */
    const char *main_part, *strings_part, *styles_part, *drawing_part;
    GHashTable *sheet_parts;    /* by relationship id */
    GHashTable *custom_formats; /* by number */
    GArray *font_looks;         /* of int */
    GString *text;
    PnpXlsxRuns runs; /* of that text */
    gboolean in_text;
} Reading;

/* UTF-16 spells a character beyond its first plane as a high unit and a low one. */
enum { HIGH_UNITS = 0xD800, LOW_UNITS = 0xDC00, UNITS_END = 0xE000, UNIT_BITS = 10, SECOND_PLANE = 0x10000 };

/* The UTF-16 unit that @text spells, or -1. */
static int read_escape(const char *text)
{
    if (text[0] != '_' || text[1] != 'x')
        return -1;

    int unit = 0;
    for (int i = 2; i < ESCAPE_LENGTH - 1; i++) {
        if (!g_ascii_isxdigit(text[i]))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(text[i]);
    }
    return text[ESCAPE_LENGTH - 1] == '_' ? unit : -1;
}

/* Decodes Excel's spelling of characters that XML would not keep, such as _x000D_. */
static void unescape(GString *text)
{
    char *out = strstr(text->str, "_x");
    if (out == NULL)
        return;

    for (const char *in = out; *in != '\0';) {
        int c = read_escape(in);
        int low = c >= HIGH_UNITS && c < LOW_UNITS ? read_escape(in + ESCAPE_LENGTH) : -1;
        if (low >= LOW_UNITS && low < UNITS_END) {
            c = SECOND_PLANE + ((c - HIGH_UNITS) << UNIT_BITS) + (low - LOW_UNITS);
            in += ESCAPE_LENGTH;
        }

        if (c > 0 && g_unichar_validate(c)) {
            out += g_unichar_to_utf8(c, out);
            in += ESCAPE_LENGTH;
        } else {
            *out++ = *in++;
        }
    }
    g_string_truncate(text, out - text->str);
}

static const char *keep(Reading *reading, const char *text)
{
    return pnp_arena_strdup(&reading->cells->arena, text);
}

/* Not by GLib's paths, which have the system's separators. */
static char *find_part(const char *folder, const char *target)
{
    g_autofree char *whole = g_strconcat(strspn(target, "/\\") > 0 ? "" : folder, target, NULL);
    g_auto(GStrv) steps = g_strsplit_set(whole, "/\\", -1);
    GString *part = g_string_new(NULL);
    for (char **step = steps; *step != NULL; step++) {
        if (g_str_equal(*step, "..")) {
            gsize end = part->len;
            while (end > 0 && part->str[--end] != '/')
                continue;
            g_string_truncate(part, end);
        } else if (**step != '\0' && !g_str_equal(*step, ".")) {
            g_string_append_printf(part, "%s%s", part->len > 0 ? "/" : "", *step);
        }
    }
    return g_string_free(part, FALSE);
}

static void relationship_start(gpointer data, const char *name G_GNUC_UNUSED, const char **attributes)
{
    Reading *reading = data;
    const char *type = strrchr(pnp_xml_attribute(attributes, "Type"), '/');
    if (type == NULL)
        return;

    g_autofree char *path = find_part(reading->folder, pnp_xml_attribute(attributes, "Target"));
    const char *part = keep(reading, path);
    if (g_str_equal(type, "/officeDocument"))
        reading->main_part = part;
    else if (g_str_equal(type, "/sharedStrings"))
        reading->strings_part = part;
    else if (g_str_equal(type, "/styles"))
        reading->styles_part = part;
    else if (g_str_equal(type, "/drawing"))
        reading->drawing_part = part;
    else if (g_str_equal(type, "/worksheet") && reading->sheet_parts != NULL)
        g_hash_table_insert(reading->sheet_parts,
                            (gpointer)keep(reading, pnp_xml_attribute(attributes, "Id")), (gpointer)part);
}

/* Those of the package itself where @part is "". */
static gboolean read_relationships(Reading *reading, PnpZip *zip, const char *part, gboolean required)
{
    static const PnpXmlHandlers handlers = {.start = relationship_start};
    const char *slash = strrchr(part, '/');
    int folder_length = slash != NULL ? (int)(slash + 1 - part) : 0;
    if (folder_length > LONGEST_FOLDER)
        return pnp_zip_fail(zip, "a part's name is too long", "_rels/.rels");

    g_autofree char *list = g_strdup_printf("%.*s_rels/%s.rels", folder_length, part, part + folder_length);
    reading->folder = pnp_arena_printf(&reading->cells->arena, "%.*s", folder_length, part);
    return (!required && !pnp_zip_has(zip, list)) || pnp_zip_read_xml(zip, list, &handlers, reading);
}

const char *pnp_xlsx_find_drawing(PnpCells *cells, PnpZip *zip, const char *part)
{
    Reading reading = {.cells = cells};
    if (!read_relationships(&reading, zip, part, FALSE) || reading.drawing_part == NULL)
        return NULL;
    return pnp_zip_has(zip, reading.drawing_part) ? reading.drawing_part : NULL;
}

static int read_look(const char *name, const char **attributes)
{
    static const struct {
        const char *name;
        PnpLook look;
    } switches[] = {{"b", PNP_LOOK_BOLD}, {"i", PNP_LOOK_ITALIC}, {"strike", PNP_LOOK_STRUCK}};

    for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
        if (g_str_equal(name, switches[i].name))
            return *pnp_xml_attribute(attributes, "val") == '\0' || pnp_xml_flag(attributes, "val")
                       ? switches[i].look
                       : 0;

    const char *shift = g_str_equal(name, "vertAlign") ? pnp_xml_attribute(attributes, "val") : "";
    if (g_str_equal(shift, "superscript"))
        return PNP_LOOK_RAISED;
    return g_str_equal(shift, "subscript") ? PNP_LOOK_LOWERED : 0;
}

void pnp_xlsx_runs_read(PnpXlsxRuns *runs, const GString *text, const char *name, const char **attributes)
{
    if (g_str_equal(name, "r")) {
        pnp_marker_add(&runs->marker, text, runs->looks);
        runs->looks = 0;
    } else if (g_str_equal(name, "rPr") && !runs->has_fonts) {
        runs->has_fonts = TRUE;
        runs->inheriting = text->len;
    } else {
        runs->looks |= read_look(name, attributes);
        runs->all_looks |= runs->looks;
    }
}

PnpXlsxString pnp_xlsx_runs_finish(PnpXlsxRuns *runs, GString *text, PnpCells *cells)
{
    pnp_marker_add(&runs->marker, text, runs->looks);
    GString *marked = pnp_marker_finish(&runs->marker);
    if (marked == NULL && runs->has_fonts)
        marked = g_string_new(text->str);

    PnpXlsxString string = {.looks = runs->all_looks};
    if (marked != NULL) {
        g_autoptr(GString) first = g_string_new_len(text->str, (gssize)MIN(runs->inheriting, text->len));
        unescape(first);
        unescape(marked);
        string.inheriting = first->len;
        string.marked = pnp_arena_strdup(&cells->arena, marked->str);
        g_string_free(marked, TRUE);
    }

    unescape(text);
    *runs = (PnpXlsxRuns){0};
    return string;
}

static void workbook_start(gpointer data, const char *name, const char **attributes)
{
    Reading *reading = data;
    if (g_str_equal(name, "workbookPr")) {
        reading->book->from_1904 |= pnp_xml_flag(attributes, "date1904");
    } else if (g_str_equal(name, "calcPr")) {
        reading->book->wants_calculating = pnp_xml_flag(attributes, "fullCalcOnLoad");
    } else if (g_str_equal(name, "sheet")) {
        const char *state = pnp_xml_attribute(attributes, "state");
        PnpWorksheet sheet = {
            .name = keep(reading, pnp_xml_attribute(attributes, "name")),
            .part = g_hash_table_lookup(reading->sheet_parts, pnp_xml_attribute(attributes, "id")),
            .hidden = g_str_equal(state, "hidden") || g_str_equal(state, "veryHidden"),
        };
        pnp_worksheets_add(reading->cells, reading->book->sheets, sheet);
    }
}

static void strings_start(gpointer data, const char *name, const char **attributes)
{
    Reading *reading = data;
    pnp_xlsx_runs_read(&reading->runs, reading->text, name, attributes);
    reading->in_text = g_str_equal(name, "t");
}

static void strings_text(gpointer data, const char *text, int length)
{
    Reading *reading = data;
    if (reading->in_text)
        g_string_append_len(reading->text, text, length);
}

static void strings_end(gpointer data, const char *name)
{
    Reading *reading = data;
    reading->in_text = FALSE;
    if (!g_str_equal(name, "si"))
        return;

    PnpXlsxString string = pnp_xlsx_runs_finish(&reading->runs, reading->text, reading->cells);
    string.text = keep(reading, reading->text->str);
    g_array_append_val(reading->book->strings, string);
    g_string_truncate(reading->text, 0);
}

static void add_style(Reading *reading, const char **attributes)
{
    int number = pnp_xml_count(attributes, "numFmtId", 0);
    PnpXlsxStyle style = {.format = g_hash_table_lookup(reading->custom_formats, GINT_TO_POINTER(number))};
    if (style.format == NULL)
        style.format = pnp_number_format_builtin(number);

    guint font = pnp_xml_count(attributes, "fontId", 0);
    if (font < reading->font_looks->len)
        style.looks = g_array_index(reading->font_looks, int, font);
    g_array_append_val(reading->book->styles, style);
}

static void styles_start(gpointer data, const char *name, const char **attributes)
{
    Reading *reading = data;
    GArray *fonts = reading->font_looks;
    if (g_str_equal(name, "numFmt"))
        g_hash_table_insert(reading->custom_formats,
                            GINT_TO_POINTER(pnp_xml_count(attributes, "numFmtId", 0)),
                            (gpointer)keep(reading, pnp_xml_attribute(attributes, "formatCode")));
    else if (g_str_equal(name, "xf"))
        add_style(reading, attributes);
    else if (g_str_equal(name, "font"))
        g_array_set_size(fonts, fonts->len + 1);
    else if (fonts->len > 0)
        g_array_index(fonts, int, fonts->len - 1) |= read_look(name, attributes);
}

static gboolean read_if_present(Reading *reading, PnpZip *zip, const char *part,
                                const PnpXmlHandlers *handlers)
{
    return !pnp_zip_has(zip, part) || pnp_zip_read_xml(zip, part, handlers, reading);
}

static gboolean read_parts(Reading *reading, PnpZip *zip)
{
    static const char *const extensions[] = {"extLst", NULL};
    static const char *const phonetics[] = {"rPh", NULL};
    static const char *const not_cell_styles[] = {"cellStyleXfs", "dxfs", "extLst", NULL};
    static const PnpXmlHandlers workbook = {.start = workbook_start, .skipped = extensions};
    static const PnpXmlHandlers strings = {
        .start = strings_start, .end = strings_end, .text = strings_text, .skipped = phonetics};
    static const PnpXmlHandlers styles = {.start = styles_start, .skipped = not_cell_styles};

    if (!read_relationships(reading, zip, "", FALSE))
        return FALSE;

    const char *main_part = reading->main_part;
    if (pnp_has_ending(main_part, ".bin") || g_str_has_prefix(main_part, "word/") ||
        !pnp_zip_has(zip, main_part))
        return pnp_cells_fail(reading->cells, 0, "table-format", PNP_SAVE_AS_HINT,
                              "this archive is not an .xlsx or .ods workbook");

    return read_relationships(reading, zip, main_part, TRUE) &&
           pnp_zip_read_xml(zip, main_part, &workbook, reading) &&
           read_if_present(reading, zip, reading->strings_part, &strings) &&
           read_if_present(reading, zip, reading->styles_part, &styles);
}

gboolean pnp_xlsx_book_read(PnpXlsxBook *book, PnpCells *cells, PnpZip *zip)
{
    *book = (PnpXlsxBook){.sheets = g_array_new(FALSE, FALSE, sizeof(PnpWorksheet)),
                          .strings = g_array_new(FALSE, FALSE, sizeof(PnpXlsxString)),
                          .styles = g_array_new(FALSE, FALSE, sizeof(PnpXlsxStyle))};

    g_autoptr(GHashTable) sheet_parts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) custom_formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) font_looks = g_array_new(FALSE, TRUE, sizeof(int));
    g_autoptr(GString) text = g_string_new(NULL);
    Reading reading = {
        .book = book,
        .cells = cells,
        .main_part = "xl/workbook.xml",
        .strings_part = "xl/sharedStrings.xml",
        .styles_part = "xl/styles.xml",
        .sheet_parts = sheet_parts,
        .custom_formats = custom_formats,
        .font_looks = font_looks,
        .text = text,
    };
    gboolean whole = read_parts(&reading, zip);
    pnp_marker_clear(&reading.runs.marker);
    return whole;
}

const PnpXlsxString *pnp_xlsx_book_find_string(const PnpXlsxBook *book, const char *value)
{
    int index = 0;
    if (!pnp_integer_parse(value, &index) || (guint)index >= book->strings->len)
        return NULL;
    return &g_array_index(book->strings, PnpXlsxString, index);
}

void pnp_xlsx_book_clear(PnpXlsxBook *book)
{
    g_array_unref(book->sheets);
    g_array_unref(book->strings);
    g_array_unref(book->styles);
}
