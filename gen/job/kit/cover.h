/* The words of a kit's first page. */
#pragma once

#include "job/document.h"

/* One of our own phrases, in the kit's translation if it has one. */
const char *pnp_kit_say(const PnpKit *kit, const char *phrase);

/* Markdown that lists the sections of @document, which will follow @offset pages, and says how to make them.
 */
char *pnp_kit_cover_write(PnpEntry *const *entries, int count, const PnpDocument *document, int offset,
                          const PnpSheetOptions *binding);
