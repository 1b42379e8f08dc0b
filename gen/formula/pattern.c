/* Compiles the patterns of conditions to comparisons. */
#include "formula/pattern.h"

#include "base/length.h"

#include <string.h>

/* The longer signs come first. */
static const struct {
    const char *sign;
    PnpComparison comparison;
} orders[] = {{"<=", PNP_AT_MOST}, {">=", PNP_AT_LEAST}, {"<", PNP_LESS}, {">", PNP_GREATER}};

gboolean pnp_range_parse(const char *text, int *first, int *last)
{
    const char *dots = strstr(text, "..");
    if (dots == NULL)
        return FALSE;

    g_autofree char *start = g_strndup(text, (gsize)(dots - text));
    return pnp_integer_parse(start, first) && pnp_integer_parse(dots + 2, last);
}

static const PnpExpression *compare_with(PnpArena *arena, const PnpExpression *subject,
                                         PnpComparison comparison, PnpValue value)
{
    return pnp_expression_compare(arena, subject, comparison, pnp_expression_constant(arena, value));
}

static const PnpExpression *compile_range(PnpArena *arena, const PnpExpression *subject, int first, int last)
{
    PnpExpression *both = pnp_expression_new(arena, subject->span, PNP_EXPRESSION_ALL, 2);
    pnp_expression_append(both,
                          compare_with(arena, subject, PNP_AT_LEAST, pnp_value_of_number(MIN(first, last))));
    pnp_expression_append(both,
                          compare_with(arena, subject, PNP_AT_MOST, pnp_value_of_number(MAX(first, last))));
    return both;
}

const PnpExpression *pnp_pattern_compile(PnpArena *arena, const PnpExpression *subject, const char *pattern)
{
    if (g_str_has_prefix(pattern, "!="))
        return compare_with(arena, subject, PNP_UNEQUAL, pnp_value_of_text(pattern + 2));

    int first = 0, last = 0;
    if (pnp_range_parse(pattern, &first, &last))
        return compile_range(arena, subject, first, last);

    double bound = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(orders); i++)
        if (g_str_has_prefix(pattern, orders[i].sign) &&
            pnp_number_parse(pattern + strlen(orders[i].sign), &bound))
            return compare_with(arena, subject, orders[i].comparison, pnp_value_of_number(bound));

    return compare_with(arena, subject, PNP_EQUAL, pnp_value_of_text(pattern));
}
