/* Lists of values as definitions write them. */
#pragma once

#include "data/yaml/reader.h"

/* A list, or text with commas or spaces between its items, with each range written out.
 * Returns: (nullable): a list in the reader's arena, of scalars that are already filled in, and maps. NULL
 * after an error, which more than @most items is; @limit names that limit. */
const PnpNode *pnp_values_read(const PnpReader *reader, const PnpNode *node, int most, const char *limit);
