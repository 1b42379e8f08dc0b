/* Follows an XLSX's relationships to its list of worksheets, its shared strings and its styles. */
#include "data/workbook/book.h"

#include "base/words.h"
#include "data/workbook/number_format/format.h"
#include "data/workbook/worksheets.h"

#include <string.h>

enum { ESCAPE_LENGTH = sizeof "_x000D_" - 1, LONGEST_FOLDER = 64 };

typedef struct {
    PnpXlsxBook *book;
    PnpCells *cells;
    const char *folder; /* of the part whose relationships are being read */
    const char *main_part, *strings_part, *styles_part;
    GHashTable *sheet_parts;    /* by relationship id */
    GHashTable *custom_formats; /* by number */
    GString *text;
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

void pnp_xlsx_unescape(GString *text)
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

static void relationship_start(gpointer data, const char *name G_GNUC_UNUSED, const char **attributes)
{
    Reading *reading = data;
    const char *type = strrchr(pnp_xml_attribute(attributes, "Type"), '/');
    if (type == NULL)
        return;

    g_autofree char *path = g_canonicalize_filename(pnp_xml_attribute(attributes, "Target"), reading->folder);
    const char *part = keep(reading, path + strspn(path, "/"));
    if (g_str_equal(type, "/officeDocument"))
        reading->main_part = part;
    else if (g_str_equal(type, "/sharedStrings"))
        reading->strings_part = part;
    else if (g_str_equal(type, "/styles"))
        reading->styles_part = part;
    else if (g_str_equal(type, "/worksheet"))
        g_hash_table_insert(reading->sheet_parts,
                            (gpointer)keep(reading, pnp_xml_attribute(attributes, "Id")), (gpointer)part);
}

/* Those of the package itself where @part is "". */
static gboolean read_relationships(Reading *reading, PnpZip *zip, const char *part)
{
    static const PnpXmlHandlers handlers = {.start = relationship_start};
    const char *slash = strrchr(part, '/');
    int folder_length = slash != NULL ? (int)(slash + 1 - part) : 0;
    if (folder_length > LONGEST_FOLDER)
        return pnp_zip_fail(zip, "a part's name is too long", "_rels/.rels");

    g_autofree char *list = g_strdup_printf("%.*s_rels/%s.rels", folder_length, part, part + folder_length);
    reading->folder = pnp_arena_printf(&reading->cells->arena, "/%.*s", folder_length, part);
    return pnp_zip_read_xml(zip, list, &handlers, reading);
}

static void workbook_start(gpointer data, const char *name, const char **attributes)
{
    Reading *reading = data;
    if (g_str_equal(name, "workbookPr")) {
        const char *flag = pnp_xml_attribute(attributes, "date1904");
        reading->book->from_1904 = g_str_equal(flag, "1") || g_str_equal(flag, "true");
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

static void strings_start(gpointer data, const char *name, const char **attributes G_GNUC_UNUSED)
{
    Reading *reading = data;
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

    pnp_xlsx_unescape(reading->text);
    g_ptr_array_add(reading->book->strings, (gpointer)keep(reading, reading->text->str));
    g_string_truncate(reading->text, 0);
}

static void styles_start(gpointer data, const char *name, const char **attributes)
{
    Reading *reading = data;
    int number = pnp_xml_count(attributes, "numFmtId", 0);
    if (g_str_equal(name, "numFmt")) {
        const char *code = pnp_xml_attribute(attributes, "formatCode");
        if (strlen(code) <= PNP_LONGEST_NUMBER_FORMAT)
            g_hash_table_insert(reading->custom_formats, GINT_TO_POINTER(number),
                                (gpointer)keep(reading, code));
    } else if (g_str_equal(name, "xf")) {
        const char *code = g_hash_table_lookup(reading->custom_formats, GINT_TO_POINTER(number));
        g_ptr_array_add(reading->book->formats,
                        (gpointer)(code != NULL ? code : pnp_number_format_builtin(number)));
    }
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
    static const PnpXmlHandlers strings = {strings_start, strings_end, strings_text, phonetics};
    static const PnpXmlHandlers styles = {.start = styles_start, .skipped = not_cell_styles};

    if (pnp_zip_has(zip, "_rels/.rels") && !read_relationships(reading, zip, ""))
        return FALSE;

    const char *main_part = reading->main_part;
    if (pnp_has_ending(main_part, ".bin") || g_str_has_prefix(main_part, "word/") ||
        !pnp_zip_has(zip, main_part))
        return pnp_cells_fail(reading->cells, 0, "table-format", PNP_SAVE_AS_HINT,
                              "this archive is not an .xlsx or .ods workbook");

    return read_relationships(reading, zip, main_part) &&
           pnp_zip_read_xml(zip, main_part, &workbook, reading) &&
           read_if_present(reading, zip, reading->strings_part, &strings) &&
           read_if_present(reading, zip, reading->styles_part, &styles);
}

gboolean pnp_xlsx_book_read(PnpXlsxBook *book, PnpCells *cells, PnpZip *zip)
{
    *book = (PnpXlsxBook){.sheets = g_array_new(FALSE, FALSE, sizeof(PnpWorksheet)),
                          .strings = g_ptr_array_new(),
                          .formats = g_ptr_array_new()};

    g_autoptr(GHashTable) sheet_parts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) custom_formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Reading reading = {
        .book = book,
        .cells = cells,
        .main_part = "xl/workbook.xml",
        .strings_part = "xl/sharedStrings.xml",
        .styles_part = "xl/styles.xml",
        .sheet_parts = sheet_parts,
        .custom_formats = custom_formats,
        .text = text,
    };
    return read_parts(&reading, zip);
}

void pnp_xlsx_book_clear(PnpXlsxBook *book)
{
    g_array_unref(book->sheets);
    g_ptr_array_unref(book->strings);
    g_ptr_array_unref(book->formats);
}
