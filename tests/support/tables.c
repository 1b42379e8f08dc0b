/* Parses a table, and spells out its cells and messages. */
#include "support/tables.h"

#include <string.h>
#include <zip.h>

static void append_row(GString *out, const char *const *cells, int count)
{
    for (int i = 0; i < count; i++) {
        g_string_append(out, i > 0 ? "|" : out->len > 0 ? " / " : "");
        g_string_append(out, cells[i]);
    }
}

static void free_table(gpointer table)
{
    pnp_table_free(table);
}

TableResult parse_table(const void *data, gsize size, PnpTableOptions options)
{
    static const PnpSource source = {.path = "cards"};
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    /* An exact copy, so that a sanitizer sees any read past the end. */
    g_autofree char *copy = g_memdup2(data, size);
    PnpTable *table = pnp_table_parse(size > 0 ? copy : "", size, &source, &options, diags);
    assert_int_equal(table == NULL, pnp_diags_count(diags, PNP_ERROR) > 0);

    GString *cells = g_string_new(NULL), *messages = g_string_new(NULL);
    if (table != NULL) {
        scratch_keep(table, free_table);
        pnp_table_report_sum(table, diags);
        pnp_table_report_remarks(table, diags, NULL);
        append_row(cells, table->columns, table->column_count);
        for (int i = 0; i < table->row_count; i++)
            append_row(cells, table->rows[i].cells, table->column_count);
    }
    assert_true(g_utf8_validate(cells->str, -1, NULL));
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    for (guint i = 0; i < list->len; i++) {
        const PnpDiag *diag = list->pdata[i];
        assert_string_equal(diag->file, source.path);
        g_string_append_printf(messages, "%s %s %d: %s (%s)\n", pnp_severity_name(diag->severity), diag->code,
                               diag->line, diag->message, diag->hint != NULL ? diag->hint : "");
    }
    return (TableResult){table, scratch_keep(g_string_free(cells, FALSE), g_free),
                         scratch_keep(g_string_free(messages, FALSE), g_free)};
}

TableResult parse_zipped(const char *const *parts, const char *worksheet)
{
    zip_t *archive = zip_open(scratch_path("book.xlsx"), ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; parts[0] != NULL; parts += 2) {
        zip_int64_t index =
            zip_file_add(archive, parts[0], zip_source_buffer(archive, parts[1], strlen(parts[1]), 0), 0);
        assert_int_equal(zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1), 0);
    }
    assert_int_equal(zip_close(archive), 0);

    gsize size = 0;
    const char *data = scratch_read("book.xlsx", &size);
    return parse_table(data, size, (PnpTableOptions){.worksheet = worksheet});
}

void check_table(TableResult result, const char *cells, const char *message, const char *file, int line)
{
    if (*message != '\0')
        check_contains(result.messages, message, TRUE, file, line);
    else
        _assert_string_equal(result.messages, "", file, line);
    _assert_string_equal(result.cells, cells, file, line);
}
