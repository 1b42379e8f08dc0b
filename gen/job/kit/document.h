/* A whole kit as one document for a duplex printer. */
#pragma once

#include "job/document.h"

/* The first page, then the parts, then the diagrams that no rulebook shows. With @cover_only, the parts are
 * counted but left out. @entries are all of one kit. Returns: (nullable): NULL after errors. */
PnpDocument *pnp_kit_document_new(PnpRun *run, PnpEntry *const *entries, int count, gboolean cover_only);
