/* The cells of a file as they lie, before a header is chosen. Every format fills these, and meets the limits
 * here. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"

#define PNP_SAVE_AS_HINT                                                                                     \
    "open it in a spreadsheet program and save it as .xlsx, .ods or CSV, without a password"

typedef struct {
    int number; /* as the spreadsheet numbers it */
    int count;  /* up to its last cell with text */
    int width;  /* with the empty cells that were typed after that */
    const char **cells;
} PnpCellRow;

typedef struct {
    PnpPlace file;
    PnpArena arena;
    GArray *rows;      /* of PnpCellRow, without blank ones */
    const char **open; /* the row being filled */
    int open_count;
    guint64 open_bytes, bytes;
    gint64 passed; /* cells in the rows so far, even those that held only spaces */
    int widest;
    gboolean failed;
} PnpCells;

void pnp_cells_init(PnpCells *cells, PnpPlace file);
void pnp_cells_clear(PnpCells *cells);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpCells, pnp_cells_clear)

static inline const PnpCellRow *pnp_cells_get_row(const PnpCells *cells, int index)
{
    return &g_array_index(cells->rows, PnpCellRow, index);
}

/* Row 0 is the whole file. */
PnpPlace pnp_cells_place(const PnpCells *cells, gint64 row);

/* Reports the first error, which ends the reading. Returns FALSE. */
gboolean pnp_cells_fail(PnpCells *cells, gint64 row, const char *code, const char *hint, const char *format,
                        ...) G_GNUC_PRINTF(5, 6);

/* Whether a cell may be @length bytes long; an error if not. */
gboolean pnp_cells_allow_length(PnpCells *cells, gint64 row, gsize length);

/* Copies @text into the open row. Columns count from 0. Both return FALSE after an error. */
gboolean pnp_cells_put(PnpCells *cells, gint64 row, gint64 column, const char *text, gsize length);
/* Closes the open row, which stands @repeats times from @row on. */
gboolean pnp_cells_end_row(PnpCells *cells, gint64 row, int width, gint64 repeats);

/* Whether @text would put no ink on a card. */
gboolean pnp_cell_is_blank(const char *text);

/* "A" for 0, "AA" for 26. Valid to the end of the full expression. */
typedef struct {
    char text[16];
} PnpColumnLetters;
PnpColumnLetters pnp_column_letters(gint64 column);
