/* Where the words of a text may be hyphenated. */
#pragma once

#include "text/rich.h"

/* Returns: (transfer full) (nullable): for each byte of @rich, whether a hyphen may come before it. NULL,
 * with a warning at @place, where the @language has no patterns. */
guint8 *pnp_syllables_find(const PnpRich *rich, const char *language, PnpPlace place);
