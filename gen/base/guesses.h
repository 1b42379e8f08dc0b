/* Hints for words that people try for our keys, choices, flags and commands, and that are no misspelling. */
#pragma once

#include <glib.h>

/* Returns: (nullable): what to write for a common guess, if that is among the NULL-terminated @names; or else
 * what pnp_suggest() gives. */
char *pnp_suggest_term(const char *word, const char *const *names);
/* The same, or else "use a, b or c". */
char *pnp_suggest_term_or_list(const char *word, const char *const *names);

/* Whether @word is very likely @meant, mistyped: one edit apart, in words long enough for that to be telling,
 * and without digits, since "text2" is no slip for "text". */
gboolean pnp_is_near_miss(const char *word, const char *meant);
