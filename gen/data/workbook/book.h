/* The parts of an XLSX that its worksheets refer to. */
#pragma once

#include "data/workbook/zip.h"

typedef struct {
    const char *text;
    int looks;          /* of its runs together */
    const char *marked; /* NULL where no run has a font of its own */
    gsize inheriting;   /* its first bytes, which have the cell's font */
} PnpXlsxString;

/* The runs of a text that is being read. All zeros is none. */
typedef struct {
    PnpMarker marker;
    int looks, all_looks; /* of the open run, and of all together */
    gboolean has_fonts;
    gsize inheriting;
} PnpXlsxRuns;

/* For each element that starts while @text is read. */
void pnp_xlsx_runs_read(PnpXlsxRuns *runs, const GString *text, const char *name, const char **attributes);
/* Unescapes @text, and leaves @runs empty. The result's own text is not set. */
PnpXlsxString pnp_xlsx_runs_finish(PnpXlsxRuns *runs, GString *text, PnpCells *cells);

typedef struct {
    const char *format;
    int looks; /* of its font */
} PnpXlsxStyle;

/* Its strings are in the arena of the cells. */
typedef struct {
    GArray *sheets;  /* of PnpWorksheet */
    GArray *strings; /* of PnpXlsxString, shared by the cells */
    GArray *styles;  /* of PnpXlsxStyle */
    gboolean from_1904;
    gboolean wants_calculating; /* its writer does not vouch for the formulas' values */
} PnpXlsxBook;

/* Returns FALSE after an error. Clear @book either way. */
gboolean pnp_xlsx_book_read(PnpXlsxBook *book, PnpCells *cells, PnpZip *zip);
void pnp_xlsx_book_clear(PnpXlsxBook *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpXlsxBook, pnp_xlsx_book_clear)

/* The shared string that a cell's @value numbers. Returns: (nullable). */
const PnpXlsxString *pnp_xlsx_book_find_string(const PnpXlsxBook *book, const char *value);

/* The part with the pictures that lie over the worksheet @part. Returns: (nullable). */
const char *pnp_xlsx_find_drawing(PnpCells *cells, PnpZip *zip, const char *part);
