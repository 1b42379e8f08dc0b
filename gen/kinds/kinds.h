/* The kinds of definition that make parts. */
#pragma once

#include "part/definition.h"

/* NULL-terminated, and in the same order. */
extern const PnpKind *const pnp_kinds[];
extern const char *const pnp_kind_names[];

/* Adds the parts of @definition to @parts. Returns FALSE after errors. */
gboolean pnp_parts_from_definition(PnpDefinition *definition, GPtrArray *parts);
