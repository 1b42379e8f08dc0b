/* Conditions as definitions write them, and the names that a definition reads. */
#pragma once

#include "data/yaml/reader.h"

/* A column's name, a text with placeholders, or a map from columns to what they must all match. Mistakes are
 * reported when it is tested. Returns: (nullable): NULL where @condition is. */
const PnpExpression *pnp_condition_compile(PnpArena *arena, const PnpNode *condition);
/* Also reports a cell that may have been misread. */
gboolean pnp_condition_holds(const PnpReader *reader, const PnpExpression *condition);
/* Reports only its mistakes and the names that the reader's scope lacks. */
void pnp_condition_check_names(const PnpReader *reader, const PnpExpression *condition);

/* Adds the folded names that the placeholders and conditions anywhere in @node read to the set @names. They
 * live as long as @node and @arena. */
void pnp_node_list_names(const PnpNode *node, PnpArena *arena, GHashTable *names);

/* Before any card is drawn: reports each pattern of @condition that no card can match although it was meant
 * to, because it is garbled or misspelt. */
void pnp_condition_check(const PnpReader *reader, const PnpNode *condition);
