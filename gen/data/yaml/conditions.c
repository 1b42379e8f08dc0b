/* Compiles conditions to the expressions that placeholders are made of. */
#include "data/yaml/conditions.h"

#include "formula/pattern.h"

#include <string.h>

static const PnpExpression *compile_column(PnpArena *arena, const PnpNode *node)
{
    if (node->kind != PNP_SCALAR)
        return pnp_expression_mistake(arena, node->span, pnp_node_mistake(arena, node, PNP_SCALAR));
    if (node->template != NULL)
        return node->template;
    return pnp_expression_name(arena, node->span, node->text, strlen(node->text));
}

static const PnpExpression *compile_choice(PnpArena *arena, const PnpExpression *column,
                                           const PnpNode *wanted)
{
    if (wanted->kind != PNP_SCALAR)
        return pnp_expression_mistake(arena, wanted->span, pnp_node_mistake(arena, wanted, PNP_SCALAR));
    if (wanted->template == NULL)
        return pnp_pattern_compile(arena, column, wanted->text);

    PnpExpression *match = pnp_expression_new(arena, wanted->span, PNP_EXPRESSION_MATCH, 2);
    pnp_expression_append(match, column);
    pnp_expression_append(match, wanted->template);
    return match;
}

static const PnpExpression *compile_test(PnpArena *arena, const PnpNode *name, const PnpNode *wanted)
{
    const PnpExpression *column = compile_column(arena, name);
    if (wanted->kind != PNP_LIST)
        return compile_choice(arena, column, wanted);

    PnpExpression *any = pnp_expression_new(arena, wanted->span, PNP_EXPRESSION_ANY, wanted->count);
    for (int i = 0; i < wanted->count; i++)
        pnp_expression_append(any, compile_choice(arena, column, wanted->items[i]));
    return any;
}

const PnpExpression *pnp_condition_compile(PnpArena *arena, const PnpNode *condition)
{
    if (condition == NULL)
        return NULL;
    if (condition->kind == PNP_SCALAR && pnp_is_truth_word(condition->text))
        return pnp_expression_constant(arena, pnp_value_of_text(condition->text));
    if (condition->kind != PNP_MAP)
        return compile_column(arena, condition);

    PnpExpression *all = pnp_expression_new(arena, condition->span, PNP_EXPRESSION_ALL, condition->count);
    for (int i = 0; i < condition->count; i++)
        pnp_expression_append(all, compile_test(arena, condition->keys[i], condition->items[i]));
    return all;
}

gboolean pnp_condition_holds(const PnpReader *reader, const PnpExpression *condition)
{
    return pnp_value_is_true(pnp_reader_evaluate(reader, condition));
}

void pnp_node_list_names(const PnpNode *node, PnpArena *arena, GHashTable *names)
{
    if (node->template != NULL)
        pnp_expression_list_names(node->template, names);

    for (int i = 0; i < node->count; i++) {
        const char *key = node->kind == PNP_MAP ? node->keys[i]->text : "";
        if (strcmp(key, "if") == 0 || strcmp(key, "unless") == 0)
            pnp_expression_list_names(pnp_condition_compile(arena, node->items[i]), names);
        else
            pnp_node_list_names(node->items[i], arena, names);
    }
}
