/* The columns that a definition changes or adds. */
#pragma once

#include "rows/cards.h"

/* Swaps in the columns of the language that is printed, once for each row. */
void pnp_cards_translate(PnpCards *cards, const PnpDefinition *definition);
/* Whether the column of this @name, such as "title@de", is a translation into that language. */
gboolean pnp_column_is_translation(const char *name, const PnpDefinition *definition);
/* Before a translation replaces its values. */
void pnp_column_keep_untranslated(PnpCards *cards, PnpColumn *column);

/* Fills the columns that @map names from its templates. @map may be NULL. */
void pnp_cards_compute(PnpCards *cards, const PnpReader *reader, PnpStyledCells *styled, const PnpNode *map,
                       gboolean blanks_only);
