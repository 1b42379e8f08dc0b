/* Lists of values as definitions write them, and tests on a card's values. */
#pragma once

#include "data/yaml/reader.h"

/* A list, or text with commas or spaces between its items, with each range written out.
 * Returns: (nullable): a list in the reader's arena, of scalars that are already filled in, and maps. NULL
 * after an error, which more than @most items is; @limit names that limit. */
const PnpNode *pnp_values_read(const PnpReader *reader, const PnpNode *node, int most, const char *limit);

/* Blank, 0, no, false and none are false. */
gboolean pnp_value_is_true(const char *value);

/* @wanted is a value in any letter case, a range, or a comparison such as ">= 3" or "!= gold". */
gboolean pnp_value_matches(const char *value, const char *wanted);

/* A column's name, a text with placeholders, or a map from columns to what they must all match. */
gboolean pnp_condition_holds(const PnpReader *reader, const PnpNode *condition);
