/* Working out one formula for one card. After the first fault, all gives 0 or "" and nothing more is said,
 * so a function need not ask whether its arguments were sound. */
#pragma once

#include "formula/expression.h"

/* Returns: (nullable): what the formula prints, in the evaluation's arena unless it is a cell; NULL after an
 * error. */
const char *pnp_formula_work_out(const PnpExpression *root, const PnpEvaluation *evaluation);

/* Tests and files' names read the second, so that they come out alike in every language. */
typedef enum { PNP_AS_PRINTED, PNP_UNTRANSLATED } PnpCellLanguage;

typedef struct {
    const PnpEvaluation *evaluation;
    PnpCellLanguage language;
    PnpArena arena;   /* for all but the result */
    PnpMistake fault; /* its code is NULL while there is none */
    PnpSpan fault_span;
    gboolean fault_is_final; /* no value may stand in for it */
} PnpCalculation;

PnpValue pnp_calculate(PnpCalculation *calculation, const PnpExpression *expression);
PnpValue pnp_calculate_in_language(PnpCalculation *calculation, const PnpExpression *expression,
                                   PnpCellLanguage language);
double pnp_calculate_number(PnpCalculation *calculation, const PnpExpression *expression);
const char *pnp_calculate_text(PnpCalculation *calculation, const PnpExpression *expression);

/* Of a value that the expression @at gave. */
double pnp_calculation_to_number(PnpCalculation *calculation, const PnpExpression *at, PnpValue value);
const char *pnp_calculation_to_text(PnpCalculation *calculation, PnpValue value);
/* @sign is one of + - * / ^. */
double pnp_calculation_apply(PnpCalculation *calculation, const PnpExpression *at, double a, char sign,
                             double b);

static inline gboolean pnp_value_is_blank_cell(PnpValue value)
{
    return value.is_cell && pnp_text_is_blank(value.text);
}

/* These return a fault. */
PnpValue pnp_calculation_fail(PnpCalculation *calculation, const PnpExpression *at, const char *hint,
                              const char *format, ...) G_GNUC_PRINTF(4, 5);
PnpValue pnp_calculation_refuse_text(PnpCalculation *calculation, const PnpExpression *at, const char *text);
PnpValue pnp_calculation_refuse_ambiguous(PnpCalculation *calculation, const PnpExpression *at,
                                          const char *text);

/* Whether a text of so many bytes may be made. If not, that is the fault. */
gboolean pnp_calculation_has_room(PnpCalculation *calculation, const PnpExpression *at, double bytes);

/* Like pnp_calculate(), but a fault in @expression is forgotten, unless it is final. */
PnpValue pnp_calculation_try(PnpCalculation *calculation, const PnpExpression *expression);
