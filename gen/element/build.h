/* From a definition's list to checked elements, with styles, overrides and layouts resolved. */
#pragma once

#include "element/element.h"

/* A faulty element is reported and left out. With @strict, placeholders must be in @canvas's scope.
 * The result lives as long as @definition. */
PnpSequence pnp_sequence_build(PnpDefinition *definition, const PnpNode *list, const PnpCanvas *canvas,
                               gboolean strict);
