/* The table of functions, and the reading of their arguments. */
#include "formula/functions.h"

#include "base/words.h"
#include "formula/decimal.h"

#define ANY G_MAXINT
#define BILLION 1e9

const PnpFunction pnp_functions[] = {
    {"IF", 2, 3, pnp_call_if, "test, then, else"},
    {"IFS", 2, ANY, pnp_call_ifs, "test, then, test, then, ..."},
    {"SWITCH", 3, ANY, pnp_call_switch, "value, case, then, ..., else"},
    {"CHOOSE", 2, ANY, pnp_call_choose, "number, first, second, ..."},
    {"IFERROR", 2, 2, pnp_call_iferror, "value, otherwise"},
    {"AND", 1, ANY, pnp_call_and, "test, ..."},
    {"OR", 1, ANY, pnp_call_or, "test, ..."},
    {"NOT", 1, 1, pnp_call_not, "test"},
    {"TRUE", 0, 0, pnp_call_true, ""},
    {"FALSE", 0, 0, pnp_call_false, ""},
    {"ISBLANK", 1, 1, pnp_call_isblank, "value"},
    {"ISNUMBER", 1, 1, pnp_call_isnumber, "value"},

    {"ROUND", 1, 2, pnp_call_round, "number, decimals"},
    {"ROUNDUP", 1, 2, pnp_call_roundup, "number, decimals"},
    {"ROUNDDOWN", 1, 2, pnp_call_rounddown, "number, decimals"},
    {"INT", 1, 1, pnp_call_int, "number"},
    {"CEILING", 1, 2, pnp_call_ceiling, "number, step"},
    {"FLOOR", 1, 2, pnp_call_floor, "number, step"},
    {"ABS", 1, 1, pnp_call_abs, "number"},
    {"MOD", 2, 2, pnp_call_mod, "number, divisor"},
    {"ISEVEN", 1, 1, pnp_call_iseven, "number"},
    {"ISODD", 1, 1, pnp_call_isodd, "number"},
    {"MIN", 1, ANY, pnp_call_min, "number, ..."},
    {"MAX", 1, ANY, pnp_call_max, "number, ..."},
    {"SUM", 1, ANY, pnp_call_sum, "number, ..."},
    {"SQRT", 1, 1, pnp_call_sqrt, "number"},
    {"POWER", 2, 2, pnp_call_power, "number, exponent"},
    {"SIN", 1, 1, pnp_call_sin, "radians"},
    {"COS", 1, 1, pnp_call_cos, "radians"},
    {"RADIANS", 1, 1, pnp_call_radians, "degrees"},
    {"PI", 0, 0, pnp_call_pi, ""},
    {"VALUE", 1, 1, pnp_call_value, "text"},

    {"LEN", 1, 1, pnp_call_len, "text"},
    {"LEFT", 1, 2, pnp_call_left, "text, count"},
    {"RIGHT", 1, 2, pnp_call_right, "text, count"},
    {"MID", 3, 3, pnp_call_mid, "text, start, count"},
    {"UPPER", 1, 1, pnp_call_upper, "text"},
    {"LOWER", 1, 1, pnp_call_lower, "text"},
    {"PROPER", 1, 1, pnp_call_proper, "text"},
    {"TRIM", 1, 1, pnp_call_trim, "text"},
    {"SLUG", 1, 2, pnp_call_slug, "text, joiner"},
    {"SUBSTITUTE", 3, 4, pnp_call_substitute, "text, old, new, which"},
    {"REPT", 2, 2, pnp_call_rept, "text, count"},
    {"CONCAT", 1, ANY, pnp_call_concat, "text, ..."},
    {"CONCATENATE", 1, ANY, pnp_call_concat, "text, ..."},
    {"TEXTJOIN", 3, ANY, pnp_call_textjoin, "joiner, skip blanks, text, ..."},
    {"EXACT", 2, 2, pnp_call_exact, "text, text"},
    {"CONTAINS", 2, 2, pnp_call_contains, "text, part"},
    {"FIND", 2, 3, pnp_call_find, "part, text, start"},
    {"SEARCH", 2, 3, pnp_call_search, "part, text, start"},

    {"TEXT", 2, 2, pnp_call_text, "number, format"},
    {"ROMAN", 1, 1, pnp_call_roman, "number"},
    {"CHAR", 1, 1, pnp_call_char, "code"},
    {"UNICHAR", 1, 1, pnp_call_unichar, "code"},
    {0},
};

const PnpFunction *pnp_function_find(const char *name)
{
    for (const PnpFunction *function = pnp_functions; function->name != NULL; function++)
        if (g_ascii_strcasecmp(function->name, name) == 0)
            return function;
    return NULL;
}

gboolean pnp_call_passes_on(const PnpExpression *call, int index)
{
    static const char *const passing[] = {"IF",          "IFS",      "CHOOSE", "IFERROR", "CONCAT",
                                          "CONCATENATE", "TEXTJOIN", "UPPER",  "LOWER",   "PROPER",
                                          "TRIM",        "REPT",     NULL};
    const char *name = call->function->name;
    if (g_str_equal(name, "SWITCH"))
        return index > 0 && (index % 2 == 0 || index == call->count - 1);
    if (g_str_equal(name, "SUBSTITUTE"))
        return index != 1;
    return g_strv_contains(passing, name);
}

gboolean pnp_function_takes(const PnpFunction *function, int count)
{
    if (function->run == pnp_call_ifs && count % 2 != 0)
        return FALSE;
    return count >= function->fewest && count <= function->most;
}

const char *pnp_function_suggest(const char *name, PnpArena *arena)
{
    if (pnp_has_ending(name, "lookup"))
        return "attach values to a column with the key 'lookup', or use SWITCH";

    const char *names[G_N_ELEMENTS(pnp_functions)];
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        names[i] = pnp_functions[i].name;

    g_autofree char *nearest = pnp_suggest(name, names);
    if (nearest != NULL)
        return pnp_arena_strdup(arena, nearest);
    return "functions have their English names, which docs/formulas.md lists; put a column's name in [ ]";
}

int pnp_call_integer(PnpCalculation *calculation, const PnpExpression *call, int index, int otherwise)
{
    if (index >= call->count)
        return otherwise;

    double number = pnp_decimal_settle(pnp_calculate_number(calculation, call->operands[index]));
    return (int)CLAMP(number, -BILLION, BILLION);
}

int pnp_call_count(PnpCalculation *calculation, const PnpExpression *call, int index, int least)
{
    int count = pnp_call_integer(calculation, call, index, 1);
    if (count >= least)
        return count;

    pnp_calculation_fail(calculation, call->operands[index],
                         "keep it within bounds with MAX, or test it with IF",
                         "%s needs at least %d here, not %d", call->function->name, least, count);
    return least;
}
