/* The spreadsheet's language, as it stands between {{= and }}. */
#pragma once

#include "formula/expression.h"

/* Compiles @text, which follows the =, up to the closing braces, and sets @close to those. A faulty formula
 * gives a mistake, and leaves @close alone. @places has one for each byte of @text and for its end; where it
 * is NULL, all is at @span. */
const PnpExpression *pnp_formula_parse(PnpArena *arena, PnpSpan span, const char *text, const PnpSpan *places,
                                       const char **close);
