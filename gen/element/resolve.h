/* What an element takes from the rest of its definition: styles, an override, markup and layouts. */
#pragma once

#include "part/definition.h"

/* @node over its styles and under its override. @nodes counts what is merged, against PNP_MAX_NODES.
 * Returns: (nullable): NULL after an error, and for an element that is removed. */
const PnpNode *pnp_element_resolve_keys(const PnpDefinition *definition, const PnpNode *node, int *nodes);

/* The definition's `markup` is that of each text for which the user has not chosen one. */
const PnpNode *pnp_element_apply_markup(const PnpDefinition *definition, const PnpNode *node);

/* Returns: (nullable): NULL after an error. */
const PnpNode *pnp_element_find_layout(const PnpDefinition *definition, const PnpNode *name);
