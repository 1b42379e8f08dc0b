/* Rows as a definition asks for them: where they come from, what is added, and which are kept. */
#pragma once

#include "rows/cards.h"

/* Each node may be NULL. */
typedef struct {
    const PnpNode *data, *cards, *columns, *lookup, *where, *sort;
    const PnpNode *defaults, *key; /* of another table; a deck's defaults are among its common keys */
    PnpTableOptions table;
    const PnpNode *map; /* that they were read from; NULL is the definition's root */
} PnpRowKeys;

#define PNP_LOOKUP_HELP                                                                                      \
    "For a column, a map of values for each of its own, or another table in which each names a row; "        \
    "`{{suit.color}}` reads one"

/* The keys of a map that names another table, in `data`, `lookup` or `each`. */
extern const PnpKeyTable pnp_other_table_keys;

/* The definition's own rows, as they were typed. Returns: (nullable): NULL after errors. */
PnpCards *pnp_rows_read(PnpDefinition *definition, const PnpRowKeys *keys);

/* Translates them, adds `defaults`, `columns` and `lookup` in this order, and applies `where` and `sort`.
 * Returns FALSE where they could not be chosen. */
gboolean pnp_rows_derive(PnpCards *cards, PnpDefinition *definition, const PnpRowKeys *keys);
/* The look-ups of a definition's root alone. */
void pnp_rows_look_up(PnpCards *cards, PnpDefinition *definition, const PnpNode *lookup);

/* The table that an element repeats over, without its `where`, which each card decides.
 * Returns: (transfer none) (nullable): it lives as long as @definition; NULL after errors. */
const PnpCards *pnp_rows_for_each(PnpDefinition *definition, const PnpNode *map);
