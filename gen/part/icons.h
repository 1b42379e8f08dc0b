/* A definition's icons: its own, from files and folders, over the bundled ones. */
#pragma once

#include "part/definition.h"

extern const PnpKeyTable pnp_icon_keys;

/* Reads `icons`, and lets the definition's vocabulary find them. */
void pnp_definition_add_icons(PnpDefinition *definition);
