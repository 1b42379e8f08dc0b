/* What the cells of an ODS refer to: its worksheets and its styles. */
#pragma once

#include "data/workbook/zip.h"

/* Comments, drawings and reading aids hold paragraphs that are not a cell's text. NULL-terminated. */
extern const char *const pnp_ods_not_cell_text[];

gboolean pnp_ods_is_cell(const char *name);

/* The looks that a style turns off lie so many bits higher. */
#define PNP_ODS_LOOKS_OFF 8

/* Fills @sheets with PnpWorksheet, and @looks with the looks of each style by its name. Returns FALSE after
 * an error. */
gboolean pnp_ods_survey(PnpCells *cells, PnpZip *zip, GArray *sheets, GHashTable *looks);
