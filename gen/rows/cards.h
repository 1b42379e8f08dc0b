/* Rows from tables or from a list, kept column by column: a deck's cards, or a table that it refers to. */
#pragma once

#include "part/definition.h"

typedef struct {
    const char *name; /* as typed */
    const char **values;
    const char **untranslated; /* NULL unless a translation has replaced the values */
    const char **given;        /* the values before a look-up; NULL unless it had some */
    gboolean looked_up;
    int number; /* in the first table that has it, from 1; 0 where the definition made it */
} PnpColumn;

/* Where a row was typed. */
typedef struct {
    const PnpTable *table; /* NULL for a row of a list */
    const PnpRow *row;
    const char *table_name; /* of its worksheet, or else of its file; "" for a list */
    gboolean is_translated;
} PnpRowOrigin;

typedef struct {
    int row_count;
    PnpSpan *rows;
    PnpRowOrigin *origins;
    PnpSpan header;
    GPtrArray *columns;
    GHashTable *by_name;   /* folded */
    const PnpTable *table; /* the first of the tables; NULL without any */
    GPtrArray *tables;
    PnpTable *owned;
    GPtrArray *sources; /* the PnpCards that were stacked to make these */
    PnpArena arena;
} PnpCards;

/* Blank rows without columns. */
PnpCards *pnp_cards_new(int row_count, PnpSpan header);
/* Both return NULL after errors. */
PnpCards *pnp_cards_from_table(PnpContext *context, const char *path, PnpTableOptions options,
                               PnpPlace place);
PnpCards *pnp_cards_from_list(const PnpReader *reader, const PnpNode *list);
/* The rows of all @sources, which it takes a reference to, with the columns of any. Returns: (nullable). */
PnpCards *pnp_cards_stack(GPtrArray *sources, PnpPlace place);
void pnp_cards_free(PnpCards *cards);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpCards, pnp_cards_free)

/* Keeps the @count rows at the indices @order, in that order. */
void pnp_cards_rearrange(PnpCards *cards, const int *order, int count);

/* Returns: (nullable). */
PnpColumn *pnp_cards_find(const PnpCards *cards, const char *name);
/* Finds the column, or adds a blank one. Returns: (nullable): NULL after an error at @place. */
PnpColumn *pnp_cards_add(PnpCards *cards, const char *name, PnpPlace place);
/* The column that @name gives. Returns: (nullable): NULL after an error with a suggestion. */
PnpColumn *pnp_cards_need(const PnpCards *cards, const PnpReader *reader, const PnpNode *name);
/* The column that names the rows where no key does. Returns: (nullable). */
const PnpColumn *pnp_cards_find_names(const PnpCards *cards);

/* Returns: (transfer none): a copy of the values of @column, in the arena of @cards. */
const char **pnp_column_copy_values(PnpCards *cards, const PnpColumn *column);
/* A cell as it is in the deck's own language: names and look-ups must not change with `--lang`. */
const char *pnp_column_get_original(const PnpColumn *column, int row);

/* The index of @column in the table that @row comes from, or -1. */
int pnp_cards_find_in_table(const PnpCards *cards, const PnpColumn *column, int row);
/* Where a cell is, for messages. */
PnpSpan pnp_cards_cell_span(const PnpCards *cards, const PnpColumn *column, int row);

/* One row's cells as placeholders. */
typedef struct {
    PnpScope scope;
    const PnpCards *cards;
    int row;
} PnpRowScope;
PnpRowScope pnp_row_scope(const PnpCards *cards, int row, const PnpScope *outer);

/* A reader for one row while the rows are being made: it has the cells, {{$row}} and {{$table}}, and its
 * messages name the row. It points into itself, so it stays where it is set up. */
typedef struct {
    PnpReader reader;
    PnpSubject subject;
    const char *facts[2];
    PnpPairs pairs;
    PnpRowScope row;
} PnpRowReader;
/* @names may be NULL. */
const PnpReader *pnp_row_reader_set_up(PnpRowReader *own, const PnpReader *outer, const PnpCards *cards,
                                       const PnpColumn *names, int row);
