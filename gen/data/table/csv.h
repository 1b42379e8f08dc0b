/* Tables saved as text: CSV, TSV and their kin. */
#pragma once

#include "data/cells.h"
#include "data/table/table.h"

/* Finds the encoding and the delimiter, and fills @cells. Returns FALSE after an error. */
gboolean pnp_csv_read(PnpCells *cells, const char *data, gsize size, const PnpTableOptions *options);
