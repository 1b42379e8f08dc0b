/* The one reader of numbers as people type them, in cells, definitions and flags: "2,5", "1 000", "−1". */
#pragma once

#include <glib.h>

typedef struct {
    double value;
    /* What it may mean as well, or else the same: "1.500" is 1500 in German, and "50%" is 50 to some. */
    double other;
    gboolean ambiguous; /* "1,500": neither meaning is the likelier */
    gboolean percent;   /* "50%" has the value 0.5 */
} PnpTypedNumber;

/* Takes any script's digits, a decimal point or comma, thousands in groups, a per cent sign, and spaces
 * round it all. Returns FALSE for anything else. */
gboolean pnp_number_read(const char *text, PnpTypedNumber *number);

/* The same for a whole number below a billion, which is not ambiguous. */
gboolean pnp_integer_read(const char *text, int *integer);

/* Reads one from the start of @text, without a per cent sign. Returns its end, or NULL. */
const char *pnp_number_scan(const char *text, PnpTypedNumber *number);

/* Past spaces of any width, and the marks of direction that spreadsheets put round numbers. */
const char *pnp_skip_blanks(const char *text);

/* For a hint: how to type either meaning of a number so that it has only one. */
char *pnp_number_advise(PnpTypedNumber number);
