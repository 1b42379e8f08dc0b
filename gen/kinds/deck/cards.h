/* A deck's rows, from a table or from its own list, with the columns that the definition adds. */
#pragma once

#include "part/definition.h"

typedef struct {
    const char *name; /* as typed */
    const char **values;
    const char **untranslated; /* NULL unless a translation has replaced the values */
    const char **given;        /* the values before a look-up; NULL unless it had some */
    gboolean looked_up;
    int number; /* in its table, from 1; 0 where the definition made it */
} PnpColumn;

typedef struct {
    int row_count;
    PnpSpan *rows;
    PnpSpan header;
    GPtrArray *columns;
    GHashTable *by_name; /* folded */
    PnpTable *table;
    PnpArena arena;
} PnpCards;

/* Both return NULL after errors. */
PnpCards *pnp_cards_from_table(PnpContext *context, const char *path, PnpTableOptions options,
                               PnpPlace place);
PnpCards *pnp_cards_from_list(const PnpReader *reader, const PnpNode *list);
void pnp_cards_free(PnpCards *cards);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpCards, pnp_cards_free)

/* Returns: (nullable). */
PnpColumn *pnp_cards_find(const PnpCards *cards, const char *name);
/* Finds the column, or adds a blank one. Returns: (nullable): NULL after an error at @place. */
PnpColumn *pnp_cards_add(PnpCards *cards, const char *name, PnpPlace place);
/* The column that @name gives. Returns: (nullable): NULL after an error with a suggestion. */
PnpColumn *pnp_cards_need(const PnpCards *cards, const PnpReader *reader, const PnpNode *name);

/* A cell as it is in the deck's own language: names and look-ups must not change with `--lang`. */
const char *pnp_column_get_original(const PnpColumn *column, int row);

/* Where a cell is, for messages. */
PnpSpan pnp_cards_cell_span(const PnpCards *cards, const PnpColumn *column, int row);

/* One row's cells as placeholders. */
typedef struct {
    PnpScope scope;
    const PnpCards *cards;
    int row;
} PnpRowScope;
PnpRowScope pnp_row_scope(const PnpCards *cards, int row, const PnpScope *outer);

/* Swaps in the columns of the chosen language, then applies these keys of a deck, in this order. */
void pnp_cards_derive(PnpCards *cards, const PnpDefinition *definition, const PnpNode *defaults,
                      const PnpNode *columns, const PnpNode *lookup);

/* Whether the column of this @name, such as "title@de", is a translation into the language that is printed.
 */
gboolean pnp_column_is_translation(const char *name, const PnpDefinition *definition);
