/* Finds conditions that are written in a language which we do not read, by holding them against all rows. */
#include "base/guesses.h"
#include "base/words.h"
#include "data/yaml/conditions.h"
#include "formula/pattern.h"
#include "formula/template.h"

typedef struct {
    const char *const *values;
    int count;
} Cells;

static gboolean any_cell_equals(Cells cells, const char *text)
{
    for (int row = 0; row < cells.count; row++)
        if (pnp_value_equals(pnp_value_of_text(cells.values[row]), pnp_value_of_text(text)))
            return TRUE;
    return FALSE;
}

static gboolean are_numbers(Cells cells)
{
    PnpTypedNumber number;
    for (int row = 0; row < cells.count; row++)
        if (!pnp_text_is_blank(cells.values[row]) && !pnp_number_read(cells.values[row], &number))
            return FALSE;
    return cells.count > 0;
}

static gboolean lists_a_cell(Cells cells, const char *text)
{
    g_auto(GStrv) parts = g_regex_split_simple("[,;|]+| or ", text, G_REGEX_CASELESS, 0);
    for (char **part = parts; *part != NULL; part++)
        if (!pnp_text_is_blank(*part) && any_cell_equals(cells, *part))
            return TRUE;
    return FALSE;
}

static gboolean has_other_switch_words(Cells cells)
{
    static const char *const words[] = {"1",  "x",  "y",  "j",   "ja",  "oui",
                                        "si", "sí", "sì", "sim", "tak", "да"};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (any_cell_equals(cells, words[i]))
            return TRUE;
    return FALSE;
}

/* Returns: (nullable): what was likely meant by a @text that no cell equals. */
static char *advise(Cells cells, const char *text)
{
    if (g_regex_match_simple("^\\d+\\s*(\\+|(-|–|to)\\s*\\d+)$", text, 0, 0) && are_numbers(cells))
        return g_strdup("write a range as 1..3, or as 3.. without an end");
    if (g_regex_match_simple("^(not |!)", text, G_REGEX_CASELESS, 0))
        return g_strdup("write \"!= value\", or use 'unless'");
    if (pnp_is_truth_word(text) && has_other_switch_words(cells))
        return g_strdup("test for the word that the cells hold, or name the column alone");
    if (lists_a_cell(cells, text))
        return g_strdup("write several values as a list: [a, b]");

    for (int row = 0; row < cells.count; row++)
        if (pnp_is_near_miss(text, cells.values[row]))
            return g_strdup_printf("did you mean '%s'?", cells.values[row]);
    return NULL;
}

static void check_pattern(const PnpReader *reader, const PnpNode *pattern, Cells cells)
{
    if (pattern->kind != PNP_SCALAR || pattern->templated || !pnp_span_is_users(pattern->span))
        return;

    PnpPatternKind kind = pnp_pattern_classify(pattern->text);
    if (kind == PNP_PATTERN_COMPARISON || any_cell_equals(cells, pattern->text))
        return;

    PnpPlace place = {.diags = reader->diags, .span = pattern->span};
    if (kind == PNP_PATTERN_GARBLED) {
        pnp_warning(place, "bad-condition", PNP_PATTERN_ADVICE,
                    "'%s' is no comparison, and no cell holds that text, so it never matches", pattern->text);
        return;
    }

    g_autofree char *hint = advise(cells, pattern->text);
    if (hint != NULL)
        pnp_flaw(place, "near-miss", hint, "no card has the value '%s'", pattern->text);
}

/* "{{cost}} > 5" is a text that is not blank, whatever the cost. */
static void check_text(const PnpReader *reader, const PnpNode *condition)
{
    if (pnp_template_count_pieces(condition->template) > 1 && pnp_text_has_formula(condition->text)) {
        pnp_warning((PnpPlace){.diags = reader->diags, .span = condition->span}, "bad-condition",
                    "write one formula, and join its tests with AND or OR",
                    "'%s' is taken as a text that is not blank, whatever its formulas give", condition->text);
        return;
    }

    for (int i = 0; i < pnp_template_count_pieces(condition->template); i++) {
        const char *typed = pnp_template_get_typed(condition->template, i);
        if (typed != NULL &&
            g_regex_match_simple("[<>=!&|≤≥≠]|\\b(?:not|and|or|is|in)\\b", typed, G_REGEX_CASELESS, 0)) {
            pnp_warning((PnpPlace){.diags = reader->diags, .span = condition->span}, "bad-condition",
                        "write a map from columns to values, such as {cost: \"> 5\", type: spell}, or one "
                        "formula, such as \"{{= cost > 5}}\"",
                        "'%s' is taken as a text that is not blank, so it always holds", condition->text);
            return;
        }
    }
}

void pnp_condition_check(const PnpReader *reader, const PnpNode *condition)
{
    if (condition != NULL && condition->template != NULL)
        check_text(reader, condition);
    if (condition == NULL || condition->kind != PNP_MAP)
        return;

    for (int i = 0; i < condition->count; i++) {
        g_autofree char *column = pnp_name_fold(condition->keys[i]->text);
        Cells cells = {0};
        cells.values = pnp_scope_list_cells(reader->scope, column, &cells.count);

        for (int j = 0; j < pnp_node_count_as_list(condition->items[i]); j++)
            check_pattern(reader, pnp_node_item_as_list(condition->items[i], j), cells);
    }
}
