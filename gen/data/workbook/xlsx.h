/* Excel workbooks. */
#pragma once

#include "data/workbook/worksheets.h"
#include "data/workbook/zip.h"

/* Returns FALSE after an error. */
gboolean pnp_xlsx_read(PnpCells *cells, PnpZip *zip, PnpWorksheetChoice worksheet);
