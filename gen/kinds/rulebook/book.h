/* Markdown typeset as a part whose pieces are pages. */
#pragma once

#include "kinds/rulebook/keys.h"

/* Takes @document. Faults go to the definition's diags. Returns: (nullable): NULL where a figure failed. */
PnpPart *pnp_book_new(PnpDefinition *definition, const PnpKind *kind, const PnpBookKeys *given,
                      const PnpBookLayout *layout, PnpBlock *document);
