/* Reads each worksheet of an XLSX as far as its first value, and the drawing of the chosen one. */
#include "data/workbook/xlsx_survey.h"

#include "data/workbook/worksheets.h"

const char *const pnp_xlsx_not_cell_text[] = {"rPh", "extLst", NULL};

typedef struct {
    PnpZip *zip;
    GString *value;
    gboolean in_value, is_shared;
} Peek;

typedef struct {
    PnpCells *cells;
    GString *row; /* of the anchor's top left corner, from 0 */
    gboolean in_corner, in_row;
} Drawing;

static void peek_start(gpointer data, const char *name, const char **attributes)
{
    Peek *peek = data;
    peek->in_value = g_str_equal(name, "v") || g_str_equal(name, "t");
    if (g_str_equal(name, "c"))
        peek->is_shared = g_str_equal(pnp_xml_attribute(attributes, "t"), "s");
}

static void peek_text(gpointer data, const char *text, int length)
{
    Peek *peek = data;
    if (peek->in_value)
        g_string_append_len(peek->value, text, length);
}

static void peek_end(gpointer data, const char *name G_GNUC_UNUSED)
{
    Peek *peek = data;
    if (peek->in_value)
        pnp_zip_stop(peek->zip);
}

static gboolean peek_at(PnpZip *zip, const PnpXlsxBook *book, PnpWorksheet *sheet)
{
    static const PnpXmlHandlers handlers = {
        .start = peek_start, .end = peek_end, .text = peek_text, .skipped = pnp_xlsx_not_cell_text};
    g_autoptr(GString) value = g_string_new(NULL);
    Peek peek = {.zip = zip, .value = value};
    if (!pnp_zip_read_xml(zip, sheet->part, &handlers, &peek))
        return FALSE;

    const PnpXlsxString *shared = peek.is_shared ? pnp_xlsx_book_find_string(book, value->str) : NULL;
    sheet->has_data = peek.in_value;
    sheet->is_summary = pnp_worksheet_opens_summary(shared != NULL ? shared->text : value->str);
    return TRUE;
}

gboolean pnp_xlsx_find_data(PnpZip *zip, PnpXlsxBook *book)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < book->sheets->len; i++) {
        PnpWorksheet *sheet = &g_array_index(book->sheets, PnpWorksheet, i);
        if (sheet->part != NULL && g_hash_table_add(seen, pnp_zip_plain_name(sheet->part)) &&
            !peek_at(zip, book, sheet))
            return FALSE;
    }
    return TRUE;
}

static void drawing_start(gpointer data, const char *name, const char **attributes G_GNUC_UNUSED)
{
    Drawing *drawing = data;
    if (g_str_has_suffix(name, "Anchor"))
        g_string_truncate(drawing->row, 0);
    else if (g_str_equal(name, "from"))
        drawing->in_corner = TRUE;
    drawing->in_row = drawing->in_corner && g_str_equal(name, "row");

    if (g_str_equal(name, "pic")) {
        guint64 from_zero = g_ascii_strtoull(drawing->row->str, NULL, 10);
        gint64 row = drawing->row->len > 0 ? (gint64)MIN(from_zero, G_MAXINT) + 1 : 0;
        pnp_cells_mark(drawing->cells, PNP_MARK_PICTURE_OVER, row, -1, NULL);
    }
}

static void drawing_text(gpointer data, const char *text, int length)
{
    Drawing *drawing = data;
    if (drawing->in_row)
        g_string_append_len(drawing->row, text, length);
}

static void drawing_end(gpointer data, const char *name)
{
    Drawing *drawing = data;
    drawing->in_row = FALSE;
    if (g_str_equal(name, "from"))
        drawing->in_corner = FALSE;
}

void pnp_xlsx_mark_pictures(PnpCells *cells, PnpZip *zip, const char *part)
{
    /* A fallback is a picture of a chart or the like, for programs that cannot draw it. */
    static const char *const fallbacks[] = {"Fallback", NULL};
    static const PnpXmlHandlers handlers = {
        .start = drawing_start, .end = drawing_end, .text = drawing_text, .skipped = fallbacks};

    g_autoptr(GString) row = g_string_new(NULL);
    Drawing drawing = {.cells = cells, .row = row};
    const char *drawing_part = pnp_xlsx_find_drawing(cells, zip, part);
    if (drawing_part != NULL)
        pnp_zip_read_xml(zip, drawing_part, &handlers, &drawing);
}
