/* Compiles the patterns of conditions to comparisons. */
#include "formula/pattern.h"

#include <string.h>

typedef struct {
    const char *sign;
    PnpComparison comparison;
} Sign;

/* The longer signs come first. */
static const Sign signs[] = {
    {"!=", PNP_UNEQUAL}, {"<>", PNP_UNEQUAL},  {"≠", PNP_UNEQUAL},   {"<=", PNP_AT_MOST}, {"=<", PNP_AT_MOST},
    {"≤", PNP_AT_MOST},  {">=", PNP_AT_LEAST}, {"=>", PNP_AT_LEAST}, {"≥", PNP_AT_LEAST}, {"==", PNP_EQUAL},
    {"=", PNP_EQUAL},    {"<", PNP_LESS},      {">", PNP_GREATER}};

/* Returns: (nullable): the sign that @pattern starts with, and what follows it. */
static const Sign *find_sign(const char *pattern, const char **operand)
{
    pattern = pnp_skip_blanks(pattern);
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (g_str_has_prefix(pattern, signs[i].sign)) {
            *operand = pnp_skip_blanks(pattern + strlen(signs[i].sign));
            return &signs[i];
        }
    }
    return NULL;
}

static gboolean is_number(const char *text)
{
    PnpTypedNumber number;
    return pnp_number_read(text, &number);
}

/* A lone "=" is a value that a cell may hold; a lone "!=" asks for one that is not blank. */
static gboolean is_comparison(const Sign *sign, const char *operand)
{
    if (sign->comparison == PNP_EQUAL || sign->comparison == PNP_UNEQUAL)
        return operand[0] != '\0' || strcmp(sign->sign, "!=") == 0;
    return is_number(operand);
}

/* "0.5..1.5", "3.." or "..3". An end that is left open is "". */
static gboolean split_range(PnpArena *arena, const char *text, const char *ends[2])
{
    const char *dots = strstr(text, "..");
    if (dots == NULL || dots[2] == '.')
        return FALSE;

    ends[0] = pnp_skip_blanks(pnp_arena_strndup(arena, text, (gsize)(dots - text)));
    ends[1] = pnp_skip_blanks(dots + 2);
    for (int i = 0; i < 2; i++)
        if (ends[i][0] != '\0' && !is_number(ends[i]))
            return FALSE;
    return ends[0][0] != '\0' || ends[1][0] != '\0';
}

gboolean pnp_range_parse(const char *text, int *first, int *last)
{
    const char *dots = strstr(text, "..");
    if (dots == NULL)
        return FALSE;

    g_autofree char *start = g_strndup(text, (gsize)(dots - text));
    return pnp_integer_read(start, first) && pnp_integer_read(dots + 2, last);
}

PnpPatternKind pnp_pattern_classify(const char *pattern)
{
    const char *operand = NULL, *ends[2];
    const Sign *sign = find_sign(pattern, &operand);
    g_auto(PnpArena) arena = {0};
    if (sign != NULL ? is_comparison(sign, operand) : split_range(&arena, pattern, ends))
        return PNP_PATTERN_COMPARISON;

    /* Such as "> two", "1..x" and "2 < 5"; not "<b>", ">>" or "Wait...". */
    const char *garbled = "^\\s*[<>≤≥]=?\\s*[-+.\\w](?!.*>$)|\\d\\s*\\.\\.|\\.\\.\\s*\\d|[<>]=?\\s*\\d";
    gboolean may_be_garbled = sign != NULL || strpbrk(pattern, "<>.") != NULL;
    if (may_be_garbled && g_regex_match_simple(garbled, pattern, 0, 0))
        return PNP_PATTERN_GARBLED;
    return PNP_PATTERN_VALUE;
}

static const PnpExpression *compare_with(PnpArena *arena, const PnpExpression *subject,
                                         PnpComparison comparison, const char *text)
{
    return pnp_expression_compare(arena, subject, comparison,
                                  pnp_expression_constant(arena, pnp_value_of_text(text)));
}

static const PnpExpression *compile_range(PnpArena *arena, const PnpExpression *subject, const char *ends[2])
{
    PnpTypedNumber first, last;
    gboolean falls =
        pnp_number_read(ends[0], &first) && pnp_number_read(ends[1], &last) && first.value > last.value;
    const char *least = ends[falls ? 1 : 0], *most = ends[falls ? 0 : 1];

    PnpExpression *both = pnp_expression_new(arena, subject->span, PNP_EXPRESSION_ALL, 2);
    if (least[0] != '\0')
        pnp_expression_append(both, compare_with(arena, subject, PNP_AT_LEAST, least));
    if (most[0] != '\0')
        pnp_expression_append(both, compare_with(arena, subject, PNP_AT_MOST, most));
    return both;
}

/* Returns NULL for a pattern that is no comparison. */
static const PnpExpression *compile_comparison(PnpArena *arena, const PnpExpression *subject,
                                               const char *pattern)
{
    const char *operand = NULL, *ends[2];
    const Sign *sign = find_sign(pattern, &operand);
    if (sign != NULL)
        return is_comparison(sign, operand) ? compare_with(arena, subject, sign->comparison, operand) : NULL;
    return split_range(arena, pattern, ends) ? compile_range(arena, subject, ends) : NULL;
}

const PnpExpression *pnp_pattern_compile(PnpArena *arena, const PnpExpression *subject, const char *pattern)
{
    const PnpExpression *literal = compare_with(arena, subject, PNP_EQUAL, pattern);
    const PnpExpression *comparison = compile_comparison(arena, subject, pattern);
    if (comparison == NULL)
        return literal;

    /* A cell may itself say "<3" or "3..". */
    PnpExpression *either = pnp_expression_new(arena, subject->span, PNP_EXPRESSION_ANY, 2);
    pnp_expression_append(either, comparison);
    pnp_expression_append(either, literal);
    return either;
}
