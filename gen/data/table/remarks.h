/* What a workbook shows and its table does not hold: pictures, styles, formats, what is hidden. */
#pragma once

#include "data/cells.h"
#include "data/table/table.h"

/* Sums up the marks below the header. @origins holds the file's column for each of the table's. */
void pnp_table_gather_remarks(PnpTable *table, PnpCells *cells, const int *origins);
