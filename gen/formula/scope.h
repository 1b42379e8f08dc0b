/* The names that placeholders and conditions can use, and their texts. */
#pragma once

#include <glib.h>

/* Embed it as the first member of your own struct. */
typedef struct PnpScope PnpScope;
struct PnpScope {
    /* @name is folded (pnp_name_fold). Returns NULL for a name that it lacks. */
    const char *(*lookup)(const PnpScope *scope, const char *name);
    /* Adds its names, borrowed, for suggestions. */
    void (*list)(const PnpScope *scope, GPtrArray *names);
    const PnpScope *outer;
    /* Of a table's row: the cells of all rows under a name, or NULL where it has no such column. May be NULL.
     */
    const char *const *(*list_cells)(const PnpScope *scope, const char *name, int *count);
    /* It is another row than the card's, so with another "suit" it hides the card's "suit.color" too. */
    gboolean hides_fields;
};

/* A scope of a few fixed pairs. */
typedef struct {
    PnpScope scope;
    int count;
    const char *const *names; /* folded */
    const char *const *values;
} PnpPairs;
PnpPairs pnp_pairs(const PnpScope *outer, int count, const char *const *names, const char *const *values);

/* Returns: (nullable): where the search goes on for a folded name that @scope lacks. */
const PnpScope *pnp_scope_find_next(const PnpScope *scope, const char *name);
/* Returns: (nullable): the value of a folded name in @scope or one round it. */
const char *pnp_scope_lookup(const PnpScope *scope, const char *name);
/* Returns: (nullable): the cells of all rows, where the name is that of a table's column. */
const char *const *pnp_scope_list_cells(const PnpScope *scope, const char *name, int *count);
