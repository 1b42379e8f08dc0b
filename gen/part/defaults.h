/* A definition's `defaults`, and what --set changes in them. */
#pragma once

#include "part/definition.h"

/* Merges the settings into its root, and gives its reader the entries that need no row. */
void pnp_definition_take_defaults(PnpDefinition *definition);
