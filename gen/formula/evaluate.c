/* Works out the value of an expression in a scope. */
#include "base/limits.h"
#include "formula/calculation.h"
#include "formula/names.h"
#include "formula/pattern.h"

static PnpValue look_up(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    const char *text = pnp_name_look_up(&expression->name, evaluation);
    if (text == NULL)
        pnp_expression_check(expression, evaluation);
    return pnp_value_of_text(text);
}

static PnpValue work_out(const PnpExpression *formula, const PnpEvaluation *evaluation)
{
    const char *cell = pnp_name_look_up(&formula->name, evaluation);
    if (cell != NULL)
        return pnp_value_of_text(cell);

    return pnp_value_of_text(pnp_formula_work_out(formula->operands[0], evaluation));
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

        if (operand->kind != PNP_EXPRESSION_CONSTANT && joined->len > PNP_MAX_TEXT_BYTES) {
            pnp_error((PnpPlace){evaluation->diags, expression->span, evaluation->subject}, "limit", NULL,
                      "this text grows past the limit of 1 MiB");
            return PNP_NO_VALUE;
        }
    }

    if (!whole)
        return PNP_NO_VALUE;
    return pnp_value_of_text(pnp_arena_strndup(evaluation->arena, joined->str, joined->len));
}

static void add_doubt(const PnpEvaluation *evaluation, PnpDoubt doubt)
{
    if (evaluation->doubt != NULL && doubt.kind > evaluation->doubt->kind)
        *evaluation->doubt = doubt;
}

static gboolean is_order(PnpComparison comparison)
{
    return comparison != PNP_EQUAL && comparison != PNP_UNEQUAL;
}

static gboolean holds(const PnpExpression *expression, PnpValue left, PnpValue right,
                      const PnpEvaluation *evaluation)
{
    PnpComparison comparison = expression->comparison;
    PnpTypedNumber a, b;
    if (!pnp_value_to_number(left, &a) || !pnp_value_to_number(right, &b)) {
        if (!is_order(comparison))
            return pnp_value_equals(left, right) == (comparison == PNP_EQUAL);
        if (left.kind == PNP_VALUE_TEXT && !pnp_text_is_blank(left.text))
            add_doubt(evaluation, (PnpDoubt){PNP_DOUBT_NO_NUMBER, left.text, expression->span});
        return FALSE;
    }

    gboolean result = pnp_comparison_holds(a.value, comparison, b.value);
    gboolean left_varies = a.other != a.value;
    gboolean has_other_meaning = left_varies || b.ambiguous;
    if (has_other_meaning && pnp_comparison_holds(a.other, comparison, b.other) != result) {
        PnpValue culprit = left_varies ? left : right;
        gboolean guessed = result && comparison != PNP_UNEQUAL && (a.ambiguous || b.ambiguous);
        add_doubt(evaluation, (PnpDoubt){guessed ? PNP_DOUBT_GUESSED : PNP_DOUBT_OTHER_MEANING, culprit.text,
                                         expression->span});
    }
    return result;
}

static PnpValue compare(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    PnpValue left = pnp_expression_evaluate(expression->operands[0], evaluation);
    PnpValue right = pnp_expression_evaluate(expression->operands[1], evaluation);
    if (left.kind == PNP_VALUE_FAULT || right.kind == PNP_VALUE_FAULT)
        return PNP_NO_VALUE;

    return pnp_value_of_truth(holds(expression, left, right, evaluation));
}

static PnpValue match(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    PnpValue subject = pnp_expression_evaluate(expression->operands[0], evaluation);
    PnpValue pattern = pnp_expression_evaluate(expression->operands[1], evaluation);
    if (pattern.kind != PNP_VALUE_TEXT)
        return PNP_NO_VALUE;

    PnpExpression known = {.kind = PNP_EXPRESSION_CONSTANT, .span = expression->span, .constant = subject};
    PnpValue result =
        pnp_expression_evaluate(pnp_pattern_compile(evaluation->arena, &known, pattern.text), evaluation);
    if (evaluation->doubt != NULL && !pnp_value_is_true(result) &&
        pnp_pattern_classify(pattern.text) == PNP_PATTERN_GARBLED)
        add_doubt(evaluation, (PnpDoubt){PNP_DOUBT_GARBLED, pattern.text, expression->span});
    return result;
}

/* A doubt counts only where it could have changed the outcome: no other operand settles that by itself. */
static PnpValue combine(const PnpExpression *expression, const PnpEvaluation *evaluation, gboolean settling)
{
    PnpDoubt gravest = {0};
    gboolean outcome = !settling, settled = FALSE;

    for (int i = 0; i < expression->count; i++) {
        PnpDoubt doubt = {0};
        PnpEvaluation own = *evaluation;
        own.doubt = &doubt;
        if (pnp_value_is_true(pnp_expression_evaluate(expression->operands[i], &own)) == settling) {
            outcome = settling;
            settled |= doubt.kind == PNP_DOUBT_NONE;
        }
        if (doubt.kind > gravest.kind)
            gravest = doubt;
    }

    if (!settled)
        add_doubt(evaluation, gravest);
    return pnp_value_of_truth(outcome);
}

PnpValue pnp_expression_evaluate(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    switch (expression->kind) {
    case PNP_EXPRESSION_CONSTANT:
        return expression->constant;
    case PNP_EXPRESSION_NAME:
        return look_up(expression, evaluation);
    case PNP_EXPRESSION_MISTAKE:
        pnp_expression_check(expression, evaluation);
        break;
    case PNP_EXPRESSION_JOIN:
        return join(expression, evaluation);
    case PNP_EXPRESSION_ALL:
        return combine(expression, evaluation, FALSE);
    case PNP_EXPRESSION_ANY:
        return combine(expression, evaluation, TRUE);
    case PNP_EXPRESSION_COMPARE:
        return compare(expression, evaluation);
    case PNP_EXPRESSION_MATCH:
        return match(expression, evaluation);
    case PNP_EXPRESSION_FORMULA:
        return work_out(expression, evaluation);
    case PNP_EXPRESSION_CALL:
    case PNP_EXPRESSION_RELATION:
    case PNP_EXPRESSION_CHAIN:
    case PNP_EXPRESSION_STEP:
        g_assert_not_reached();
    }
    return PNP_NO_VALUE;
}
