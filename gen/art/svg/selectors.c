/* Reads a selector into a chain of tests that runs from its right end to its left, and follows that. */
#include "art/svg/selectors.h"

#include "art/svg/css.h"

#include <stdlib.h>
#include <string.h>

#define MOST_TESTS 256
#define ID_WEIGHT 0x10000
#define CLASS_WEIGHT 0x100

typedef enum {
    NAME,
    ATTRIBUTE,
    POSITION,
    ROOT,
    EMPTY,
    NEVER,
    ANY_OF,
    NONE_OF,
    /* These go on with another element. */
    PARENT,
    ANCESTOR,
    PREVIOUS,
    EARLIER,
} Kind;

struct PnpCssTest {
    const PnpCssTest *next;
    Kind kind;
    const char *name, *value;
    char comparison; /* the first character of an attribute's operator; 0 for its presence */
    int step, offset;
    gboolean from_end, of_type;
    const PnpCssTest **choices;
    guint choice_count;
};

typedef struct {
    PnpArena *arena;
    const char *at;
    PnpCssSelector *selector;
    int *tests_left;
} Parser;

static gboolean read_selector(Parser *parser);

static PnpCssTest *add_test(Parser *parser, Kind kind, int weight)
{
    PnpCssTest *test = pnp_arena_new(parser->arena, PnpCssTest, 1);
    *test = (PnpCssTest){.next = parser->selector->tests, .kind = kind};
    parser->selector->tests = test;
    parser->selector->specificity += weight;
    return test;
}

static void read_escape(Parser *parser, GString *name)
{
    gunichar code = 0;
    int digits = 0;
    for (; digits < 6 && g_ascii_isxdigit(*parser->at); digits++)
        code = code * 16 + (gunichar)g_ascii_xdigit_value(*parser->at++);

    if (digits == 0) {
        g_string_append_c(name, *parser->at++);
        return;
    }
    g_string_append_unichar(name, code);
    parser->at += *parser->at == ' ' ? 1 : 0;
}

static const char *read_name(Parser *parser)
{
    g_autoptr(GString) name = g_string_new(NULL);
    for (char c = *parser->at; c != '\0'; c = *parser->at) {
        if (c == '\\' && parser->at[1] != '\0') {
            parser->at++;
            read_escape(parser, name);
        } else if (g_ascii_isalnum(c) || c == '-' || c == '_' || (guchar)c >= 0x80) {
            g_string_append_c(name, *parser->at++);
        } else {
            break;
        }
    }
    return pnp_arena_strdup(parser->arena, name->str);
}

static gboolean read_class_or_id(Parser *parser)
{
    gboolean is_id = *parser->at++ == '#';
    PnpCssTest *test = add_test(parser, ATTRIBUTE, is_id ? ID_WEIGHT : CLASS_WEIGHT);
    test->name = is_id ? "id" : "class";
    test->comparison = is_id ? '=' : '~';
    parser->selector->is_modern |= g_ascii_isdigit(*parser->at);
    parser->selector->key = test->value = read_name(parser);
    return test->value[0] != '\0';
}

static gboolean read_attribute(Parser *parser)
{
    const char *close = pnp_css_find(++parser->at, "]");
    PnpCssTest *test = add_test(parser, ATTRIBUTE, CLASS_WEIGHT);
    parser->at += strspn(parser->at, PNP_CSS_SPACES);
    test->name = read_name(parser);

    const char *rest = parser->at + strspn(parser->at, PNP_CSS_SPACES);
    if (*close != ']')
        return FALSE;
    parser->at = close + 1;
    if (rest == close)
        return TRUE;

    test->comparison = *rest;
    rest += strchr("~|^$*", *rest) != NULL ? 1 : 0;
    if (*rest != '=')
        return FALSE;

    rest += 1 + strspn(rest + 1, PNP_CSS_SPACES "\"'");
    test->value = g_strchomp(pnp_arena_strndup(parser->arena, rest, strcspn(rest, "\"']")));
    return TRUE;
}

/* "odd", "even" or "an+b". */
static gboolean read_formula(const char *text, PnpCssTest *test)
{
    g_autoptr(GString) formula = g_string_ascii_down(g_string_new(text));
    g_string_replace(formula, " ", "", 0);
    g_string_replace(formula, "odd", "2n+1", 1);
    g_string_replace(formula, "even", "2n", 1);

    char *at = formula->str, *n = strchr(at, 'n');
    if (n != NULL) {
        gboolean has_digits = n > at && g_ascii_isdigit(n[-1]);
        int unit = *at == '-' ? -1 : 1;
        test->step = has_digits ? (int)CLAMP(strtol(at, NULL, 10), -G_MAXINT16, G_MAXINT16) : unit;
        at = n + 1;
    }

    long offset = strtol(at, &at, 10);
    test->offset = (int)CLAMP(offset, -G_MAXINT / 2, G_MAXINT / 2);
    return *at == '\0';
}

static gboolean read_position(Parser *parser, const char *name, const char *argument)
{
    PnpCssTest *test = add_test(parser, POSITION, CLASS_WEIGHT);
    test->of_type = g_str_has_suffix(name, "of-type");
    test->from_end = strstr(name, "last") != NULL;
    test->offset = 1;
    if (g_str_has_prefix(name, "only")) {
        PnpCssTest *other_end = add_test(parser, POSITION, 0);
        other_end->of_type = test->of_type;
        other_end->from_end = TRUE;
        other_end->offset = 1;
    }
    return argument == NULL || read_formula(argument, test);
}

static gboolean read_choices(Parser *parser, const char *name, const char *argument)
{
    g_auto(GStrv) texts = pnp_css_split(argument, ",");
    gboolean is_not = strcmp(name, "not") == 0;
    PnpCssTest *test = add_test(parser, is_not ? NONE_OF : ANY_OF, 0);
    test->choice_count = g_strv_length(texts);
    test->choices = pnp_arena_new(parser->arena, const PnpCssTest *, test->choice_count + 1);
    parser->selector->is_modern |= !is_not || test->choice_count > 1;

    int most = 0;
    for (guint i = 0; i < test->choice_count; i++) {
        PnpCssSelector choice = {0};
        if (!read_selector(&(Parser){parser->arena, texts[i], &choice, parser->tests_left}))
            return FALSE;
        test->choices[i] = choice.tests;
        parser->selector->is_modern |= choice.is_modern;
        most = MAX(most, choice.specificity);
    }
    parser->selector->specificity += strcmp(name, "where") != 0 ? most : 0;
    return TRUE;
}

static gboolean read_pseudo(Parser *parser)
{
    gsize colons = strspn(parser->at, ":");
    parser->at += colons;
    const char *name = read_name(parser);
    g_autofree char *argument = NULL;
    if (*parser->at == '(') {
        const char *close = pnp_css_find(parser->at + 1, ")");
        argument = g_strndup(parser->at + 1, close - parser->at - 1);
        parser->at = *close != '\0' ? close + 1 : close;
    }

    if (argument != NULL && pnp_svg_is_among(name, "not is where"))
        return read_choices(parser, name, argument);
    if (g_str_has_suffix(name, "-child") || g_str_has_suffix(name, "-of-type"))
        return read_position(parser, name, argument);
    if (pnp_svg_is_among(name, "root empty")) {
        add_test(parser, name[0] == 'r' ? ROOT : EMPTY, CLASS_WEIGHT);
        return TRUE;
    }

    add_test(parser, NEVER, CLASS_WEIGHT);
    parser->selector->is_modern = TRUE;
    return colons > 1 || name[0] == '-' ||
           pnp_svg_is_among(name, "hover active focus focus-visible focus-within target visited checked "
                                  "disabled host before after");
}

static gboolean read_combinator(Parser *parser)
{
    static const char signs[] = ">+~";
    static const Kind kinds[] = {PARENT, PREVIOUS, EARLIER};

    parser->at += strspn(parser->at, PNP_CSS_SPACES);
    const char *sign = *parser->at != '\0' ? strchr(signs, *parser->at) : NULL;
    if (sign != NULL)
        parser->at += 1 + strspn(parser->at + 1, PNP_CSS_SPACES);

    add_test(parser, sign != NULL ? kinds[sign - signs] : ANCESTOR, 0);
    parser->selector->key = NULL;
    return *parser->at != '\0';
}

static gboolean read_part(Parser *parser)
{
    switch (*parser->at) {
    case '*':
        parser->at++;
        return TRUE;
    case '.':
    case '#':
        return read_class_or_id(parser);
    case '[':
        return read_attribute(parser);
    case ':':
        return read_pseudo(parser);
    default:
        break;
    }

    if (strchr(PNP_CSS_SPACES ">+~", *parser->at) != NULL)
        return read_combinator(parser);
    PnpCssTest *test = add_test(parser, NAME, 1);
    test->name = read_name(parser);
    return test->name[0] != '\0';
}

static gboolean read_selector(Parser *parser)
{
    while (*parser->at != '\0')
        if (--*parser->tests_left < 0 || !read_part(parser))
            return FALSE;
    return TRUE;
}

gboolean pnp_css_selector_read(PnpArena *arena, const char *text, PnpCssSelector *selector)
{
    *selector = (PnpCssSelector){0};
    return read_selector(&(Parser){arena, text, selector, &(int){MOST_TESTS}});
}

static gboolean has_attribute(const PnpCssTest *test, const PnpSvgNode *node)
{
    const char *value = pnp_svg_attribute(node, test->name);
    if (value == NULL)
        return FALSE;

    switch (test->comparison) {
    case '=':
        return strcmp(value, test->value) == 0;
    case '~':
        return pnp_svg_is_among(test->value, value);
    case '|':
        return g_str_has_prefix(value, test->value) && strchr("-", value[strlen(test->value)]) != NULL;
    case '^':
        return g_str_has_prefix(value, test->value);
    case '$':
        return g_str_has_suffix(value, test->value);
    case '*':
        return strstr(value, test->value) != NULL;
    default:
        return TRUE;
    }
}

static const PnpSvgNode *find_neighbor(const PnpSvgNode *node, gboolean forwards)
{
    do
        node = forwards ? node->next : node->previous;
    while (node != NULL && node->name == NULL);
    return node;
}

static gboolean has_position(const PnpCssTest *test, const PnpSvgNode *node, gint64 *steps_left)
{
    int position = 0;
    for (const PnpSvgNode *other = node; other != NULL; other = find_neighbor(other, test->from_end)) {
        position += !test->of_type || strcmp(other->name, node->name) == 0 ? 1 : 0;
        if (--*steps_left < 0 || (test->step <= 0 && position > test->offset))
            return FALSE;
    }

    int distance = position - test->offset;
    return test->step == 0 ? distance == 0 : distance % test->step == 0 && distance / test->step >= 0;
}

static gboolean passes(const PnpCssTest *test, const PnpSvgNode *node, gint64 *steps_left);

static gboolean passes_any(const PnpCssTest *test, const PnpSvgNode *node, gint64 *steps_left)
{
    for (guint i = 0; i < test->choice_count; i++)
        if (passes(test->choices[i], node, steps_left))
            return TRUE;
    return FALSE;
}

static gboolean passes_elsewhere(const PnpCssTest *test, const PnpSvgNode *node, gint64 *steps_left)
{
    gboolean upwards = test->kind == PARENT || test->kind == ANCESTOR;
    gboolean goes_on = test->kind == ANCESTOR || test->kind == EARLIER;
    do {
        node = upwards ? node->parent : find_neighbor(node, FALSE);
        if (node != NULL && passes(test->next, node, steps_left))
            return TRUE;
    } while (node != NULL && goes_on && *steps_left > 0);
    return FALSE;
}

static gboolean passes(const PnpCssTest *test, const PnpSvgNode *node, gint64 *steps_left)
{
    if (test == NULL)
        return TRUE;
    if (--*steps_left < 0)
        return FALSE;

    gboolean holds = FALSE;
    switch (test->kind) {
    case NAME:
        holds = strcmp(node->name, test->name) == 0;
        break;
    case ATTRIBUTE:
        holds = has_attribute(test, node);
        break;
    case POSITION:
        holds = has_position(test, node, steps_left);
        break;
    case ROOT:
        holds = node->parent == NULL;
        break;
    case EMPTY:
        holds = node->first == NULL;
        break;
    case NEVER:
        break;
    case ANY_OF:
    case NONE_OF:
        holds = passes_any(test, node, steps_left) == (test->kind == ANY_OF);
        break;
    case PARENT:
    case ANCESTOR:
    case PREVIOUS:
    case EARLIER:
        return passes_elsewhere(test, node, steps_left);
    }
    return holds && passes(test->next, node, steps_left);
}

gboolean pnp_css_selector_matches(const PnpCssSelector *selector, const PnpSvgNode *node, gint64 *steps_left)
{
    return passes(selector->tests, node, steps_left);
}
