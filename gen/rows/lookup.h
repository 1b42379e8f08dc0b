/* Look-ups: for a column "suit", the columns "suit.color" and so on. */
#pragma once

#include "rows/cards.h"

/* Finds or adds the column for one of the values that belong to @column. Returns: (nullable). */
PnpColumn *pnp_cards_add_field(PnpCards *cards, const PnpColumn *column, const char *field_name,
                               PnpPlace place);
/* Where the deck has such a column already, a look-up fills only its blank cells. */
gboolean pnp_field_is_open(const PnpColumn *field, int row);

/* @entries is a map from the values of @column to maps. */
void pnp_cards_look_up(PnpCards *cards, const PnpReader *reader, const PnpColumn *column,
                       const PnpNode *entries);

/* A table whose rows are looked up. */
typedef struct {
    const PnpCards *cards; /* it must outlive those that take its values */
    const PnpNode *key;    /* names the column in which they are found; may be NULL */
    gboolean is_own_table;
} PnpJoined;

/* @name is that of a column of @cards. */
void pnp_cards_join(PnpCards *cards, const PnpReader *reader, const PnpNode *name, const PnpJoined *joined);
