/* Builds expressions, and lists their names. */
#include "formula/expression.h"

#include "base/words.h"

PnpExpression *pnp_expression_new(PnpArena *arena, PnpSpan span, PnpExpressionKind kind, int capacity)
{
    PnpExpression *expression = pnp_arena_new(arena, PnpExpression, 1);
    expression->kind = kind;
    expression->span = span;

    if (capacity > 0)
        expression->operands = pnp_arena_new(arena, const PnpExpression *, capacity);
    return expression;
}

void pnp_expression_append(PnpExpression *expression, const PnpExpression *operand)
{
    expression->operands[expression->count++] = operand;
}

const PnpExpression *pnp_expression_constant(PnpArena *arena, PnpValue value)
{
    PnpExpression *expression = pnp_expression_new(arena, (PnpSpan){0}, PNP_EXPRESSION_CONSTANT, 0);
    expression->constant = value;
    return expression;
}

static PnpName make_name(PnpArena *arena, const char *name, gsize length)
{
    const char *typed = g_strstrip(pnp_arena_strndup(arena, name, length));
    const char *folded = pnp_name_fold_in(arena, typed);
    return (PnpName){typed, folded, pnp_arena_printf(arena, "%s@", folded)};
}

const PnpExpression *pnp_expression_name(PnpArena *arena, PnpSpan span, const char *name, gsize length)
{
    PnpExpression *expression = pnp_expression_new(arena, span, PNP_EXPRESSION_NAME, 0);
    expression->name = make_name(arena, name, length);
    return expression;
}

const PnpExpression *pnp_expression_formula(PnpArena *arena, PnpSpan span, const char *typed, gsize length,
                                            const PnpExpression *root)
{
    PnpExpression *expression = pnp_expression_new(arena, span, PNP_EXPRESSION_FORMULA, 1);
    expression->name = make_name(arena, typed, length);
    pnp_expression_append(expression, root);
    return expression;
}

const PnpExpression *pnp_expression_mistake(PnpArena *arena, PnpSpan span, PnpMistake mistake)
{
    PnpExpression *expression = pnp_expression_new(arena, span, PNP_EXPRESSION_MISTAKE, 0);
    expression->mistake = mistake;
    return expression;
}

const PnpExpression *pnp_expression_compare(PnpArena *arena, const PnpExpression *left,
                                            PnpComparison comparison, const PnpExpression *right)
{
    PnpExpression *expression = pnp_expression_new(arena, left->span, PNP_EXPRESSION_COMPARE, 2);
    expression->comparison = comparison;
    pnp_expression_append(expression, left);
    pnp_expression_append(expression, right);
    return expression;
}

gboolean pnp_comparison_holds(double a, PnpComparison comparison, double b)
{
    switch (comparison) {
    case PNP_EQUAL:
        return a == b;
    case PNP_UNEQUAL:
        return a != b;
    case PNP_LESS:
        return a < b;
    case PNP_AT_MOST:
        return a <= b;
    case PNP_GREATER:
        return a > b;
    case PNP_AT_LEAST:
        return a >= b;
    }
    return FALSE;
}

void pnp_expression_list_names(const PnpExpression *expression, GHashTable *names)
{
    if (expression->kind == PNP_EXPRESSION_NAME || expression->kind == PNP_EXPRESSION_FORMULA)
        g_hash_table_add(names, (gpointer)expression->name.folded);

    for (int i = 0; i < expression->count; i++)
        pnp_expression_list_names(expression->operands[i], names);
}
