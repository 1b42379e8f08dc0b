/* The columns that a definition changes or adds. */
#pragma once

#include "rows/cards.h"

/* Swaps in the columns of the language that is printed, once for each row. */
void pnp_cards_translate(PnpCards *cards, const PnpDefinition *definition);
/* Whether the column of this @name, such as "title@de", is a translation into that language. */
gboolean pnp_column_is_translation(const char *name, const PnpDefinition *definition);
/* Before a translation replaces its values. */
void pnp_column_keep_untranslated(PnpCards *cards, PnpColumn *column);

/* Adds the length of a @value that @recipe has made for a row to @bytes. Returns FALSE after an error, past
 * their limit. */
gboolean pnp_computed_value_fits(const PnpReader *reader, const PnpNode *recipe, const char *value,
                                 gsize *bytes);

/* A template's `defaults`, of which the @late ones wait for `columns`: they read a column that the table
 * lacks and that the extending file makes there. Each map may be NULL. */
typedef struct {
    const PnpNode *early, *late;
} PnpDefaults;

PnpDefaults pnp_defaults_split(const PnpCards *cards, PnpArena *arena, const PnpNode *defaults,
                               const PnpNode *columns);

/* Fills the columns that @map names from its templates. @map may be NULL. */
void pnp_cards_compute(PnpCards *cards, const PnpReader *reader, PnpStyledCells *styled, const PnpNode *map,
                       gboolean blanks_only);
