/* What the names in an expression stand for. */
#pragma once

#include "formula/expression.h"

/* Returns: (nullable): its text in the scopes, or else the run's date for $date. Reports nothing. */
const char *pnp_name_look_up(const PnpName *name, const PnpEvaluation *evaluation);

/* pnp_expression_check() for the @root of a formula, with the hints that suit one. */
gboolean pnp_formula_check(const PnpExpression *root, const PnpEvaluation *evaluation);

/* $date keeps the value that it first had until this is called, which must be between two runs. */
void pnp_date_forget(void);
