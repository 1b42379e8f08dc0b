/* A definition's replacements and rich markup, in the text of a document that has been read. */
#pragma once

#include "kinds/rulebook/markdown/markdown.h"

/* It comes last, so that code, addresses and the ids of headings stay as they were typed.
 * Returns FALSE where the book grows past its limit, with an error. */
gboolean pnp_document_enrich(PnpBlock *document, const PnpMarkdownInput *input);

/* pnp_rich_add_with_icons(), but a key of `replace` such as ":atk:" stays text, to be replaced later. */
void pnp_block_add_words(PnpBlock *block, const char *words, unsigned emphasis, const PnpMarkdownInput *input,
                         PnpPlace place);
