/* The parts of an XLSX that its worksheets refer to. */
#pragma once

#include "data/workbook/zip.h"

typedef struct {
    const char *text;
    int looks; /* of its runs */
} PnpXlsxString;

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

/* The look that an element of a font gives, or 0. */
int pnp_xlsx_read_look(const char *name, const char **attributes);

/* Decodes Excel's spelling of characters that XML would not keep, such as _x000D_. */
void pnp_xlsx_unescape(GString *text);
