/* Compares two values of a formula. */
#include "formula/relation.h"

#include "formula/decimal.h"

#include <string.h>

char *pnp_relation_fold(const char *text)
{
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);

    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    return g_utf8_casefold(composed, -1);
}

static int order_texts(PnpValue left, PnpValue right)
{
    const char *a = pnp_value_is_blank_cell(left) ? "" : left.text;
    const char *b = pnp_value_is_blank_cell(right) ? "" : right.text;
    if (g_str_is_ascii(a) && g_str_is_ascii(b))
        return g_ascii_strcasecmp(a, b);

    g_autofree char *folded_a = pnp_relation_fold(a);
    g_autofree char *folded_b = pnp_relation_fold(b);
    return strcmp(folded_a, folded_b);
}

/* A blank cell is 0, and beside TRUE or FALSE, a word for yes or no is one too. */
static gboolean read_as_number(PnpValue value, PnpValue other, PnpTypedNumber *number)
{
    if (pnp_value_to_number(value, number)) {
        if (!number->ambiguous)
            number->other = number->value;
        else if (number->percent)
            number->other = number->value / 1000;
        return TRUE;
    }

    gboolean truth = FALSE;
    if (value.kind == PNP_VALUE_TRUTH)
        truth = value.truth;
    else if (!pnp_value_is_blank_cell(value) &&
             !(other.kind == PNP_VALUE_TRUTH && pnp_truth_parse(value.text, &truth)))
        return FALSE;

    *number = (PnpTypedNumber){.value = truth ? 1 : 0, .other = truth ? 1 : 0};
    return TRUE;
}

static gboolean numbers_hold(double a, PnpComparison comparison, double b)
{
    return pnp_comparison_holds(a, comparison, pnp_decimal_equal(a, b) ? a : b);
}

static gboolean is_text(PnpValue value, gboolean reads_as_number)
{
    return !reads_as_number || pnp_value_is_blank_cell(value);
}

gboolean pnp_relation_holds(PnpCalculation *calculation, PnpOperand left, PnpComparison comparison,
                            PnpOperand right)
{
    if (left.value.kind == PNP_VALUE_FAULT || right.value.kind == PNP_VALUE_FAULT)
        return FALSE;

    PnpTypedNumber a, b;
    gboolean left_is_number = read_as_number(left.value, right.value, &a);
    gboolean right_is_number = read_as_number(right.value, left.value, &b);

    if (left_is_number && right_is_number) {
        gboolean holds = numbers_hold(a.value, comparison, b.value);
        if (holds != numbers_hold(a.other, comparison, b.other)) {
            PnpOperand culprit = a.ambiguous ? left : right;
            pnp_calculation_refuse_ambiguous(calculation, culprit.at, culprit.value.text);
        }
        return holds;
    }

    if (is_text(left.value, left_is_number) && is_text(right.value, right_is_number))
        return pnp_comparison_holds(order_texts(left.value, right.value), comparison, 0);
    if (comparison == PNP_EQUAL || comparison == PNP_UNEQUAL)
        return comparison == PNP_UNEQUAL;

    /* To a spreadsheet any text is more than any number, so that a cost of X would pass for a high one. */
    PnpOperand text = left_is_number ? right : left;
    pnp_calculation_refuse_text(calculation, text.at, text.value.text);
    return FALSE;
}

PnpValue pnp_relation_calculate(PnpCalculation *calculation, const PnpExpression *relation)
{
    PnpOperand left = {relation->operands[0],
                       pnp_calculate_in_language(calculation, relation->operands[0], PNP_UNTRANSLATED)};
    PnpOperand right = {relation->operands[1],
                        pnp_calculate_in_language(calculation, relation->operands[1], PNP_UNTRANSLATED)};
    return pnp_value_of_truth(pnp_relation_holds(calculation, left, relation->comparison, right));
}
