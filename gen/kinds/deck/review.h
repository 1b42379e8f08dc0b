/* Looks for what a deck's table holds by mistake. All that it finds is a judgement, and still prints. */
#pragma once

#include "data/cells.h"
#include "kinds/deck/cards.h"

/* Markup of other tools, spreadsheets' errors and garbled letters. @used has a flag for each of the table's
 * columns. */
void pnp_review_cells(const PnpTable *table, const gboolean *used, PnpDiags *diags);

/* Rows that head a section. @counts gives the copies, and may be NULL. */
void pnp_review_rows(const PnpCards *cards, const PnpColumn *counts, PnpDiags *diags);
