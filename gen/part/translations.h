/* The language that a definition is printed in, and its `translations`. */
#pragma once

#include "part/definition.h"

/* By --lang and its own `lang`. Gives its reader the translations into that language. */
void pnp_definition_choose_language(PnpDefinition *definition);
/* Then finds pnpgen's own words in it. @path is the definition's, beside which a game may have its own. */
void pnp_definition_choose_wording(PnpDefinition *definition, const char *path);

/* Reports a fixed text that the chosen language lacks. */
void pnp_definition_check_translation(const PnpDefinition *definition, const PnpNode *text);
