/* Tells a table's format from its content, and has it read. */
#include "data/table/table.h"

#include "base/words.h"
#include "data/table/columns.h"
#include "data/table/csv.h"
#include "data/workbook/ods.h"
#include "data/workbook/xlsx.h"

#include <string.h>

gboolean pnp_table_knows_ending(const char *path)
{
    /* Those that we cannot read are here too, to get the message that says how to save them. */
    static const char *const endings[] = {".csv",  ".tsv", ".tab", ".txt",  ".xlsx",
                                          ".xlsm", ".ods", ".xls", ".xlsb", ".numbers"};
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
        if (pnp_has_ending(path, endings[i]))
            return TRUE;
    return FALSE;
}

static gboolean starts_with(const char *data, gsize size, const char *signature)
{
    gsize length = strlen(signature);
    return size >= length && g_ascii_strncasecmp(data, signature, length) == 0;
}

static gboolean read_workbook(PnpCells *cells, const char *data, gsize size, const char *worksheet)
{
    g_autoptr(PnpZip) zip = pnp_zip_open(cells, data, size);
    if (zip == NULL)
        return FALSE;
    if (pnp_zip_has(zip, "content.xml") || pnp_zip_has(zip, "encrypted-package"))
        return pnp_ods_read(cells, zip, worksheet);
    return pnp_xlsx_read(cells, zip, worksheet);
}

static gboolean read_cells(PnpCells *cells, const char *data, gsize size, const PnpTableOptions *options)
{
    static const struct {
        const char *signature, *what;
    } foreign[] = {
        {"\xD0\xCF\x11\xE0", "an old Excel workbook (.xls), or one locked with a password"},
        {"<?xml", "an XML file"},
        {"<!doctype html", "a web page"},
        {"<html", "a web page"},
        {"{\\rtf", "a rich text document"},
        {"%PDF-", "a PDF"},
        {"\x1F\x8B", "a compressed file"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(foreign); i++)
        if (starts_with(data, size, foreign[i].signature))
            return pnp_cells_fail(cells, 0, "table-format", PNP_SAVE_AS_HINT,
                                  "this is %s, which cannot be read as a table", foreign[i].what);

    if (starts_with(data, size, "PK\x03\x04") || starts_with(data, size, "PK\x05\x06"))
        return read_workbook(cells, data, size, options->worksheet);
    return pnp_csv_read(cells, data, size, options);
}

PnpTable *pnp_table_parse(const char *data, gsize size, const PnpSource *source,
                          const PnpTableOptions *options, PnpDiags *diags)
{
    static const PnpTableOptions guess_all = {0};
    if (options == NULL)
        options = &guess_all;

    g_auto(PnpCells) cells;
    pnp_cells_init(&cells, (PnpPlace){.diags = diags, .span.source = source});
    return read_cells(&cells, data, size, options) ? pnp_table_from_cells(&cells, options->header_row) : NULL;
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
    if (flags.header_row > 0)
        merged.header_row = flags.header_row;
    return merged;
}
