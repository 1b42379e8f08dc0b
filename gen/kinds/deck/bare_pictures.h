/* Finds the pictures that a bare table's column names, however their paths were typed. */
#pragma once

#include "data/cells.h"
#include "rows/cards.h"

typedef struct {
    const char *typed;
    const char *path; /* from the table's folder; NULL for an icon */
    gboolean exists;
} PnpBarePicture;

/* All zeros is none. */
typedef struct {
    const char *folder, *ending; /* go round each cell to make its path, where that is all it takes */
    GArray *scattered;           /* or else a PnpBarePicture for each value of the column */
    PnpArena arena;
} PnpBarePictures;

/* Returns whether @column names pictures that exist. */
gboolean pnp_bare_pictures_find(PnpBarePictures *pictures, PnpContext *context, const PnpCards *cards,
                                const PnpColumn *column, const char *table);
void pnp_bare_pictures_clear(PnpBarePictures *pictures);

/* Says so where a usual folder holds pictures that are named like the cards' @titles. */
void pnp_bare_pictures_note_namesakes(const PnpCards *cards, const PnpColumn *titles, const char *table,
                                      PnpPlace header);

/* Returns FALSE after an error, if --picture-folder names no folder. */
gboolean pnp_bare_pictures_check_folder(const PnpBareOptions *flags, const char *table, PnpDiags *diags);

/* Whether its first value has a picture's ending. */
gboolean pnp_column_names_pictures(const PnpCards *cards, const PnpColumn *column);
