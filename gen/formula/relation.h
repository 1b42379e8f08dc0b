/* How a formula compares: as numbers where both sides read as one, and else as text in any letter case. */
#pragma once

#include "formula/calculation.h"

PnpValue pnp_relation_calculate(PnpCalculation *calculation, const PnpExpression *relation);

typedef struct {
    const PnpExpression *at;
    PnpValue value;
} PnpOperand;

gboolean pnp_relation_holds(PnpCalculation *calculation, PnpOperand left, PnpComparison comparison,
                            PnpOperand right);

/* Returns: (transfer full): the form in which texts are compared. */
char *pnp_relation_fold(const char *text);
