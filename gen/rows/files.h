/* Which file and worksheet a definition means, and what --data puts in its place. */
#pragma once

#include "part/definition.h"

/* The path of the table that @node names, as in "cards.csv", "game.xlsx#Tools" or "#Tools". A worksheet goes
 * to @options. Returns: (nullable): NULL after an error. */
const char *pnp_table_file_find(PnpDefinition *definition, const PnpNode *node, PnpTableOptions *options);

/* A node that names the file of the definition's own table. */
const PnpNode *pnp_own_workbook(PnpArena *arena, PnpSpan span);

/* Before a deck reads its keys: applies --data, which may change the definition's root. */
void pnp_deck_take_data_flag(PnpDefinition *definition);
