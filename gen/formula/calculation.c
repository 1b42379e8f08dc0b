/* Walks a formula, does its arithmetic, and turns values into the kinds that are needed. */
#include "formula/calculation.h"

#include "base/limits.h"
#include "base/words.h"
#include "formula/decimal.h"
#include "formula/functions.h"
#include "formula/names.h"
#include "formula/relation.h"

#include <math.h>

#define LONGEST_QUOTED 40

static gboolean has_failed(const PnpCalculation *calculation)
{
    return calculation->fault.code != NULL;
}

static void keep_fault(PnpCalculation *calculation, const PnpExpression *at, PnpMistake fault,
                       gboolean is_final)
{
    if (has_failed(calculation))
        return;

    calculation->fault = fault;
    calculation->fault_span = at->span;
    calculation->fault_is_final = is_final;
}

PnpValue pnp_calculation_fail(PnpCalculation *calculation, const PnpExpression *at, const char *hint,
                              const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    keep_fault(calculation, at,
               (PnpMistake){"bad-formula", hint, pnp_arena_strdup(&calculation->arena, message)}, FALSE);
    return PNP_NO_VALUE;
}

PnpValue pnp_calculation_refuse_text(PnpCalculation *calculation, const PnpExpression *at, const char *text)
{
    g_autofree char *quoted = pnp_shorten(text, LONGEST_QUOTED);
    if (at->kind != PNP_EXPRESSION_NAME)
        return pnp_calculation_fail(calculation, at, "join texts with &, or test for a number with ISNUMBER",
                                    "'%s' is not a number", quoted);

    return pnp_calculation_fail(calculation, at, "mend the cell, test it with ISNUMBER, or join texts with &",
                                "'%s' in the column '%s' is not a number", quoted, at->name.typed);
}

/* Final, since a value in its place would hide that the cell was misread. */
PnpValue pnp_calculation_refuse_ambiguous(PnpCalculation *calculation, const PnpExpression *at,
                                          const char *text)
{
    PnpTypedNumber number = {0};
    pnp_number_read(text, &number);

    PnpArena *arena = &calculation->arena;
    g_autofree char *hint =
        pnp_number_advise((PnpTypedNumber){.value = number.percent ? number.other : number.value});
    const char *message = pnp_arena_printf(arena, "the comma of '%s' could mark thousands or decimals", text);
    keep_fault(calculation, at, (PnpMistake){"bad-formula", pnp_arena_strdup(arena, hint), message}, TRUE);
    return PNP_NO_VALUE;
}

gboolean pnp_calculation_has_room(PnpCalculation *calculation, const PnpExpression *at, double bytes)
{
    static const PnpMistake too_long = {"limit", "check the count, and the cells that it is made of",
                                        "this makes a text longer than the limit of 64 KiB"};
    if (bytes > PNP_MAX_CELL_BYTES)
        keep_fault(calculation, at, too_long, TRUE);
    return !has_failed(calculation);
}

PnpValue pnp_calculation_try(PnpCalculation *calculation, const PnpExpression *expression)
{
    if (has_failed(calculation))
        return PNP_NO_VALUE;

    PnpValue value = pnp_calculate(calculation, expression);
    if (!calculation->fault_is_final)
        calculation->fault.code = NULL;
    return value;
}

static double read_number(PnpCalculation *calculation, const PnpExpression *at, const char *text)
{
    PnpTypedNumber number;
    if (pnp_number_read(text, &number)) {
        if (number.ambiguous)
            pnp_calculation_refuse_ambiguous(calculation, at, text);
        return number.value;
    }

    /* As a column that a formula has made, or a spreadsheet's tick box, holds them. */
    if (g_ascii_strcasecmp(text, "TRUE") == 0)
        return 1;
    if (g_ascii_strcasecmp(text, "FALSE") != 0 && !pnp_text_is_blank(text))
        pnp_calculation_refuse_text(calculation, at, text);
    return 0;
}

double pnp_calculation_to_number(PnpCalculation *calculation, const PnpExpression *at, PnpValue value)
{
    switch (value.kind) {
    case PNP_VALUE_NUMBER:
        return value.number;
    case PNP_VALUE_TRUTH:
        return value.truth ? 1 : 0;
    case PNP_VALUE_TEXT:
        return read_number(calculation, at, value.text);
    case PNP_VALUE_FAULT:
        break;
    }
    return 0;
}

const char *pnp_calculation_to_text(PnpCalculation *calculation, PnpValue value)
{
    switch (value.kind) {
    case PNP_VALUE_NUMBER:
        return pnp_decimal_write(value.number, &calculation->arena);
    case PNP_VALUE_TRUTH:
        return value.truth ? "TRUE" : "FALSE";
    case PNP_VALUE_TEXT:
        return value.text;
    case PNP_VALUE_FAULT:
        break;
    }
    return "";
}

double pnp_calculate_number(PnpCalculation *calculation, const PnpExpression *expression)
{
    return pnp_calculation_to_number(calculation, expression, pnp_calculate(calculation, expression));
}

const char *pnp_calculate_text(PnpCalculation *calculation, const PnpExpression *expression)
{
    return pnp_calculation_to_text(calculation, pnp_calculate(calculation, expression));
}

static double require_finite(PnpCalculation *calculation, const PnpExpression *at, double number)
{
    if (isnan(number))
        pnp_calculation_fail(calculation, at, "test the number with IF, or use ABS",
                             "a negative number has no root");
    else if (isinf(number))
        pnp_calculation_fail(calculation, at, "a number can be up to 1E+308", "the result is too large");
    return isfinite(number) ? number : 0;
}

double pnp_calculation_apply(PnpCalculation *calculation, const PnpExpression *at, double a, char sign,
                             double b)
{
    if ((sign == '/' && b == 0) || (sign == '^' && a == 0 && b < 0)) {
        pnp_calculation_fail(calculation, at, "a blank cell is 0 too; write IF(n = 0, 0, total / n)",
                             "division by zero");
        return 0;
    }

    switch (sign) {
    case '+':
        return require_finite(calculation, at, pnp_decimal_add(a, b));
    case '-':
        return require_finite(calculation, at, pnp_decimal_add(a, -b));
    case '*':
        return require_finite(calculation, at, a * b);
    case '/':
        return require_finite(calculation, at, a / b);
    default:
        return require_finite(calculation, at, pow(a, b));
    }
}

static PnpValue follow_chain(PnpCalculation *calculation, const PnpExpression *chain)
{
    double result = pnp_calculate_number(calculation, chain->operands[0]);
    for (int i = 1; i < chain->count; i++) {
        const PnpExpression *step = chain->operands[i];
        double operand = pnp_calculate_number(calculation, step->operands[0]);
        result = pnp_calculation_apply(calculation, step, result, step->sign, operand);
    }
    return pnp_value_of_number(result);
}

static PnpValue call_function(PnpCalculation *calculation, const PnpExpression *call)
{
    PnpValue result = call->function->run(calculation, call);
    if (result.kind == PNP_VALUE_NUMBER)
        require_finite(calculation, call, result.number);
    return result;
}

static PnpValue read_cell(const PnpCalculation *calculation, const PnpExpression *name)
{
    PnpEvaluation evaluation = *calculation->evaluation;
    evaluation.original |= evaluation.translated && calculation->language == PNP_UNTRANSLATED;
    const char *text = pnp_name_look_up(&name->name, &evaluation);

    /* A name that comes from a file's or from a flag may hold any bytes. */
    if (!g_utf8_validate(text, -1, NULL)) {
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        text = pnp_arena_strdup(evaluation.arena, valid);
    }
    return (PnpValue){.kind = PNP_VALUE_TEXT, .is_cell = TRUE, .text = text};
}

static PnpValue calculate_kind(PnpCalculation *calculation, const PnpExpression *expression)
{
    switch (expression->kind) {
    case PNP_EXPRESSION_CONSTANT:
        return expression->constant;
    case PNP_EXPRESSION_NAME:
        return read_cell(calculation, expression);
    case PNP_EXPRESSION_CALL:
        return call_function(calculation, expression);
    case PNP_EXPRESSION_RELATION:
        return pnp_relation_calculate(calculation, expression);
    case PNP_EXPRESSION_CHAIN:
        return follow_chain(calculation, expression);
    case PNP_EXPRESSION_STEP:
    case PNP_EXPRESSION_MISTAKE:
    case PNP_EXPRESSION_JOIN:
    case PNP_EXPRESSION_ALL:
    case PNP_EXPRESSION_ANY:
    case PNP_EXPRESSION_COMPARE:
    case PNP_EXPRESSION_MATCH:
    case PNP_EXPRESSION_FORMULA:
        g_assert_not_reached();
    }
    return PNP_NO_VALUE;
}

PnpValue pnp_calculate(PnpCalculation *calculation, const PnpExpression *expression)
{
    if (has_failed(calculation))
        return PNP_NO_VALUE;

    PnpValue value = calculate_kind(calculation, expression);
    return has_failed(calculation) ? PNP_NO_VALUE : value;
}

PnpValue pnp_calculate_in_language(PnpCalculation *calculation, const PnpExpression *expression,
                                   PnpCellLanguage language)
{
    PnpCellLanguage outer = calculation->language;
    calculation->language = language;
    PnpValue value = pnp_calculate(calculation, expression);
    calculation->language = outer;
    return value;
}

static gboolean reads_a_name(const PnpExpression *expression)
{
    for (int i = 0; i < expression->count; i++)
        if (reads_a_name(expression->operands[i]))
            return TRUE;
    return expression->kind == PNP_EXPRESSION_NAME;
}

static void report_fault(const PnpCalculation *calculation, const PnpExpression *root)
{
    const PnpEvaluation *evaluation = calculation->evaluation;
    PnpPlace place = {evaluation->diags, calculation->fault_span,
                      reads_a_name(root) ? evaluation->subject : NULL};
    pnp_error(place, calculation->fault.code, calculation->fault.hint, "%s", calculation->fault.message);
}

const char *pnp_formula_work_out(const PnpExpression *root, const PnpEvaluation *evaluation)
{
    /* So neither a branch that no card takes nor IFERROR can hide an unknown name. */
    if (!pnp_formula_check(root, evaluation))
        return NULL;

    PnpCalculation calculation = {.evaluation = evaluation};
    PnpValue value = pnp_calculate(&calculation, root);
    const char *text = pnp_calculation_to_text(&calculation, value);
    if (has_failed(&calculation)) {
        report_fault(&calculation, root);
        text = NULL;
    }

    if (!value.is_cell) /* a cell's looks are found by its address */
        text = pnp_arena_strdup(evaluation->arena, text);
    pnp_arena_clear(&calculation.arena);
    return text;
}
