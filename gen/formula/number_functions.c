/* The functions of numbers. They round what a number shows, so that ROUND(1.005, 2) is 1.01. */
#include "formula/decimal.h"
#include "formula/functions.h"

#include <math.h>

/* From here on, a double has no fraction. */
#define ALL_WHOLE 0x1p52

static double away_from_zero(double number)
{
    return number < 0 ? floor(number) : ceil(number);
}

static PnpValue round_to_decimals(PnpCalculation *calculation, const PnpExpression *call,
                                  double (*to_whole)(double))
{
    double number = pnp_calculate_number(calculation, call->operands[0]);
    int decimals = pnp_call_integer(calculation, call, 1, 0);

    /* Only positive powers of ten are exact. */
    double power = pow(10, MIN(ABS(decimals), DBL_MAX_10_EXP));
    double scaled = decimals >= 0 ? number * power : number / power;
    if (fabs(scaled) >= ALL_WHOLE)
        return pnp_value_of_number(number);

    double whole = to_whole(pnp_decimal_settle(scaled));
    return pnp_value_of_number(decimals >= 0 ? whole / power : whole * power);
}

PnpValue pnp_call_round(PnpCalculation *calculation, const PnpExpression *call)
{
    return round_to_decimals(calculation, call, round);
}

PnpValue pnp_call_roundup(PnpCalculation *calculation, const PnpExpression *call)
{
    return round_to_decimals(calculation, call, away_from_zero);
}

PnpValue pnp_call_rounddown(PnpCalculation *calculation, const PnpExpression *call)
{
    return round_to_decimals(calculation, call, trunc);
}

PnpValue pnp_call_int(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_number(
        floor(pnp_decimal_settle(pnp_calculate_number(calculation, call->operands[0]))));
}

static PnpValue round_to_step(PnpCalculation *calculation, const PnpExpression *call,
                              double (*to_whole)(double))
{
    double number = pnp_calculate_number(calculation, call->operands[0]);
    double step = call->count > 1 ? pnp_calculate_number(calculation, call->operands[1]) : 1;
    if (number > 0 && step < 0)
        return pnp_calculation_fail(calculation, call->operands[1], "use ABS on it",
                                    "the step for a positive number cannot be negative");

    double steps = pnp_calculation_apply(calculation, call, number, '/', step);
    return pnp_value_of_number(to_whole(pnp_decimal_settle(steps)) * step);
}

PnpValue pnp_call_ceiling(PnpCalculation *calculation, const PnpExpression *call)
{
    return round_to_step(calculation, call, ceil);
}

PnpValue pnp_call_floor(PnpCalculation *calculation, const PnpExpression *call)
{
    return round_to_step(calculation, call, floor);
}

PnpValue pnp_call_abs(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_number(fabs(pnp_calculate_number(calculation, call->operands[0])));
}

/* It has the sign of the divisor. */
PnpValue pnp_call_mod(PnpCalculation *calculation, const PnpExpression *call)
{
    double number = pnp_calculate_number(calculation, call->operands[0]);
    double divisor = pnp_calculate_number(calculation, call->operands[1]);
    double times = pnp_calculation_apply(calculation, call, number, '/', divisor);

    /* MOD(0.3, 0.1) is 0, although the binary fractions leave nearly 0.1. */
    gboolean is_exact = number == floor(number) && divisor == floor(divisor);
    if (divisor == 0 || (!is_exact && pnp_decimal_equal(times, round(times))))
        return pnp_value_of_number(0);

    double rest = is_exact ? fmod(number, divisor) : number - floor(times) * divisor;
    return pnp_value_of_number(rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest);
}

static gboolean is_even(PnpCalculation *calculation, const PnpExpression *call)
{
    return fmod(trunc(pnp_decimal_settle(pnp_calculate_number(calculation, call->operands[0]))), 2) == 0;
}

PnpValue pnp_call_iseven(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_truth(is_even(calculation, call));
}

PnpValue pnp_call_isodd(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_truth(!is_even(calculation, call));
}

/* Passes over blank cells, and gives 0 where all are. */
static PnpValue gather(PnpCalculation *calculation, const PnpExpression *call,
                       double (*combine)(double, double))
{
    double result = 0;
    gboolean is_first = TRUE;

    for (int i = 0; i < call->count; i++) {
        PnpValue value = pnp_calculate(calculation, call->operands[i]);
        if (pnp_value_is_blank_cell(value))
            continue;

        double number = pnp_calculation_to_number(calculation, call->operands[i], value);
        result = is_first ? number : combine(result, number);
        is_first = FALSE;
    }
    return pnp_value_of_number(result);
}

PnpValue pnp_call_min(PnpCalculation *calculation, const PnpExpression *call)
{
    return gather(calculation, call, fmin);
}

PnpValue pnp_call_max(PnpCalculation *calculation, const PnpExpression *call)
{
    return gather(calculation, call, fmax);
}

PnpValue pnp_call_sum(PnpCalculation *calculation, const PnpExpression *call)
{
    return gather(calculation, call, pnp_decimal_add);
}

PnpValue pnp_call_sqrt(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_number(sqrt(pnp_calculate_number(calculation, call->operands[0])));
}

PnpValue pnp_call_power(PnpCalculation *calculation, const PnpExpression *call)
{
    double number = pnp_calculate_number(calculation, call->operands[0]);
    double exponent = pnp_calculate_number(calculation, call->operands[1]);
    return pnp_value_of_number(pnp_calculation_apply(calculation, call, number, '^', exponent));
}

PnpValue pnp_call_sin(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_number(sin(pnp_calculate_number(calculation, call->operands[0])));
}

PnpValue pnp_call_cos(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_number(cos(pnp_calculate_number(calculation, call->operands[0])));
}

PnpValue pnp_call_radians(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_number(pnp_calculate_number(calculation, call->operands[0]) * (G_PI / 180));
}

PnpValue pnp_call_pi(PnpCalculation *calculation G_GNUC_UNUSED, const PnpExpression *call G_GNUC_UNUSED)
{
    return pnp_value_of_number(G_PI);
}

PnpValue pnp_call_value(PnpCalculation *calculation, const PnpExpression *call)
{
    return pnp_value_of_number(pnp_calculate_number(calculation, call->operands[0]));
}
