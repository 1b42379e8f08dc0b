/* Gives a workbook's cells the text that they show: through merged ranges, and through their formats. */
#pragma once

#include "data/cells.h"

/* Before the header is looked for: drops the text that merged ranges cover. */
void pnp_merged_uncover(PnpCells *cells);

/* A header of two levels has labels that are merged across, and names that are merged down. Returns the index
 * of its lowest row, which is @header for any other. */
int pnp_merged_find_lowest_header(const PnpCells *cells, int header);
/* Returns: the name that reaches down into a blank cell of the @header, for each column; "" for none. */
const char **pnp_merged_find_names(PnpCells *cells, int header);

/* For the rows from the index @first on. A value reaches sideways only into columns that have @names. */
void pnp_merged_fill(PnpCells *cells, int first, const char *const *names);
