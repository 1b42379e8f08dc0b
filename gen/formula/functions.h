/* The functions that a formula can call. */
#pragma once

#include "formula/calculation.h"

/* It works out the operands of @call that it needs, and no others. */
typedef PnpValue PnpImplementation(PnpCalculation *calculation, const PnpExpression *call);

struct PnpFunction {
    const char *name;
    int fewest, most; /* arguments */
    PnpImplementation *run;
    const char *arguments; /* for hints */
};

/* Ends with a NULL name. */
extern const PnpFunction pnp_functions[];

/* Returns: (nullable): the one of that name, in any letter case. */
const PnpFunction *pnp_function_find(const char *name);
gboolean pnp_function_takes(const PnpFunction *function, int count);
/* Whether the words of the argument at @index can be part of the result. */
gboolean pnp_call_passes_on(const PnpExpression *call, int index);
/* A hint for a name that is no function's. */
const char *pnp_function_suggest(const char *name, PnpArena *arena);

/* An argument without its fraction, and within a billion. One that is left out is @otherwise. */
int pnp_call_integer(PnpCalculation *calculation, const PnpExpression *call, int index, int otherwise);
/* The same, but one that is left out is 1, and one below @least is a fault. */
int pnp_call_count(PnpCalculation *calculation, const PnpExpression *call, int index, int least);

/* logic_functions.c */
PnpImplementation pnp_call_if, pnp_call_ifs, pnp_call_switch, pnp_call_choose, pnp_call_iferror, pnp_call_and,
    pnp_call_or, pnp_call_not, pnp_call_true, pnp_call_false, pnp_call_isblank, pnp_call_isnumber;

/* number_functions.c */
PnpImplementation pnp_call_round, pnp_call_roundup, pnp_call_rounddown, pnp_call_int, pnp_call_ceiling,
    pnp_call_floor, pnp_call_abs, pnp_call_mod, pnp_call_iseven, pnp_call_isodd, pnp_call_min, pnp_call_max,
    pnp_call_sum, pnp_call_sqrt, pnp_call_power, pnp_call_sin, pnp_call_cos, pnp_call_radians, pnp_call_pi,
    pnp_call_value;

/* text_functions.c */
PnpImplementation pnp_call_len, pnp_call_left, pnp_call_right, pnp_call_mid, pnp_call_upper, pnp_call_lower,
    pnp_call_proper, pnp_call_trim, pnp_call_slug, pnp_call_substitute, pnp_call_rept, pnp_call_concat,
    pnp_call_textjoin, pnp_call_exact, pnp_call_contains, pnp_call_find, pnp_call_search;

/* format_functions.c */
PnpImplementation pnp_call_text, pnp_call_roman, pnp_call_char, pnp_call_unichar;
