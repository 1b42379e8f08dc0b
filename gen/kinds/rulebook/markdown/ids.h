/* Which block each reference of a document means. */
#pragma once

#include "kinds/rulebook/markdown/markdown.h"

/* Gives each link with an id its target, and reports those that have none. */
void pnp_document_resolve_links(PnpBlock *document, PnpDiags *diags);
