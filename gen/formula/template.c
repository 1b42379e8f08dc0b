/* Cuts a text into typed pieces and placeholders. */
#include "formula/template.h"

#include "formula/functions.h"
#include "formula/parser.h"

#include <string.h>

#define OPEN "{{"
#define CLOSE "}}"
#define ESCAPED_OPEN OPEN OPEN

typedef struct {
    PnpArena *arena;
    PnpSpan span;
    const char *text;
    const PnpSpan *places; /* may be NULL */
    GPtrArray *pieces;
} Parser;

gboolean pnp_text_has_braces(const char *text)
{
    return strstr(text, OPEN) != NULL;
}

/* Returns: (nullable): what follows the =, where the @inside of a placeholder starts with one. */
static const char *find_formula(const char *inside)
{
    inside = pnp_skip_blanks(inside);
    return *inside == '=' ? inside + 1 : NULL;
}

gboolean pnp_text_has_formula(const char *text)
{
    for (const char *open = strstr(text, OPEN); open != NULL; open = strstr(open + 1, OPEN))
        if (find_formula(open + strlen(OPEN)) != NULL)
            return TRUE;
    return FALSE;
}

static void add_piece(const Parser *parser, const PnpExpression *piece)
{
    g_ptr_array_add(parser->pieces, (gpointer)piece);
}

static void add_typed(const Parser *parser, const char *start, const char *end)
{
    if (end == start)
        return;

    const char *text = pnp_arena_strndup(parser->arena, start, (gsize)(end - start));
    add_piece(parser, pnp_expression_constant(parser->arena, pnp_value_of_text(text)));
}

/* Returns its closing braces. A faulty formula ends at the first, @close, since it may yet be a name. */
static const char *add_formula(const Parser *parser, const char *inside, const char *close)
{
    const char *start = find_formula(inside);
    const PnpSpan *places = parser->places != NULL ? parser->places + (start - parser->text) : NULL;
    const PnpExpression *root = pnp_formula_parse(parser->arena, parser->span, start, places, &close);

    add_piece(parser,
              pnp_expression_formula(parser->arena, parser->span, inside, (gsize)(close - inside), root));
    return close;
}

/* Adds what lies from @at to the end of the braces that start at @open, and returns what is left. */
static const char *add_braces(const Parser *parser, const char *at, const char *open)
{
    static const PnpMistake unclosed = {"syntax", "close it with }}, or write {{{{ to print {{",
                                        "a placeholder is not closed"};

    if (strncmp(open, ESCAPED_OPEN, strlen(ESCAPED_OPEN)) == 0) {
        add_typed(parser, at, open + strlen(OPEN));
        return open + strlen(ESCAPED_OPEN);
    }

    /* Of three braces, the first is printed. */
    if (open[strlen(OPEN)] == '{')
        open++;
    add_typed(parser, at, open);

    const char *name = open + strlen(OPEN), *close = strstr(name, CLOSE);
    if (close == NULL) {
        add_piece(parser, pnp_expression_mistake(parser->arena, parser->span, unclosed));
        return "";
    }

    if (find_formula(name) != NULL)
        close = add_formula(parser, name, close);
    else
        add_piece(parser, pnp_expression_name(parser->arena, parser->span, name, (gsize)(close - name)));
    return close + strlen(CLOSE);
}

const PnpExpression *pnp_template_parse(PnpArena *arena, PnpSpan span, const char *text)
{
    return pnp_template_parse_placed(arena, span, text, NULL);
}

const PnpExpression *pnp_template_parse_placed(PnpArena *arena, PnpSpan span, const char *text,
                                               const PnpSpan *places)
{
    if (!pnp_text_has_braces(text))
        return NULL;

    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    Parser parser = {arena, span, text, places, pieces};
    for (const char *open = strstr(text, OPEN); open != NULL; open = strstr(text, OPEN))
        text = add_braces(&parser, text, open);
    add_typed(&parser, text, text + strlen(text));

    /* A lone placeholder gives its cell without a copy. */
    if (pieces->len == 1)
        return pieces->pdata[0];

    PnpExpression *joined = pnp_expression_new(arena, span, PNP_EXPRESSION_JOIN, (int)pieces->len);
    for (guint i = 0; i < pieces->len; i++)
        pnp_expression_append(joined, pieces->pdata[i]);
    return joined;
}

int pnp_template_count_pieces(const PnpExpression *template)
{
    return template->kind == PNP_EXPRESSION_JOIN ? template->count : 1;
}

const char *pnp_template_get_typed(const PnpExpression *template, int piece)
{
    const PnpExpression *found = template->kind == PNP_EXPRESSION_JOIN ? template->operands[piece] : template;
    return found->kind == PNP_EXPRESSION_CONSTANT ? found->constant.text : NULL;
}

void pnp_template_list_printed(const PnpExpression *template, GPtrArray *texts)
{
    if (template->kind == PNP_EXPRESSION_CONSTANT && template->constant.kind == PNP_VALUE_TEXT)
        g_ptr_array_add(texts, (gpointer) template->constant.text);

    gboolean passes_all = template->kind == PNP_EXPRESSION_JOIN || template->kind == PNP_EXPRESSION_FORMULA;
    for (int i = 0; i < template->count; i++)
        if (passes_all || (template->kind == PNP_EXPRESSION_CALL && pnp_call_passes_on(template, i)))
            pnp_template_list_printed(template->operands[i], texts);
}

char *pnp_template_escape(const char *text)
{
    GString *escaped = g_string_new(text);
    g_string_replace(escaped, OPEN, ESCAPED_OPEN, 0);
    return g_string_free(escaped, FALSE);
}

gboolean pnp_template_can_name(const char *name)
{
    return strstr(name, CLOSE) == NULL && !g_str_has_suffix(name, "}") && !g_str_has_prefix(name, OPEN);
}
