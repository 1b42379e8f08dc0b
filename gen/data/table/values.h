/* What a cell seems to hold. Guesses about headers, headings and columns go by this. */
#pragma once

#include <glib.h>

typedef enum {
    PNP_HOLDS_NOTHING,
    PNP_HOLDS_FIGURE, /* a number, a date or a price */
    PNP_HOLDS_FILE,   /* a picture's file name */
    PNP_HOLDS_SENTENCE,
    PNP_HOLDS_WORDS,
    PNP_HOLDS_MIXED, /* only of a column */
} PnpHolding;

PnpHolding pnp_cell_holds(const char *text);

/* What a column holds, from what its cells so far did and its next one. Start with PNP_HOLDS_NOTHING. */
PnpHolding pnp_column_holds(PnpHolding so_far, const char *text);
