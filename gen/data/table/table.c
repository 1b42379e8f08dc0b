/* Tells a table's format from its content, and has it read. */
#include "data/table/table.h"

#include "base/number.h"
#include "base/sniff.h"
#include "base/words.h"
#include "data/table/columns.h"
#include "data/table/csv.h"
#include "data/table/header.h"
#include "data/workbook/ods.h"
#include "data/workbook/xlsx.h"

#include <string.h>

gboolean pnp_table_knows_ending(const char *path)
{
    /* Those that we cannot read are here too, to get the message that says how to save them. */
    static const char *const endings[] = {".csv", ".tsv", ".tab",  ".txt",     ".xlsx", ".xlsm",
                                          ".ods", ".xls", ".xlsb", ".numbers", NULL};
    return pnp_has_any_ending(path, endings);
}

static void note_unused(const PnpCells *cells, const char *name, const char *value, const char *format)
{
    if (value != NULL)
        pnp_note(cells->file, "unused-option", NULL, "the %s '%s' has no effect on %s", name, value, format);
}

static gboolean read_workbook(PnpCells *cells, const char *data, gsize size, const PnpTableOptions *options)
{
    note_unused(cells, "encoding", options->encoding, "a workbook");
    note_unused(cells, "delimiter", options->delimiter, "a workbook");

    g_autoptr(PnpZip) zip = pnp_zip_open(cells, data, size);
    if (zip == NULL)
        return FALSE;

    PnpWorksheetChoice worksheet = {options->worksheet, pnp_header_rate_as_cards};
    if (pnp_zip_has(zip, "content.xml") || pnp_zip_has(zip, "encrypted-package"))
        return pnp_ods_read(cells, zip, worksheet);
    return pnp_xlsx_read(cells, zip, worksheet);
}

static gboolean read_cells(PnpCells *cells, const char *data, gsize size, const PnpTableOptions *options)
{
    const PnpFileFormat *format = pnp_sniff(data, size);
    if (format == NULL) {
        note_unused(cells, "worksheet", options->worksheet, "a CSV file");
        return pnp_csv_read(cells, data, size, options);
    }

    /* A workbook's parts may have any names. */
    if (pnp_sniffed_is(format, "xlsx") || pnp_sniffed_is(format, "ods") || pnp_sniffed_is(format, "zip"))
        return read_workbook(cells, data, size, options);

    const char *hint = format->family == PNP_FAMILY_LINK ? pnp_sniffed_remedy(format) : PNP_SAVE_AS_HINT;
    return pnp_cells_fail(cells, 0, "table-format", hint, "this is %s, which cannot be read as a table",
                          format->name);
}

gboolean pnp_header_row_parse(const char *text, int *row)
{
    *row = PNP_NO_HEADER;
    return g_ascii_strcasecmp(text, "none") == 0 || (pnp_integer_read(text, row) && *row >= 1);
}

PnpTable *pnp_table_parse(const char *data, gsize size, const PnpSource *source,
                          const PnpTableOptions *options, PnpDiags *diags)
{
    g_auto(PnpCells) cells;
    pnp_cells_init(&cells, (PnpPlace){.diags = diags, .span.source = source});

    PnpTableOptions settled = options != NULL ? *options : (PnpTableOptions){0};
    if (pnp_has_text(settled.header) && !pnp_header_row_parse(settled.header, &settled.header_row)) {
        pnp_cells_fail(&cells, 0, "bad-value", "write the row's number, from 1, or none",
                       "'%s' cannot be a 'header-row'", settled.header);
        return NULL;
    }
    return read_cells(&cells, data, size, &settled) ? pnp_table_from_cells(&cells, settled.header_row) : NULL;
}

PnpTable *pnp_table_load(PnpLoader *loader, const char *path, const PnpTableOptions *options, PnpPlace place)
{
    const PnpSource *file = pnp_loader_read(loader, path, place);
    if (file == NULL)
        return NULL;

    /* Rows are not lines, so messages must not quote the file. */
    PnpSource *source = pnp_loader_keep(loader, g_new0(PnpSource, 1), g_free);
    source->path = file->path;
    return pnp_table_parse(file->text, file->length, source, options, place.diags);
}

void pnp_table_free(PnpTable *table)
{
    if (table == NULL)
        return;
    pnp_arena_clear(&table->arena);
    g_free(table);
}

int pnp_table_find_column(const PnpTable *table, const char *name)
{
    for (int i = 0; i < table->column_count; i++)
        if (strcmp(table->columns[i], name) == 0)
            return i;

    g_autofree char *wanted = pnp_name_fold(name);
    for (int i = 0; i < table->column_count; i++) {
        g_autofree char *key = pnp_name_fold(table->columns[i]);
        if (strcmp(key, wanted) == 0)
            return i;
    }
    return -1;
}

PnpTableOptions pnp_table_options_merge(PnpTableOptions own, PnpTableOptions flags)
{
    PnpTableOptions merged = own;
    if (flags.encoding != NULL)
        merged.encoding = flags.encoding;
    if (flags.delimiter != NULL)
        merged.delimiter = flags.delimiter;
    if (flags.worksheet != NULL)
        merged.worksheet = flags.worksheet;
    if (flags.header != NULL)
        merged.header = flags.header;
    return merged;
}
