/* What a definition's texts can name. */
#pragma once

#include "part/definition.h"

extern const char *const pnp_markup_names[], *const pnp_case_names[];
/* The choices of `weight`, and the number that each stands for. */
extern const char *const pnp_weight_names[];
extern const int pnp_weights[];

/* Reads `icons`, `replace` and `markup`, and offers its styles and colours to spans. */
void pnp_definition_make_vocabulary(PnpDefinition *definition);

/* The definition's, for a text that @reader reads. It borrows that. */
PnpVocabulary pnp_definition_get_vocabulary(const PnpDefinition *definition, const PnpReader *reader);
/* Whether it gives any text markup. */
gboolean pnp_definition_says_markup(const PnpDefinition *definition);
/* Whether the `markup` of @map is that one, or has a placeholder. */
gboolean pnp_map_may_have_markup(const PnpNode *map, PnpMarkup wanted);
