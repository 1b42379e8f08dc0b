/* Scopes of fixed pairs, and looking through nested scopes. */
#include "formula/scope.h"

#include <string.h>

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
    return (PnpPairs){{.lookup = pairs_lookup, .list = pairs_list, .outer = outer}, count, names, values};
}

const PnpScope *pnp_scope_find_next(const PnpScope *scope, const char *name)
{
    const char *dot = scope->hides_fields ? strchr(name, '.') : NULL;
    if (dot == NULL)
        return scope->outer;

    g_autofree char *column = g_strndup(name, (gsize)(dot - name));
    const char *own = scope->lookup(scope, column);
    return own == NULL || g_strcmp0(own, pnp_scope_lookup(scope->outer, column)) == 0 ? scope->outer : NULL;
}

const char *pnp_scope_lookup(const PnpScope *scope, const char *name)
{
    for (; scope != NULL; scope = pnp_scope_find_next(scope, name)) {
        const char *value = scope->lookup(scope, name);
        if (value != NULL)
            return value;
    }
    return NULL;
}

const char *const *pnp_scope_list_cells(const PnpScope *scope, const char *name, int *count)
{
    while (scope != NULL && scope->lookup(scope, name) == NULL)
        scope = scope->outer;
    return scope != NULL && scope->list_cells != NULL ? scope->list_cells(scope, name, count) : NULL;
}
