/* Compiles a formula by recursive descent. From loose to tight: comparisons, &, + -, * /, ^, %, a sign.
 * The first mistake ends the tokens, so no step needs to ask whether the one before it has failed. */
#include "formula/parser.h"

#include "base/limits.h"
#include "base/words.h"
#include "formula/functions.h"
#include "formula/scanner.h"

#include <math.h>
#include <string.h>

typedef struct {
    PnpArena *arena;
    const char *text;
    PnpSpan span;
    const PnpSpan *places;
    PnpLexeme token, previous;
    int depth;
    const char *comma_in_digits; /* the first, as in 1,5 */
    gboolean has_semicolon;
    const PnpExpression *mistake;
} Parser;

typedef const PnpExpression *(*Rule)(Parser *parser);

static const PnpExpression *parse_comparison(Parser *parser);

static PnpSpan place_of(const Parser *parser, const char *at)
{
    return parser->places != NULL ? parser->places[at - parser->text] : parser->span;
}

static const char *spell(const Parser *parser, const char *start, const char *end)
{
    return pnp_arena_strndup(parser->arena, start, (gsize)(end - start));
}

static const PnpExpression *stop(Parser *parser, const char *at, PnpMistake mistake)
{
    if (parser->mistake == NULL)
        parser->mistake = pnp_expression_mistake(parser->arena, place_of(parser, at), mistake);

    parser->token = (PnpLexeme){.kind = PNP_LEXEME_END, .start = at, .end = at};
    return parser->mistake;
}

static const PnpExpression *refuse(Parser *parser, const char *at, const char *hint, const char *message)
{
    return stop(parser, at, (PnpMistake){"bad-formula", hint, message});
}

static void advance(Parser *parser)
{
    if (parser->mistake != NULL)
        return;

    parser->previous = parser->token;
    PnpLexeme token = parser->token = pnp_lexeme_scan(parser->token.end);

    if (token.start - parser->text > PNP_MAX_FORMULA_BYTES)
        stop(parser, token.start,
             (PnpMistake){"limit", "work out a part of it under 'columns'",
                          "this formula is longer than the limit of 8 KiB"});
    else if (token.kind == PNP_LEXEME_END)
        refuse(parser, parser->previous.start, "close it with }}, outside any quotes",
               "this formula is not closed");
    else if (token.kind == PNP_LEXEME_UNCLOSED && *token.start == '[')
        refuse(parser, token.start, "end the name with ]", "this [ is not closed");
    else if (token.kind == PNP_LEXEME_UNCLOSED)
        refuse(parser, token.start, "write a quote twice to have it in the text", "this quote is not closed");
    else if (token.kind == PNP_LEXEME_STRAY)
        refuse(parser, token.start, token.hint,
               pnp_arena_printf(parser->arena, "'%s' has no meaning in a formula",
                                spell(parser, token.start, token.end)));
}

static gboolean accept(Parser *parser, const char *sign)
{
    if (!pnp_lexeme_is(parser->token, sign))
        return FALSE;

    advance(parser);
    return TRUE;
}

/* For a value that follows another with nothing between them. */
static const char *advise_operator(const Parser *parser)
{
    PnpLexeme before = parser->previous, token = parser->token;
    if (pnp_lexeme_is(token, "and") || pnp_lexeme_is(token, "or") || pnp_lexeme_is(before, "not"))
        return "these are functions: AND(a, b), OR(a, b) and NOT(a)";
    if (pnp_lexeme_is(before, "%") || pnp_lexeme_is(token, "mod"))
        return "write MOD(a, b) for a remainder";
    if (before.kind == PNP_LEXEME_TEXT || token.kind == PNP_LEXEME_TEXT)
        return "join texts with &, and write a quote twice to have it in a text";
    if (before.kind == PNP_LEXEME_NUMBER && token.kind == PNP_LEXEME_WORD)
        return "put a unit after the }}, and a name that starts with a digit in [ ]";
    if (before.kind != PNP_LEXEME_WORD || (token.kind != PNP_LEXEME_WORD && token.kind != PNP_LEXEME_NUMBER))
        return "write * to multiply, or & to join";

    while (pnp_lexeme_scan(token.end).kind == PNP_LEXEME_WORD)
        token = pnp_lexeme_scan(token.end);
    return pnp_arena_printf(parser->arena, "put a name with spaces in [ ]: [%s]",
                            spell(parser, before.start, token.end));
}

/* A whole value has been read, and what follows neither goes on with it nor ends it. */
static void refuse_rest(Parser *parser)
{
    PnpLexeme token = parser->token;
    if (pnp_lexeme_is(token, ")"))
        refuse(parser, token.start, "remove it, or add the (", "this ) closes nothing");
    else if (pnp_lexeme_is(token, ",") || pnp_lexeme_is(token, ";"))
        refuse(parser, token.start, "write a number with a point and without groups, as in 1234.5",
               "only the arguments of a function are parted like this");
    else if (parser->mistake == NULL)
        refuse(parser, token.start, advise_operator(parser),
               pnp_arena_printf(parser->arena, "an operator is missing before '%s'",
                                spell(parser, token.start, token.end)));
}

static void close_parenthesis(Parser *parser, const char *open)
{
    if (pnp_lexeme_is(parser->token, "}}"))
        refuse(parser, open, "add a )", "this ( is not closed");
    else if (!accept(parser, ")"))
        refuse_rest(parser);
}

static const PnpExpression *parse_deeper(Parser *parser, Rule rule)
{
    if (parser->depth == PNP_MAX_DEPTH)
        return stop(
            parser, parser->token.start,
            (PnpMistake){"limit", "work out a part of it under 'columns', or use IFS or SWITCH",
                         "this formula is nested deeper than the limit of " G_STRINGIFY(PNP_MAX_DEPTH)});

    parser->depth++;
    const PnpExpression *expression = rule(parser);
    parser->depth--;
    return expression;
}

static PnpExpression *make_node(const Parser *parser, PnpSpan span, PnpExpressionKind kind,
                                const GPtrArray *operands)
{
    PnpExpression *node = pnp_expression_new(parser->arena, span, kind, (int)operands->len);
    for (guint i = 0; i < operands->len; i++)
        pnp_expression_append(node, operands->pdata[i]);
    return node;
}

static const PnpExpression *make_constant(const Parser *parser, const char *at, PnpValue value)
{
    PnpExpression *constant =
        pnp_expression_new(parser->arena, place_of(parser, at), PNP_EXPRESSION_CONSTANT, 0);
    constant->constant = value;
    return constant;
}

static PnpExpression *make_step(const Parser *parser, const char *at, char sign, const PnpExpression *operand)
{
    PnpExpression *step = pnp_expression_new(parser->arena, place_of(parser, at), PNP_EXPRESSION_STEP, 1);
    step->sign = sign;
    pnp_expression_append(step, operand);
    return step;
}

static const PnpExpression *make_chain(const Parser *parser, const GPtrArray *links)
{
    const PnpExpression *first = links->pdata[0];
    return links->len == 1 ? first : make_node(parser, first->span, PNP_EXPRESSION_CHAIN, links);
}

/* MAX(1,5; 2) and MIN(x, 1,000) would pass, with one argument more than was meant. */
static gboolean accept_separator(Parser *parser)
{
    const char *at = parser->token.start;
    gboolean in_digits = pnp_lexeme_is(parser->token, ",") && parser->previous.kind == PNP_LEXEME_NUMBER &&
                         g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]);
    if (in_digits && parser->comma_in_digits == NULL)
        parser->comma_in_digits = at;
    parser->has_semicolon |= pnp_lexeme_is(parser->token, ";");

    gboolean is_thousands = in_digits && at[1] == '0' && g_ascii_isdigit(at[2]);
    if (is_thousands || (parser->has_semicolon && parser->comma_in_digits != NULL))
        refuse(parser, is_thousands ? at : parser->comma_in_digits,
               "write a number as in 1234.5, or a space after a comma between arguments",
               "this comma could be part of a number, or stand between two");
    return accept(parser, ",") || accept(parser, ";");
}

static const PnpExpression *parse_call(Parser *parser, PnpLexeme word)
{
    const char *name = spell(parser, word.start, word.end), *open = parser->token.start;
    const PnpFunction *function = pnp_function_find(name);
    if (function == NULL)
        return refuse(parser, word.start, pnp_function_suggest(name, parser->arena),
                      pnp_arena_printf(parser->arena, "unknown function '%s'", name));

    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    advance(parser);
    if (!pnp_lexeme_is(parser->token, ")")) {
        do
            g_ptr_array_add(arguments, (gpointer)parse_deeper(parser, parse_comparison));
        while (accept_separator(parser));
    }
    close_parenthesis(parser, open);

    int count = (int)arguments->len;
    if (!pnp_function_takes(function, count))
        return refuse(parser, word.start,
                      pnp_arena_printf(parser->arena, "write %s(%s)", function->name, function->arguments),
                      pnp_arena_printf(parser->arena, "%s cannot take %d argument%s", function->name, count,
                                       pnp_plural(count)));

    PnpExpression *call = make_node(parser, place_of(parser, word.start), PNP_EXPRESSION_CALL, arguments);
    call->function = function;
    return call;
}

static const PnpExpression *make_name(const Parser *parser, const char *at, const char *name)
{
    return pnp_expression_name(parser->arena, place_of(parser, at), name, strlen(name));
}

static const PnpExpression *parse_word(Parser *parser, PnpLexeme word)
{
    if (pnp_lexeme_is(parser->token, "("))
        return parse_call(parser, word);
    if (pnp_lexeme_is(word, "true") || pnp_lexeme_is(word, "false"))
        return make_constant(parser, word.start, pnp_value_of_truth(pnp_lexeme_is(word, "true")));
    return make_name(parser, word.start, spell(parser, word.start, word.end));
}

static const PnpExpression *make_number(Parser *parser, PnpLexeme token)
{
    double number = g_ascii_strtod(spell(parser, token.start, token.end), NULL);
    if (!isfinite(number))
        return refuse(parser, token.start, "a number can be up to 1E+308", "this number is too large");
    return make_constant(parser, token.start, pnp_value_of_number(number));
}

static const PnpExpression *parse_value(Parser *parser)
{
    PnpLexeme token = parser->token;
    if (accept(parser, "(")) {
        const PnpExpression *inner = parse_deeper(parser, parse_comparison);
        close_parenthesis(parser, token.start);
        return inner;
    }
    if (token.kind == PNP_LEXEME_SIGN || token.kind == PNP_LEXEME_END)
        return refuse(parser, token.start, "write a number, a name or a text in quotes; '' is nothing",
                      "a value is missing here");

    advance(parser);
    if (token.kind == PNP_LEXEME_NUMBER)
        return make_number(parser, token);
    if (token.kind == PNP_LEXEME_WORD)
        return parse_word(parser, token);

    const char *inside = pnp_lexeme_unquote(token, parser->arena);
    if (token.kind == PNP_LEXEME_BRACKETED)
        return make_name(parser, token.start, inside);
    return make_constant(parser, token.start, pnp_value_of_text(inside));
}

/* -x is -1 * x. */
static const PnpExpression *parse_signed(Parser *parser)
{
    const char *at = parser->token.start;
    if (!accept(parser, "-") && !accept(parser, "+"))
        return parse_value(parser);

    PnpExpression *chain = pnp_expression_new(parser->arena, place_of(parser, at), PNP_EXPRESSION_CHAIN, 2);
    pnp_expression_append(chain, make_constant(parser, at, pnp_value_of_number(*at == '-' ? -1 : 1)));
    pnp_expression_append(chain, make_step(parser, at, '*', parse_deeper(parser, parse_signed)));
    return chain;
}

/* x% is x / 100. */
static const PnpExpression *parse_percent(Parser *parser)
{
    g_autoptr(GPtrArray) links = g_ptr_array_new();
    g_ptr_array_add(links, (gpointer)parse_signed(parser));

    for (const char *at = parser->token.start; accept(parser, "%"); at = parser->token.start)
        g_ptr_array_add(links,
                        make_step(parser, at, '/', make_constant(parser, at, pnp_value_of_number(100))));
    return make_chain(parser, links);
}

static const PnpExpression *parse_chain(Parser *parser, const char *signs, Rule rule)
{
    g_autoptr(GPtrArray) links = g_ptr_array_new();
    g_ptr_array_add(links, (gpointer)rule(parser));

    while (parser->token.kind == PNP_LEXEME_SIGN && strchr(signs, *parser->token.start) != NULL) {
        const char *at = parser->token.start;
        advance(parser);
        g_ptr_array_add(links, make_step(parser, at, *at, rule(parser)));
    }
    return make_chain(parser, links);
}

static const PnpExpression *parse_power(Parser *parser)
{
    return parse_chain(parser, "^", parse_percent);
}

static const PnpExpression *parse_product(Parser *parser)
{
    return parse_chain(parser, "*/", parse_power);
}

static const PnpExpression *parse_sum(Parser *parser)
{
    return parse_chain(parser, "+-", parse_product);
}

static const PnpExpression *parse_join(Parser *parser)
{
    const PnpExpression *first = parse_sum(parser);
    if (!pnp_lexeme_is(parser->token, "&"))
        return first;

    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_ptr_array_add(parts, (gpointer)first);
    while (accept(parser, "&"))
        g_ptr_array_add(parts, (gpointer)parse_sum(parser));

    PnpExpression *call = make_node(parser, first->span, PNP_EXPRESSION_CALL, parts);
    call->function = pnp_function_find("CONCAT");
    return call;
}

static gboolean find_comparison(PnpLexeme token, PnpComparison *comparison)
{
    static const char *const signs[] = {[PNP_EQUAL] = "=",    [PNP_UNEQUAL] = "<>", [PNP_LESS] = "<",
                                        [PNP_AT_MOST] = "<=", [PNP_GREATER] = ">",  [PNP_AT_LEAST] = ">="};

    for (*comparison = PNP_EQUAL; *comparison <= PNP_AT_LEAST; ++*comparison)
        if (pnp_lexeme_is(token, signs[*comparison]))
            return TRUE;
    return FALSE;
}

static const PnpExpression *parse_comparison(Parser *parser)
{
    const PnpExpression *left = parse_join(parser);
    PnpComparison comparison;
    if (!find_comparison(parser->token, &comparison))
        return left;

    PnpSpan span = place_of(parser, parser->token.start);
    PnpExpression *relation = pnp_expression_new(parser->arena, span, PNP_EXPRESSION_RELATION, 2);
    relation->comparison = comparison;
    advance(parser);
    pnp_expression_append(relation, left);
    pnp_expression_append(relation, parse_join(parser));

    /* A spreadsheet takes 1 < x < 3, and compares 3 with TRUE or FALSE. */
    if (find_comparison(parser->token, &comparison))
        return refuse(parser, parser->token.start, "write AND(1 < x, x < 3)",
                      "one comparison follows another");
    return relation;
}

const PnpExpression *pnp_formula_parse(PnpArena *arena, PnpSpan span, const char *text, const PnpSpan *places,
                                       const char **close)
{
    Parser parser = {
        .arena = arena, .text = text, .span = span, .places = places, .token = {.start = text, .end = text}};
    /* Unlike a definition, a flag may hold any bytes. */
    if (places == NULL && !g_utf8_validate(text, -1, NULL))
        return refuse(&parser, text, NULL, "this formula is not UTF-8");

    advance(&parser);
    const PnpExpression *root = parse_comparison(&parser);
    if (!pnp_lexeme_is(parser.token, "}}"))
        refuse_rest(&parser);
    if (parser.mistake != NULL)
        return parser.mistake;

    *close = parser.token.start;
    return root;
}
