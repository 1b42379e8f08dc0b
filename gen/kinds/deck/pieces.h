/* From a deck's rows to its pieces: their names and copies, and where sheets start. */
#pragma once

#include "rows/source.h"

/* The values of the deck's keys; each may be NULL. */
typedef struct {
    const PnpNode *count, *id, *new_sheet;
} PnpPieceKeys;

/* The columns that give copies where no key does; NULL-terminated. */
extern const char *const pnp_count_columns[];

/* A cell as an amount: in a workbook, the number that is stored, whatever its format shows. */
const char *pnp_column_get_amount(const PnpCards *cards, const PnpColumn *column, int row);

/* Returns: (nullable): NULL after errors. */
PnpCards *pnp_deck_load_rows(PnpDefinition *definition, PnpRowKeys *rows, const PnpPieceKeys *pieces);
/* Gives @part a piece for each row. Faults go to the definition's diags. */
void pnp_deck_make_pieces(PnpPart *part, const PnpCards *cards, const PnpDefinition *definition,
                          const PnpPieceKeys *keys);

/* Returns: (transfer full): the set of the folded names of the columns that a deck's definition reads. */
GHashTable *pnp_deck_find_used_columns(const PnpNode *root);

/* Before the definition adds its columns: reports those that nothing reads, but likely should. */
void pnp_deck_report_near_misses(const PnpCards *cards, const PnpDefinition *definition);

/* Once the faces are prepared: reports the doubtful cells and rows that it prints, and the columns that go
 * unshown while its template has places left blank. */
void pnp_deck_review_tables(const PnpCards *cards, const PnpDefinition *definition);
