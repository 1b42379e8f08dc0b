/* Finds what belongs to a cell's value. The closest form wins: "K" and "k" may have an entry each, and "2.0"
 * finds that of 2. */
#pragma once

#include <glib.h>

typedef struct PnpValueIndex PnpValueIndex;

PnpValueIndex *pnp_value_index_new(void);
void pnp_value_index_free(PnpValueIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpValueIndex, pnp_value_index_free)

/* @entry is not negative. */
void pnp_value_index_add(PnpValueIndex *index, const char *value, int entry);

/* Both are -1 where nothing matches. */
typedef struct {
    int last;
    int earlier; /* another that matches as closely */
} PnpValueMatch;

PnpValueMatch pnp_value_index_find(const PnpValueIndex *index, const char *value);
