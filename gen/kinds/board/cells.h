/* What a board's `cells:` and `data:` say about single cells. */
#pragma once

#include "kinds/board/grid/grid.h"
#include "rows/cards.h"

typedef struct {
    const PnpNode *cell, *cells;
    PnpColor fill, stroke, color;
    double stroke_width, size;
    const char *label, *text, *picture;
} PnpCellLook;

extern const PnpKeyTable pnp_cell_keys;

/* Its text, in rich markup with the looks that it has in a workbook. Returns: (nullable). */
const char *pnp_cell_look_get_words(const PnpCellLook *look, const PnpDefinition *definition);
/* Its picture or icon, as an icon. Returns FALSE where that is missing. */
gboolean pnp_cell_look_find_picture(const PnpCellLook *look, const PnpDefinition *definition,
                                    const PnpReader *reader, PnpPlace place, PnpIcon *picture);

/* For each cell, the entries that name it. */
typedef struct {
    const PnpGrid *grid;
    const struct PnpCellLink **newest; /* for each cell; NULL until there is an entry */
    GHashTable *value_names;           /* folded */
    int link_count;
    PnpCards *looked_up;      /* a row for each cell, with what `lookup` attaches; may be NULL */
    const PnpScope *defaults; /* may be NULL */
} PnpCellEntries;

/* Either of @list and @data may be NULL. Entries live as long as @definition; later ones win. */
gboolean pnp_cell_entries_read(PnpCellEntries *entries, PnpDefinition *definition, const PnpGrid *grid,
                               const PnpNode *list, const PnpNode *data, const PnpTableOptions *options);
/* Attaches values to those of each cell. @lookup may be NULL. */
gboolean pnp_cell_entries_look_up(PnpCellEntries *entries, PnpDefinition *definition, const PnpNode *lookup);
void pnp_cell_entries_clear(PnpCellEntries *entries);

/* {{$column}}, {{$row}}, {{$number}}, {{$total}}, {{$name}} and the entries' values, for one cell. */
typedef struct {
    PnpScope scope;
    const PnpCellEntries *entries;
    int index;
    PnpArena *arena; /* holds the numbers as text */
} PnpCellScope;
PnpCellScope pnp_cell_scope(const PnpCellEntries *entries, int index, PnpArena *arena);

/* Returns: (nullable): the newest value of @key for a cell. */
const PnpNode *pnp_cell_entries_find(const PnpCellEntries *entries, int index, const char *key);
/* Lays what a cell's entries say over @look. @reader has that cell's scope. */
void pnp_cell_entries_apply(const PnpCellEntries *entries, const PnpReader *reader, int index,
                            PnpCellLook *look);
