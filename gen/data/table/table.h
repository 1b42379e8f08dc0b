/* CSV, TSV, XLSX and ODS as a table of UTF-8 strings. */
#pragma once

#include "base/arena.h"
#include "data/loader.h"
#include "data/styled.h"

/* What settles an ambiguous file. Each is a definition's key and a flag; NULL or 0 leaves it to be guessed.
 */
typedef struct {
    const char *encoding;  /* `encoding` */
    const char *delimiter; /* `delimiter`: one character, or comma, semicolon, tab, pipe or none */
    const char *worksheet; /* `worksheet`: a name, or a number from 1 */
    const char *header;    /* `header-row` as typed, which wins over the next */
    int header_row;        /* as the spreadsheet numbers it, or PNP_NO_HEADER */
} PnpTableOptions;

enum { PNP_NO_HEADER = -1 };

/* A row's number, or "none". */
gboolean pnp_header_row_parse(const char *text, int *row);

typedef struct {
    PnpSpan span;        /* line is the row as the spreadsheet numbers it */
    const char **cells;  /* one for each column, never NULL, with "\n" as the only line end */
    const char **stored; /* see pnp_row_get_stored() */
    gboolean is_banner;  /* its only cell is merged across */
} PnpRow;

/* The number in a workbook's cell, where its format hides it or adds to it. Returns: (nullable). */
static inline const char *pnp_row_get_stored(const PnpRow *row, int column)
{
    return row->stored != NULL ? row->stored[column] : NULL;
}

typedef struct PnpRemark PnpRemark;

typedef struct {
    const PnpSource *source;     /* without text */
    int header_row;              /* 0 where it has none */
    int column_count, row_count; /* blank rows are left out */
    const char **columns;        /* trimmed, as typed; distinct once folded */
    const char **aliases;        /* "column A" for one that goes by its letter or a merged name, else NULL */
    PnpRow *rows;
    gboolean has_formula_errors; /* which have been reported */
    PnpRemark *remarks;
    int remark_count;
    const PnpStyledCell *styled;
    int styled_count;
    PnpArena arena;
} PnpTable;

/* The rows of a key table for the PnpTableOptions that @Struct holds as "table". */
#define PNP_TABLE_OPTION_KEYS(Struct)                                                                        \
    PNP_KEY(Struct, table.encoding, "encoding", PNP_KEY_TEXT,                                                \
            "Of a CSV file, such as windows-1251. Default: guessed"),                                        \
        PNP_KEY(Struct, table.delimiter, "delimiter", PNP_KEY_TEXT,                                          \
                "Of a CSV file: comma, semicolon, tab or one character. Default: guessed"),                  \
        PNP_KEY(Struct, table.worksheet, "worksheet", PNP_KEY_TEXT,                                          \
                "Of a workbook: its name, or its number from 1. Default: the first with data"),              \
        PNP_KEY(Struct, table.header, "header-row", PNP_KEY_TEXT,                                            \
                "The row with the columns' names, or none: they are then A, B, C. Default: guessed")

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

typedef enum { PNP_COLUMN_UNUSED, PNP_COLUMN_PLAIN, PNP_COLUMN_RICH } PnpColumnUse;

/* Reports what a workbook shows and the print does not, such as a picture in a cell. @uses has one for each
 * column; with NULL, all are plain. */
void pnp_table_report_remarks(const PnpTable *table, PnpDiags *diags, const PnpColumnUse *uses);
/* Warns if the last row adds up the others. */
void pnp_table_report_sum(const PnpTable *table, PnpDiags *diags);

/* Ignores letter case and spacing. Returns -1 where there is none. */
int pnp_table_find_column(const PnpTable *table, const char *name);
