/* A whole kit as one document. */
#pragma once

#include "job/kit/index.h"

/* The first page and the guide, then the parts, then the diagrams that no rulebook shows. A file of backs has
 * only those. Where the parts are written apart, they are counted but left out. @entries are all of one kit.
 * Returns: (nullable): NULL after errors. */
PnpDocument *pnp_kit_document_new(PnpRun *run, PnpEntry *const *entries, int count, PnpKitOutput output);
