/* The fonts that a definition names: families of its own, and files where a family could stand. */
#pragma once

#include "part/definition.h"

/* Lays its own `fonts` over those that it was loaded with. */
void pnp_definition_add_fonts(PnpDefinition *definition);

/* A family, or the path of a font file. Returns: (nullable): NULL where @node is, or after an error. */
const char *pnp_read_font(const PnpReader *reader, const PnpNode *node);
/* The same for a list of them, with commas between. */
const char *pnp_read_fonts(const PnpReader *reader, const PnpNode *node);
/* The font of a top-level @key, or @usual where the definition lacks that key. */
const char *pnp_definition_read_font(const PnpDefinition *definition, const char *key, const char *usual);
