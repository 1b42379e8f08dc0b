/* Fuzz targets for tables: whole files, the XML inside a workbook, and number formats. */
#include "fuzz/targets.h"

#include "base/length.h"
#include "base/limits.h"
#include "data/table/table.h"
#include "formula/number_format/format.h"

#include <string.h>
#include <zip.h>

static void check_table(const PnpTable *table)
{
    fuzz_require(table->column_count <= PNP_MAX_TABLE_COLUMNS && table->row_count <= PNP_MAX_TABLE_ROWS);
    for (int column = 0; column < table->column_count; column++) {
        fuzz_require(g_utf8_validate(table->columns[column], -1, NULL));
        fuzz_require(pnp_table_find_column(table, table->columns[column]) == column);
    }
    for (int i = 0; i < table->row_count; i++) {
        const PnpRow *row = &table->rows[i];
        fuzz_require(row->span.line > (i == 0 ? table->header_row : row[-1].span.line));
        for (int column = 0; column < table->column_count; column++)
            fuzz_require(g_utf8_validate(row->cells[column], -1, NULL) &&
                         strchr(row->cells[column], '\r') == NULL);
    }
}

/* For some sizes, an option replaces a guess. */
gboolean fuzz_table(const char *data, gsize size)
{
    static const PnpSource source = {.path = "fuzzed"};
    static const PnpTableOptions options[16] = {
        {.delimiter = "semicolon"}, {.encoding = "windows-1251"}, {.header_row = 1}, {.worksheet = "1"}};
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autofree char *unended = g_memdup2(data, MAX(size, 1));
    g_autoptr(PnpTable) table =
        pnp_table_parse(unended, size, &source, &options[size % G_N_ELEMENTS(options)], diags);
    if (table != NULL)
        check_table(table);
    return fuzz_check_messages(diags, table != NULL);
}

/* The parts are stored unpacked, which is quickest. */
static GBytes *zip_parts(char **parts)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(memory);
    zip_t *archive = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    for (; *parts != NULL; parts++) {
        gsize name_length = strcspn(*parts, "\n");
        g_autofree char *name = g_strndup(*parts, name_length);
        const char *xml = *parts + name_length + ((*parts)[name_length] != '\0');
        zip_source_t *source = zip_source_buffer(archive, xml, strlen(xml), 0);
        zip_int64_t index = zip_file_add(archive, name, source, 0);
        if (index < 0)
            zip_source_free(source);
        else
            zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    if (zip_close(archive) != 0)
        zip_discard(archive);
    GByteArray *bytes = g_byte_array_new();
    guint8 chunk[4096];
    if (zip_source_open(memory) == 0)
        for (zip_int64_t length; (length = zip_source_read(memory, chunk, sizeof chunk)) > 0;)
            g_byte_array_append(bytes, chunk, length);
    zip_source_free(memory);
    return g_byte_array_free_to_bytes(bytes);
}

/* The input is a part's name on a line, then its XML; "\n@@" starts the next part. */
gboolean fuzz_workbook_xml(const char *data, gsize size G_GNUC_UNUSED)
{
    g_auto(GStrv) parts = g_strsplit(data, "\n@@", 16);
    g_autoptr(GBytes) zip = zip_parts(parts);
    return g_bytes_get_size(zip) > 0 && fuzz_table(g_bytes_get_data(zip, NULL), g_bytes_get_size(zip));
}

/* The input is a number or a date on a line, then the format. */
gboolean fuzz_number_format(const char *data, gsize size)
{
    g_auto(GStrv) lines = g_strsplit(data, "\n", 2);
    gboolean from_1904 = size % 2 == 0;
    double number = 0;
    if (g_strv_length(lines) < 2 ||
        !(pnp_number_parse(lines[0], &number) || pnp_date_serial_parse(lines[0], from_1904, &number)))
        return FALSE;
    g_autoptr(GString) shown = g_string_new(NULL);
    pnp_number_format(shown, lines[1], number, from_1904);
    fuzz_require(g_utf8_validate_len(shown->str, shown->len, NULL) && shown->len <= PNP_MAX_CELL_BYTES);
    return TRUE;
}
