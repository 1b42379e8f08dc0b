/* Looks through an XLSX for what is not cells: which worksheets have data, and where pictures lie. */
#pragma once

#include "data/workbook/book.h"

/* The elements of a worksheet whose text is no cell's; NULL-terminated. */
extern const char *const pnp_xlsx_not_cell_text[];

/* Sets has_data and is_summary in the book's worksheets. Returns FALSE after an error. */
gboolean pnp_xlsx_find_data(PnpZip *zip, PnpXlsxBook *book);

/* Marks the rows of the worksheet @part over which pictures float. */
void pnp_xlsx_mark_pictures(PnpCells *cells, PnpZip *zip, const char *part);
