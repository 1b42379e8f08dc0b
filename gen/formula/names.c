/* Looks names up, and finds the unknown ones and other mistakes without working anything out. */
#include "formula/names.h"

#include "base/environment.h"
#include "base/words.h"
#include "formula/parser.h"
#include "formula/scanner.h"
#include "platform/threads.h"

#include <string.h>

#define DATE_NAME "$date"

static PnpLock date_lock = PNP_LOCK_INIT;
static char date[sizeof "2000-01-01"];

static const char *get_date(void)
{
    pnp_lock(&date_lock);
    if (date[0] == '\0') {
        g_autoptr(GDateTime) now = pnp_run_date();
        g_snprintf(date, sizeof date, "%04d-%02d-%02d", g_date_time_get_year(now), g_date_time_get_month(now),
                   g_date_time_get_day_of_month(now));
    }
    pnp_unlock(&date_lock);
    return date;
}

void pnp_date_forget(void)
{
    pnp_lock(&date_lock);
    date[0] = '\0';
    pnp_unlock(&date_lock);
}

const char *pnp_name_look_up(const PnpName *name, const PnpEvaluation *evaluation)
{
    for (const PnpScope *scope = evaluation->scope; scope != NULL;
         scope = pnp_scope_find_next(scope, name->folded)) {
        const char *text = evaluation->original ? scope->lookup(scope, name->original) : NULL;
        if (text == NULL)
            text = scope->lookup(scope, name->folded);
        if (text != NULL)
            return text;
    }
    return strcmp(name->folded, DATE_NAME) == 0 ? get_date() : NULL;
}

/* Returns: (transfer container): the names that the user may have meant, NULL-terminated. */
static const char **list_known(const PnpName *name, const PnpEvaluation *evaluation)
{
    GPtrArray *names = g_ptr_array_new();
    for (const PnpScope *scope = evaluation->scope; scope != NULL; scope = scope->outer)
        scope->list(scope, names);

    if (name->folded[0] == '$' || strcmp(name->folded, "date") == 0)
        g_ptr_array_add(names, (gpointer)DATE_NAME);
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

/* Returns: (nullable): a hint where @typed is a sound formula that lacks its = or its braces. */
static char *advise_formula(const char *typed, const PnpEvaluation *evaluation)
{
    g_auto(PnpArena) arena = {0};
    const char *text = pnp_arena_printf(&arena, "%s}}", typed[0] == '=' ? pnp_skip_blanks(typed + 1) : typed);
    const char *close = NULL;
    const PnpExpression *root = pnp_formula_parse(&arena, (PnpSpan){0}, text, NULL, &close);

    PnpEvaluation silent = *evaluation;
    silent.diags = NULL;
    if (root->kind == PNP_EXPRESSION_CONSTANT || !pnp_formula_check(root, &silent))
        return NULL;
    return g_strdup_printf("a formula starts with =, as in \"{{= %s\"", text);
}

static char *advise_placeholder(const PnpName *name, const char *const *known,
                                const PnpEvaluation *evaluation)
{
    char *hint = advise_formula(name->typed, evaluation);
    if (hint == NULL)
        hint = pnp_suggest_or_list(name->typed, known);
    return hint != NULL ? hint : g_strdup("there are no columns here; write {{{{ to print {{");
}

static char *advise_in_formula(const PnpName *name, const char *const *known)
{
    /* hit-points is read as a subtraction. */
    for (const char *const *column = known; *column != NULL; column++) {
        g_autofree char *folded = pnp_name_fold(*column);
        PnpLexeme word = pnp_lexeme_scan(folded);
        if (*word.end != '\0' && pnp_lexeme_is(word, name->folded))
            return g_strdup_printf("put a name with spaces or signs in [ ]: [%s]", *column);
    }

    char *nearest = pnp_suggest(name->typed, known);
    if (nearest != NULL)
        return nearest;

    g_autofree char *list = pnp_suggest_or_list(name->typed, known);
    if (list == NULL)
        return g_strdup_printf("put a text in quotes: '%s'", name->typed);
    return g_strdup_printf("put a text in quotes: '%s'; for a column, %s", name->typed, list);
}

/* Returns: (nullable): a hint for a card's number among the keys that make and choose the rows. */
static char *advise_uncounted(const PnpName *name, const char *const *known)
{
    gboolean counts = g_str_equal(name->folded, "$number") || g_str_equal(name->folded, "$total");
    if (!counts || !g_strv_contains(known, "$table"))
        return NULL;
    return g_strdup("cards are counted only after their rows are made and chosen; $row is the table's row");
}

/* Without a subject: the definition is at fault, not the card. */
static PnpPlace place_in_definition(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    return (PnpPlace){.diags = evaluation->diags, .span = expression->span};
}

static gboolean is_hidden(const PnpName *name, const PnpEvaluation *evaluation)
{
    const PnpScope *scope = evaluation->scope;
    while (scope != NULL && scope->lookup(scope, name->folded) == NULL)
        scope = scope->outer;
    return scope != NULL;
}

static gboolean check_name(const PnpExpression *expression, const PnpEvaluation *evaluation,
                           gboolean in_formula)
{
    const PnpName *name = &expression->name;
    if (pnp_name_look_up(name, evaluation) != NULL)
        return TRUE;
    if (evaluation->diags == NULL)
        return FALSE;

    if (is_hidden(name, evaluation)) {
        pnp_error(place_in_definition(expression, evaluation), "unknown-column",
                  "give the other table that 'lookup' too, or pass the card's on with 'columns'",
                  "here '%s' is of another row than the card's, which lacks it", name->typed);
        return FALSE;
    }

    g_autofree const char **known = list_known(name, evaluation);
    g_autofree char *hint = advise_uncounted(name, known);
    if (hint == NULL)
        hint = in_formula ? advise_in_formula(name, known) : advise_placeholder(name, known, evaluation);
    pnp_error(place_in_definition(expression, evaluation), "unknown-column", hint, "unknown column '%s'",
              name->typed);
    return FALSE;
}

static gboolean check(const PnpExpression *expression, const PnpEvaluation *evaluation, gboolean in_formula)
{
    if (expression->kind == PNP_EXPRESSION_NAME)
        return check_name(expression, evaluation, in_formula);
    if (expression->kind == PNP_EXPRESSION_FORMULA)
        return pnp_name_look_up(&expression->name, evaluation) != NULL ||
               pnp_formula_check(expression->operands[0], evaluation);

    if (expression->kind == PNP_EXPRESSION_MISTAKE) {
        pnp_error(place_in_definition(expression, evaluation), expression->mistake.code,
                  expression->mistake.hint, "%s", expression->mistake.message);
        return FALSE;
    }

    gboolean sound = TRUE;
    for (int i = 0; i < expression->count; i++)
        sound &= check(expression->operands[i], evaluation, in_formula);
    return sound;
}

gboolean pnp_formula_check(const PnpExpression *root, const PnpEvaluation *evaluation)
{
    return check(root, evaluation, TRUE);
}

gboolean pnp_expression_check(const PnpExpression *expression, const PnpEvaluation *evaluation)
{
    return check(expression, evaluation, FALSE);
}
