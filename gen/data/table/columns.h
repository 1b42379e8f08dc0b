/* Makes a table of a file's cells: names the columns and gives every row a cell for each. */
#pragma once

#include "data/cells.h"
#include "data/table/table.h"

/* Takes the arena of @cells. Returns: (nullable): NULL after errors. */
PnpTable *pnp_table_from_cells(PnpCells *cells, int header_row);
