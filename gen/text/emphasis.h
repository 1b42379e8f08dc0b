/* The emphasis that is open at a point in Markdown, on a card or in a rulebook. */
#pragma once

#include "base/diag.h"

#include <md4c.h>

/* How many spans of each kind are open. */
typedef struct {
    int bold, italic, code, strike, underline;
} PnpOpenEmphasis;

/* @step is 1 where a span opens, and -1 where it closes. Links and pictures are passed over. */
void pnp_open_emphasis_count(PnpOpenEmphasis *open, MD_SPANTYPE type, int step);

/* As bits of PnpEmphasis. */
unsigned pnp_open_emphasis_get(const PnpOpenEmphasis *open);

/* Whether the star at @at in @text is a times sign, as in "2*3" or in "2*coins + 3*crates". */
gboolean pnp_star_multiplies(const char *text, const char *at);

/* Notes a pair of "**" in @text, which md4c has passed on as ordinary characters. */
void pnp_emphasis_check_unread(const char *text, gsize length, PnpPlace place);
