/* The functions that test and choose. Each works out only the arguments that decide its result. */
#include "base/words.h"
#include "formula/functions.h"
#include "formula/relation.h"

#define LONGEST_QUOTED 40

static gboolean is_true(PnpCalculation *calculation, const PnpExpression *call, int index)
{
    return pnp_value_is_true(pnp_calculate_in_language(calculation, call->operands[index], PNP_UNTRANSLATED));
}

PnpValue pnp_call_if(PnpCalculation *calculation, const PnpExpression *call)
{
    if (is_true(calculation, call, 0))
        return pnp_calculate(calculation, call->operands[1]);
    return call->count > 2 ? pnp_calculate(calculation, call->operands[2]) : pnp_value_of_truth(FALSE);
}

PnpValue pnp_call_ifs(PnpCalculation *calculation, const PnpExpression *call)
{
    for (int i = 0; i + 1 < call->count; i += 2)
        if (is_true(calculation, call, i))
            return pnp_calculate(calculation, call->operands[i + 1]);

    return pnp_calculation_fail(calculation, call, "end it with TRUE and a value for all other cards",
                                "no test of IFS holds");
}

PnpValue pnp_call_switch(PnpCalculation *calculation, const PnpExpression *call)
{
    PnpOperand subject = {call->operands[0],
                          pnp_calculate_in_language(calculation, call->operands[0], PNP_UNTRANSLATED)};
    for (int i = 1; i + 1 < call->count; i += 2) {
        PnpOperand wanted = {call->operands[i],
                             pnp_calculate_in_language(calculation, call->operands[i], PNP_UNTRANSLATED)};
        if (pnp_relation_holds(calculation, subject, PNP_EQUAL, wanted))
            return pnp_calculate(calculation, call->operands[i + 1]);
    }
    if (call->count % 2 == 0)
        return pnp_calculate(calculation, call->operands[call->count - 1]);

    g_autofree char *quoted =
        pnp_shorten(pnp_calculation_to_text(calculation, subject.value), LONGEST_QUOTED);
    return pnp_calculation_fail(calculation, call, "add it, or end with a value for all other cases",
                                "SWITCH has no case for '%s'", quoted);
}

PnpValue pnp_call_choose(PnpCalculation *calculation, const PnpExpression *call)
{
    int index = pnp_call_count(calculation, call, 0, 1);
    if (index < call->count)
        return pnp_calculate(calculation, call->operands[index]);

    return pnp_calculation_fail(calculation, call->operands[0],
                                "add a value, or keep the number within bounds with MIN",
                                "CHOOSE has no value number %d", index);
}

PnpValue pnp_call_iferror(PnpCalculation *calculation, const PnpExpression *call)
{
    PnpValue value = pnp_calculation_try(calculation, call->operands[0]);
    return value.kind != PNP_VALUE_FAULT ? value : pnp_calculate(calculation, call->operands[1]);
}

PnpValue pnp_call_and(PnpCalculation *calculation, const PnpExpression *call)
{
    for (int i = 0; i < call->count; i++)
        if (!is_true(calculation, call, i))
            return pnp_value_of_truth(FALSE);
    return pnp_value_of_truth(TRUE);
}

PnpValue pnp_call_or(PnpCalculation *calculation, const PnpExpression *call)
{
    for (int i = 0; i < call->count; i++)
        if (is_true(calculation, call, i))
            return pnp_value_of_truth(TRUE);
    return pnp_value_of_truth(FALSE);
}

PnpValue pnp_call_not(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_truth(!is_true(calculation, call, 0));
}

PnpValue pnp_call_true(PnpCalculation *calculation G_GNUC_UNUSED, const PnpExpression *call G_GNUC_UNUSED)
{
    return pnp_value_of_truth(TRUE);
}

PnpValue pnp_call_false(PnpCalculation *calculation G_GNUC_UNUSED, const PnpExpression *call G_GNUC_UNUSED)
{
    return pnp_value_of_truth(FALSE);
}

PnpValue pnp_call_isblank(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_truth(pnp_text_is_blank(pnp_calculate_text(calculation, call->operands[0])));
}

/* A fault is no number, as ISNUMBER(SEARCH(...)) expects. */
PnpValue pnp_call_isnumber(PnpCalculation *calculation, const PnpExpression *call)
{
    PnpTypedNumber number;
    return pnp_value_of_truth(
        pnp_value_to_number(pnp_calculation_try(calculation, call->operands[0]), &number));
}
