/* The direction of a text, by Unicode's levels: an odd one runs from right to left. */
#pragma once

#include <glib.h>

/* In UTF-8, no character that runs from right to left starts with a lower byte. */
#define PNP_FIRST_HEBREW_LEAD 0xd6

gboolean pnp_may_run_right_to_left(const char *text, const char *end);
/* Fills @levels for each byte of @text, and returns the level of the paragraph itself. */
int pnp_paragraph_find_levels(const char *text, int length, guint8 *levels);
