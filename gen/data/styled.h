/* A workbook cell's own bold, italic and their like. A cell stays a plain text; beside it is kept the same
 * text with marks where its look changes, for those few who print that. */
#pragma once

#include <glib.h>

typedef enum {
    PNP_LOOK_BOLD = 1 << 0,
    PNP_LOOK_ITALIC = 1 << 1,
    PNP_LOOK_STRUCK = 1 << 2,
    PNP_LOOK_RAISED = 1 << 3,
    PNP_LOOK_LOWERED = 1 << 4,
    PNP_ALL_LOOKS = (1 << 5) - 1
} PnpLook;

/* A mark is one of Unicode's 32 non-characters from U+FDD0 on, and says which looks hold after it. */
#define PNP_LOOK_MARK_LENGTH 3

void pnp_look_mark_append(GString *text, int looks);
/* Returns the looks of the mark at @at, or -1 where there is none. */
int pnp_look_mark_read(const char *at);

/* Builds the marked text of a cell, run by run. All zeros is empty. */
typedef struct {
    GString *text; /* NULL while no run has a look */
    gsize done;    /* bytes of the plain text that it holds */
    int looks;
} PnpMarker;

/* What @plain has gained since the last call has @looks. */
void pnp_marker_add(PnpMarker *marker, const GString *plain, int looks);
/* Returns: (transfer full) (nullable): NULL for a text without looks. It leaves @marker empty. */
GString *pnp_marker_finish(PnpMarker *marker);
void pnp_marker_clear(PnpMarker *marker);

typedef struct {
    const char *plain, *marked;
} PnpStyledCell;

/* The marked texts of a run's cells, by the addresses of the plain ones. It changes only while definitions
 * load. */
typedef struct PnpStyledCells PnpStyledCells;

PnpStyledCells *pnp_styled_cells_new(void);
void pnp_styled_cells_free(PnpStyledCells *styled);

gboolean pnp_styled_cells_are_empty(const PnpStyledCells *styled);
/* Both texts must live as long as @styled. */
void pnp_styled_cells_add(PnpStyledCells *styled, const char *cell, const char *marked);
/* Adds copies, and returns that of @cell. */
const char *pnp_styled_cells_keep(PnpStyledCells *styled, const char *cell, const char *marked);
/* Returns: (nullable). */
const char *pnp_styled_cells_find(const PnpStyledCells *styled, const char *cell);
