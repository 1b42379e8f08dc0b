/* CSV, TSV, XLSX and ODS as a table of UTF-8 strings. */
#pragma once

#include "base/arena.h"
#include "data/loader.h"

/* What settles an ambiguous file. Each is a definition's key and a flag; NULL or 0 leaves it to be guessed.
 */
typedef struct {
    const char *encoding;  /* `encoding` */
    const char *delimiter; /* `delimiter`: one character, or comma, semicolon, tab, pipe or none */
    const char *worksheet; /* `worksheet`: a name, or a number from 1 */
    int header_row;        /* `header-row`: as the spreadsheet numbers it */
} PnpTableOptions;

typedef struct {
    PnpSpan span;       /* line is the row as the spreadsheet numbers it */
    const char **cells; /* one for each column, never NULL, with "\n" as the only line end */
} PnpRow;

typedef struct {
    const PnpSource *source; /* without text */
    int header_row;
    int column_count, row_count; /* blank rows are left out */
    const char **columns;        /* trimmed, as typed; distinct once folded */
    PnpRow *rows;
    PnpArena arena;
} PnpTable;

/* The rows of a key table for the PnpTableOptions that @Struct holds as `table`. */
#define PNP_TABLE_OPTION_KEYS(Struct)                                                                        \
    PNP_KEY(Struct, table.encoding, "encoding", PNP_KEY_TEXT,                                                \
            "Of a CSV file, such as windows-1251. Default: guessed"),                                        \
        PNP_KEY(Struct, table.delimiter, "delimiter", PNP_KEY_TEXT,                                          \
                "Of a CSV file: comma, semicolon, tab or one character. Default: guessed"),                  \
        PNP_KEY(Struct, table.worksheet, "worksheet", PNP_KEY_TEXT,                                          \
                "Of a workbook: its name, or its number from 1. Default: the first with data"),              \
        PNP_KEY(Struct, table.header_row, "header-row", PNP_KEY_INTEGER,                                     \
                "The row with the columns' names. Default: guessed", .min = 1)

/* Flags win over a definition's own keys. */
PnpTableOptions pnp_table_options_merge(PnpTableOptions own, PnpTableOptions flags);

/* Whether the file's ending is that of a table. */
gboolean pnp_table_knows_ending(const char *path);

/* "-" is CSV on standard input. Returns: (nullable): NULL after errors. @place is where the file was named.
 */
PnpTable *pnp_table_load(PnpLoader *loader, const char *path, const PnpTableOptions *options, PnpPlace place);
/* The same for bytes in memory. The table points at @source, but not at @data. */
PnpTable *pnp_table_parse(const char *data, gsize size, const PnpSource *source,
                          const PnpTableOptions *options, PnpDiags *diags);
void pnp_table_free(PnpTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpTable, pnp_table_free)

/* Ignores letter case and spacing. Returns -1 where there is none. */
int pnp_table_find_column(const PnpTable *table, const char *name);
