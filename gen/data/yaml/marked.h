/* Texts with the looks that their cells have in a workbook. */
#pragma once

#include "data/styled.h"
#include "data/yaml/reader.h"

/* As pnp_read_prose(), with marks, and without messages. A cell that a formula has changed has lost its
 * looks. Returns: (nullable): NULL where no cell in it has any. */
const char *pnp_read_marked(const PnpStyledCells *styled, const PnpReader *reader, const PnpNode *node);
