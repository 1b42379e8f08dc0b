/* Numbers as a spreadsheet treats them: only 15 digits count, so that binary fractions do not show. */
#pragma once

#include "base/arena.h"

/* The nearest number of 15 digits. */
double pnp_decimal_settle(double number);
/* Whether they differ by no more than binary fractions make them. */
gboolean pnp_decimal_equal(double a, double b);
/* 0.3 - 0.1 - 0.2 is 0. */
double pnp_decimal_add(double a, double b);

/* The finite @number, with an exponent only below 1E-9 and from 1E+15. */
const char *pnp_decimal_write(double number, PnpArena *arena);
