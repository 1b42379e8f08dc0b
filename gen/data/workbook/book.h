/* The parts of an XLSX that its worksheets refer to. */
#pragma once

#include "data/workbook/zip.h"

/* Its strings are in the arena of the cells. */
typedef struct {
    GArray *sheets;     /* of PnpWorksheet */
    GPtrArray *strings; /* shared by the cells */
    GPtrArray *formats; /* the number format of each cell style */
    gboolean from_1904;
} PnpXlsxBook;

/* Returns FALSE after an error. Clear @book either way. */
gboolean pnp_xlsx_book_read(PnpXlsxBook *book, PnpCells *cells, PnpZip *zip);
void pnp_xlsx_book_clear(PnpXlsxBook *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpXlsxBook, pnp_xlsx_book_clear)

/* Decodes Excel's spelling of characters that XML would not keep, such as _x000D_. */
void pnp_xlsx_unescape(GString *text);
