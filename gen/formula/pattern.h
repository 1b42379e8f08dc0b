/* What a condition asks of a value: to be another, to lie in a range, or a comparison such as ">= 3". */
#pragma once

#include "formula/expression.h"

/* The test of whether @subject matches @pattern, which it borrows. */
const PnpExpression *pnp_pattern_compile(PnpArena *arena, const PnpExpression *subject, const char *pattern);

/* "1..8" or "8..1". */
gboolean pnp_range_parse(const char *text, int *first, int *last);
