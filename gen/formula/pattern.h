/* What a condition asks of a value: to be another, to lie in a range, or a comparison such as ">= 3". */
#pragma once

#include "formula/expression.h"

/* The test of whether @subject matches @pattern, which it borrows. */
const PnpExpression *pnp_pattern_compile(PnpArena *arena, const PnpExpression *subject, const char *pattern);

typedef enum {
    PNP_PATTERN_VALUE,      /* it is compared as it stands */
    PNP_PATTERN_COMPARISON, /* or a range */
    PNP_PATTERN_GARBLED,    /* it looks like a comparison but is none, and so is compared as it stands */
} PnpPatternKind;

PnpPatternKind pnp_pattern_classify(const char *pattern);

/* A hint for a garbled one. */
#define PNP_PATTERN_ADVICE                                                                                   \
    "write one comparison with a number or a placeholder, such as \">= 3\", or a range such as 2..5"

/* "1..8" or "8..1", of whole numbers. */
gboolean pnp_range_parse(const char *text, int *first, int *last);
