/* Works out the value of an expression in a scope. */
#include "base/limits.h"
#include "base/words.h"
#include "formula/expression.h"
#include "formula/pattern.h"

/* Room for several full cells in one text. */
#define LONGEST_JOINED ((gsize)16 * PNP_MAX_CELL_BYTES)

/* Without a subject: the definition is at fault, not the card. */
static PnpPlace place_in_definition(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    return (PnpPlace){.diags = evaluation->diags, .span = expression->span};
}

static void report_unknown(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const PnpScope *scope = evaluation->scope; scope != NULL; scope = scope->outer)
        scope->list(scope, names);
    g_ptr_array_add(names, NULL);

    g_autofree char *hint = pnp_suggest_or_list(expression->name.typed, (const char *const *)names->pdata);
    pnp_error(place_in_definition(expression, evaluation), "unknown-column",
              hint != NULL ? hint : "there are no columns here; write {{{{ to print {{",
              "unknown column '%s'", expression->name.typed);
}

static PnpValue look_up(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    for (const PnpScope *scope = evaluation->scope; scope != NULL; scope = scope->outer) {
        const char *text = evaluation->original ? scope->lookup(scope, expression->name.original) : NULL;
        if (text == NULL)
            text = scope->lookup(scope, expression->name.folded);
        if (text != NULL)
            return pnp_value_of_text(text);
    }

    report_unknown(expression, evaluation);
    return PNP_NO_VALUE;
}

static PnpValue join(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    g_autoptr(GString) joined = g_string_sized_new(128);
    gboolean whole = TRUE;

    for (int i = 0; i < expression->count; i++) {
        const PnpExpression *operand = expression->operands[i];
        PnpValue value = pnp_expression_evaluate(operand, evaluation);
        if (value.kind == PNP_VALUE_TEXT)
            g_string_append(joined, value.text);
        else
            whole = FALSE;

        if (operand->kind != PNP_EXPRESSION_CONSTANT && joined->len > LONGEST_JOINED) {
            pnp_error((PnpPlace){evaluation->diags, expression->span, evaluation->subject}, "limit", NULL,
                      "this text grows past the limit of 1 MiB");
            return PNP_NO_VALUE;
        }
    }

    if (!whole)
        return PNP_NO_VALUE;
    return pnp_value_of_text(pnp_arena_strndup(evaluation->arena, joined->str, joined->len));
}

static int count_true(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    int count = 0;
    for (int i = 0; i < expression->count; i++)
        if (pnp_value_is_true(pnp_expression_evaluate(expression->operands[i], evaluation)))
            count++;
    return count;
}

static gboolean holds(PnpValue left, PnpComparison comparison, PnpValue right)
{
    double a = 0, b = 0;
    gboolean numbers = pnp_value_to_number(left, &a) && pnp_value_to_number(right, &b);

    switch (comparison) {
    case PNP_EQUAL:
        return pnp_values_are_equal(left, right);
    case PNP_UNEQUAL:
        return !pnp_values_are_equal(left, right);
    case PNP_LESS:
        return numbers && a < b;
    case PNP_AT_MOST:
        return numbers && a <= b;
    case PNP_GREATER:
        return numbers && a > b;
    case PNP_AT_LEAST:
        return numbers && a >= b;
    }
    return FALSE;
}

static PnpValue compare(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    PnpValue left = pnp_expression_evaluate(expression->operands[0], evaluation);
    PnpValue right = pnp_expression_evaluate(expression->operands[1], evaluation);
    if (left.kind == PNP_VALUE_FAULT || right.kind == PNP_VALUE_FAULT)
        return PNP_NO_VALUE;

    return pnp_value_of_truth(holds(left, expression->comparison, right));
}

static PnpValue match(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    PnpValue subject = pnp_expression_evaluate(expression->operands[0], evaluation);
    PnpValue pattern = pnp_expression_evaluate(expression->operands[1], evaluation);
    if (pattern.kind != PNP_VALUE_TEXT)
        return PNP_NO_VALUE;

    const PnpExpression *known = pnp_expression_constant(evaluation->arena, subject);
    return pnp_expression_evaluate(pnp_pattern_compile(evaluation->arena, known, pattern.text), evaluation);
}

PnpValue pnp_expression_evaluate(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    switch (expression->kind) {
    case PNP_EXPRESSION_CONSTANT:
        return expression->constant;
    case PNP_EXPRESSION_NAME:
        return look_up(expression, evaluation);
    case PNP_EXPRESSION_MISTAKE:
        pnp_error(place_in_definition(expression, evaluation), expression->mistake.code,
                  expression->mistake.hint, "%s", expression->mistake.message);
        break;
    case PNP_EXPRESSION_JOIN:
        return join(expression, evaluation);
    case PNP_EXPRESSION_ALL:
        return pnp_value_of_truth(count_true(expression, evaluation) == expression->count);
    case PNP_EXPRESSION_ANY:
        return pnp_value_of_truth(count_true(expression, evaluation) > 0);
    case PNP_EXPRESSION_COMPARE:
        return compare(expression, evaluation);
    case PNP_EXPRESSION_MATCH:
        return match(expression, evaluation);
    }
    return PNP_NO_VALUE;
}
