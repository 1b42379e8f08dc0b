/* The cut of a deck's pieces, from its `outline:`. */
#pragma once

#include "part/part.h"

/* Sets the outline and its kind from the part's size and radius. A polygon may make the size smaller. @node
 * may be NULL. */
void pnp_deck_read_outline(PnpPart *part, const PnpReader *reader, const PnpNode *node);
