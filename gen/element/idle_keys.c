/* Finds what does nothing where it stands, such as `align` on a group that has no `flow`, or {name}. */
#include "element/build.h"

#include "base/words.h"

#include <string.h>

typedef struct {
    const char *kind; /* NULL for any element */
    const char *keys; /* between spaces */
    const char *needs;
    const char *values; /* between spaces; NULL where @needs may have any */
} Rule;

/* A key is idle unless one of the rules that list it holds. */
static const Rule rules[] = {
    {NULL, "step turn", "repeat", NULL},
    {NULL, "step turn", "each", NULL},
    {"group", "gap align valign wrap fit", "flow", "row column"},
    {"use", "gap align valign wrap fit", "flow", "row column"},
    {"group", "radius", "fill", NULL},
    {"use", "radius", "fill", NULL},
    {"text", "stroke-width", "stroke", NULL},
    {"image", "focus", "fit", "cover"},
    {"shape", "radius", "shape", "rect"},
    {"shape", "sides", "shape", "polygon star"},
    {"shape", "inner", "shape", "star"},
    {"shape", "view", "shape", "path"},
    {"shape", "arrow shorten", "shape", "line path"},
    {"shape", "arrow-size", "arrow", NULL},
};

/* Of a shape's keys, only these give it its figure. */
static const char figure_keys[] = "shape box inset radius sides inner points path view from through to";

static gboolean lists(const char *words, const char *word)
{
    gsize length = strlen(word);
    while (*words != '\0') {
        gsize own = strcspn(words, " ");
        if (own == length && g_ascii_strncasecmp(words, word, length) == 0)
            return TRUE;
        words += own + strspn(words + own, " ");
    }
    return FALSE;
}

static gboolean holds(const Rule *rule, const PnpNode *node)
{
    const PnpNode *needed = pnp_node_get(node, rule->needs);
    if (needed == NULL)
        return FALSE;
    return rule->values == NULL || needed->templated || needed->text == NULL ||
           lists(rule->values, needed->text);
}

/* Returns: (nullable): the first rule for @key, where none holds. */
static const Rule *find_unmet_rule(const PnpElement *element, const char *key)
{
    const Rule *unmet = NULL;
    for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS(rules); rule++) {
        if ((rule->kind != NULL && strcmp(rule->kind, element->kind->name) != 0) || !lists(rule->keys, key))
            continue;
        if (holds(rule, element->node))
            return NULL;
        if (unmet == NULL)
            unmet = rule;
    }
    return unmet;
}

static char *advise(const Rule *rule)
{
    if (rule->values == NULL)
        return g_strdup_printf("it needs '%s'", rule->needs);

    g_auto(GStrv) values = g_strsplit(rule->values, " ", -1);
    g_autofree char *choices = g_strjoinv(" or ", values);
    return g_strdup_printf("it needs '%s' to be %s", rule->needs, choices);
}

void pnp_figure_report_idle_keys(const PnpReader *reader, const PnpNode *map, const char *what)
{
    for (int i = 0; map != NULL && map->kind == PNP_MAP && i < map->count; i++) {
        const PnpNode *key = map->keys[i];
        if (lists(figure_keys, key->text) || pnp_keys_find(pnp_shape_element.keys, key->text) == NULL)
            continue;

        g_autofree char *hint = g_strdup_printf("%s takes a shape's figure, 'box' and 'inset'", what);
        pnp_flaw((PnpPlace){.diags = reader->diags, .span = key->span}, "idle-key", hint,
                 "'%s' does nothing in %s", key->text, what);
    }
}

/* Other tools write a placeholder as {name}, %name%, ${name} or [[name]]. */
static void check_braces(const PnpReader *reader, const PnpNode *text)
{
    if (text->text == NULL || strpbrk(text->text, "{%[") == NULL || !pnp_span_is_users(text->span))
        return;

    g_autoptr(GRegex) pattern =
        g_regex_new("(?|(?<!\\{)\\{([^{}]{2,})\\}(?!\\})|%([^%]{2,})%|\\[\\[([^][]+)]])", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text->text, 0, &match))
        return;

    g_autofree char *whole = g_match_info_fetch(match, 0), *name = g_match_info_fetch(match, 1);
    g_autofree char *folded = pnp_name_fold(name), *hint = g_strdup_printf("write {{%s}}", name);
    if (pnp_scope_lookup(reader->scope, folded) != NULL)
        pnp_flaw((PnpPlace){.diags = reader->diags, .span = text->span}, "near-miss", hint,
                 "'%s' is no placeholder, and prints as typed", whole);
}

void pnp_element_report_idle_keys(const PnpReader *reader, const PnpElement *element, const PnpNode *typed)
{
    pnp_figure_report_idle_keys(reader, pnp_node_get(typed, "clip"), "a clip");
    if (element->kind == &pnp_text_element)
        check_braces(reader, element->content);

    for (int i = 0; i < typed->count; i++) {
        const PnpNode *key = typed->keys[i];
        const Rule *rule = pnp_span_is_users(key->span) ? find_unmet_rule(element, key->text) : NULL;
        if (rule == NULL)
            continue;

        g_autofree char *hint = advise(rule);
        pnp_flaw((PnpPlace){.diags = reader->diags, .span = key->span}, "idle-key", hint,
                 "'%s' does nothing here", key->text);
    }
}
