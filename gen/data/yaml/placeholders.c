/* Scopes and placeholders. What a placeholder gives is never looked at again, so a cell stays text. */
#include "data/yaml/placeholders.h"

#include "base/limits.h"
#include "base/words.h"

#include <string.h>

/* Room for several full cells in one text. */
#define LONGEST_FILLED ((gsize)16 * PNP_MAX_CELL_BYTES)

static const char *pairs_lookup(const PnpScope *scope, const char *name)
{
    const PnpPairs *pairs = (const PnpPairs *)scope;
    for (int i = 0; i < pairs->count; i++)
        if (strcmp(pairs->names[i], name) == 0)
            return pairs->values[i];
    return NULL;
}

static void pairs_list(const PnpScope *scope, GPtrArray *names)
{
    const PnpPairs *pairs = (const PnpPairs *)scope;
    for (int i = 0; i < pairs->count; i++)
        g_ptr_array_add(names, (gpointer)pairs->names[i]);
}

PnpPairs pnp_pairs(const PnpScope *outer, int count, const char *const *names, const char *const *values)
{
    return (PnpPairs){{pairs_lookup, pairs_list, outer}, count, names, values};
}

const char *pnp_scope_lookup(const PnpScope *scope, const char *name)
{
    const char *value = NULL;
    for (; scope != NULL && value == NULL; scope = scope->outer)
        value = scope->lookup(scope, name);
    return value;
}

static const char *look_up(const PnpReader *reader, const PnpNode *node, const char *start, gsize length)
{
    char *name = g_strstrip(pnp_arena_strndup(reader->arena, start, length));
    g_autofree char *folded = pnp_name_fold(name);
    const char *original = reader->original ? pnp_arena_printf(reader->arena, "%s@", folded) : NULL,
               *value = NULL;
    for (const PnpScope *scope = reader->scope; scope != NULL && value == NULL; scope = scope->outer) {
        value = original != NULL ? scope->lookup(scope, original) : NULL;
        value = value != NULL ? value : scope->lookup(scope, folded);
    }
    if (value != NULL)
        return value;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const PnpScope *scope = reader->scope; scope != NULL; scope = scope->outer)
        scope->list(scope, names);
    g_ptr_array_add(names, NULL);
    g_autofree char *hint = pnp_suggest_or_list(name, (const char *const *)names->pdata);
    /* Without a subject: the template is at fault, not the card. */
    pnp_error((PnpPlace){.diags = reader->diags, .span = node->span}, "unknown-column",
              hint != NULL ? hint : "there are no columns here; write {{{{ to print {{",
              "unknown column '%s'", name);
    return NULL;
}

const char *pnp_template_lookup(const PnpReader *reader, const PnpNode *name)
{
    return pnp_read_expect(reader, name, PNP_SCALAR) ? look_up(reader, name, name->text, strlen(name->text))
                                                     : NULL;
}

const char *pnp_template_fill(const PnpReader *reader, const PnpNode *scalar)
{
    if (!scalar->templated)
        return scalar->text;
    g_autoptr(GString) out = NULL;
    gboolean whole = TRUE;
    const char *at = scalar->text;
    for (const char *open; (open = strstr(at, "{{")) != NULL;) {
        gboolean escape = g_str_has_prefix(open, "{{{{");
        open += !escape && open[2] == '{';
        const char *close = escape ? open + 2 : strstr(open, "}}");
        if (close == NULL) {
            pnp_error((PnpPlace){.diags = reader->diags, .span = scalar->span}, "syntax",
                      "close it with }}, or write {{{{ to print {{", "a placeholder is not closed");
            return NULL;
        }
        const char *value = escape ? "{{" : look_up(reader, scalar, open + 2, (gsize)(close - open - 2));
        if (open == scalar->text && close[2] == '\0')
            return value;
        whole = whole && value != NULL;
        out = out != NULL ? out : g_string_sized_new(128);
        g_string_append(g_string_append_len(out, at, open - at), value != NULL ? value : "");
        at = close + 2;
        if (out->len > LONGEST_FILLED) {
            pnp_error(pnp_reader_place(reader, scalar), "limit", NULL,
                      "this text grows past the limit of 1 MiB");
            return NULL;
        }
    }
    if (!whole || out == NULL)
        return NULL;
    g_string_append(out, at);
    return pnp_arena_strndup(reader->arena, out->str, out->len);
}

gboolean pnp_template_check(const PnpReader *reader, const PnpNode *node)
{
    if (!node->templated)
        return TRUE;
    if (node->kind == PNP_SCALAR)
        return pnp_template_fill(reader, node) != NULL;
    gboolean sound = TRUE;
    for (int i = 0; i < node->count; i++)
        sound &= pnp_template_check(reader, node->items[i]);
    return sound;
}
