/* Conditions as definitions write them, and the names that a definition reads. */
#pragma once

#include "data/yaml/reader.h"

/* A column's name, a text with placeholders, or a map from columns to what they must all match. Mistakes are
 * reported when it is tested. Returns: (nullable): NULL where @condition is. */
const PnpExpression *pnp_condition_compile(PnpArena *arena, const PnpNode *condition);
gboolean pnp_condition_holds(const PnpReader *reader, const PnpExpression *condition);

/* Adds the folded names that the placeholders and conditions anywhere in @node read to the set @names. They
 * live as long as @node and @arena. */
void pnp_node_list_names(const PnpNode *node, PnpArena *arena, GHashTable *names);
