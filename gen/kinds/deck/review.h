/* Looks for what a deck's table holds by mistake. All that it finds is a judgement, and still prints. */
#pragma once

#include "data/cells.h"
#include "rows/cards.h"

/* One of a deck's tables. */
typedef struct {
    const PnpDefinition *definition;
    const PnpCards *cards;
    const PnpTable *table;
    const PnpColumnUse *uses; /* for each of its columns */
    const int *card_rows;     /* for each of its rows, the row of the cards; -1 where it is left out */
} PnpReviewed;

/* Markup of other tools, spreadsheets' errors and garbled letters. */
void pnp_review_cells(const PnpReviewed *reviewed);

/* Rows that head a section, or add up the others. @counts gives the copies, and may be NULL. */
void pnp_review_rows(const PnpReviewed *reviewed, const PnpColumn *counts);
