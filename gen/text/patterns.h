/* A language's hyphenation patterns, through libhyphen. Safe from any thread. */
#pragma once

#include "base/diag.h"

#define PNP_LONGEST_HYPHENATED 80 /* characters */

typedef struct PnpPatterns PnpPatterns;

/* Ours where we have the @language, and else the system's; NULL is English. They last as long as the process.
 * Returns: (nullable): NULL, with a warning at @place, where there are none. */
const PnpPatterns *pnp_patterns_find(const char *language, PnpPlace place);

/* For a @word in small letters, sets each place of @after that a hyphen may follow. */
void pnp_patterns_apply(const PnpPatterns *patterns, const gunichar *word, int count, gboolean *after);
