/* Compiles conditions to the expressions that placeholders are made of, and reports the doubtful ones. */
#include "data/yaml/conditions.h"

#include "base/length.h"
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

static void report_two_meanings(PnpSeverity severity, PnpPlace place, const char *text)
{
    PnpTypedNumber number = {0};
    pnp_number_read(text, &number);

    g_autofree char *hint = pnp_number_advise(number);
    pnp_report(severity, place, "ambiguous-number", hint,
               "'%s' is taken as %s; as %s, this condition would come out the other way", text,
               pnp_number_text(number.value, 6).text, pnp_number_text(number.other, 6).text);
}

static void report_doubt(const PnpReader *reader, const PnpDoubt *doubt)
{
    PnpPlace place = {reader->diags, doubt->span, reader->subject};
    switch (doubt->kind) {
    case PNP_DOUBT_NONE:
        break;
    case PNP_DOUBT_NO_NUMBER:
        pnp_flaw(place, "not-a-number", "mend the cell, or test for such values too, as in [X, \">= 3\"]",
                 "'%s' is no number, so it is neither more nor less than any", doubt->text);
        break;
    case PNP_DOUBT_GARBLED:
        pnp_flaw(place, "bad-condition", PNP_PATTERN_ADVICE,
                 "'%s' is no comparison, so it is compared as text", doubt->text);
        break;
    case PNP_DOUBT_OTHER_MEANING:
        report_two_meanings(PNP_FLAW, place, doubt->text);
        break;
    case PNP_DOUBT_GUESSED:
        report_two_meanings(PNP_WARNING, place, doubt->text);
        break;
    }
}

gboolean pnp_condition_holds(const PnpReader *reader, const PnpExpression *condition)
{
    PnpDoubt doubt = {0};
    PnpEvaluation evaluation = pnp_reader_evaluation(reader);
    evaluation.doubt = &doubt;

    gboolean holds = pnp_value_is_true(pnp_expression_evaluate(condition, &evaluation));
    report_doubt(reader, &doubt);
    return holds;
}

void pnp_condition_check_names(const PnpReader *reader, const PnpExpression *condition)
{
    PnpEvaluation evaluation = pnp_reader_evaluation(reader);
    pnp_expression_check(condition, &evaluation);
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
