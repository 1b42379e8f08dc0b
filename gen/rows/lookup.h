/* Look-ups: for a column "suit", the columns "suit.color" and so on. */
#pragma once

#include "rows/cards.h"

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
