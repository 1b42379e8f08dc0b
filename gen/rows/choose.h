/* Which rows are kept, and in what order. */
#pragma once

#include "rows/cards.h"

/* Keeps the rows for which the condition @where holds. Returns FALSE after an error. */
gboolean pnp_cards_filter(PnpCards *cards, const PnpReader *reader, const PnpNode *where);

/* Orders the rows stably by the columns that @sort lists; a minus before one reverses it. */
void pnp_cards_sort(PnpCards *cards, const PnpReader *reader, const PnpNode *sort);

/* Adds the folded names that the two keys of @map read to the set @names. They live in @arena. */
void pnp_choice_list_names(const PnpNode *map, PnpArena *arena, GHashTable *names);
