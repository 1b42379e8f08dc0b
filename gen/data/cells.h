/* The cells of a file as they lie, before a header is chosen. Every format fills these, and meets the limits
 * here. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "data/styled.h"

#define PNP_SAVE_AS_HINT                                                                                     \
    "open it in a spreadsheet program and save it as .xlsx, .ods or CSV, without a password"

typedef struct {
    int number; /* as the spreadsheet numbers it */
    int count;  /* up to its last cell with text */
    int width;  /* with the empty cells that were typed after that */
    const char **cells;
    const char **stored; /* the numbers that a format shows otherwise; NULL for the other cells */
    int stored_count;
    gboolean is_banner; /* its only cell is merged across */
} PnpCellRow;

/* Merged cells. Rows are as the spreadsheet numbers them, and columns count from 0. */
typedef struct {
    gint64 first_row, last_row, first_column, last_column;
} PnpCellRange;

/* What a workbook says of a cell besides its text. */
typedef enum {
    PNP_MARK_SHOWN_AS, /* the detail is the text as its format shows it; a header keeps its own */
    PNP_MARK_HIDDEN_ROW,
    PNP_MARK_HIDDEN_COLUMN,
    PNP_MARK_STRUCK,
    PNP_MARK_RAISED, /* or lowered */
    PNP_MARK_PICTURE_WITHIN,
    PNP_MARK_PICTURE_OVER,
    PNP_MARK_UNKNOWN_FORMAT, /* the detail is its code */
    PNP_MARK_FOREIGN_DATE,   /* likewise */
    PNP_MARK_UNCALCULATED,
    PNP_MARK_KINDS
} PnpCellMarkKind;

typedef struct {
    PnpCellMarkKind kind;
    int row;            /* 0 where it is not known */
    int column;         /* -1 for a whole row */
    const char *detail; /* in the arena of the cells; may be NULL */
} PnpCellMark;

typedef struct {
    PnpPlace file;
    PnpArena arena;
    GArray *rows;      /* of PnpCellRow, without blank ones */
    GArray *merged;    /* of PnpCellRange */
    GArray *marks;     /* of PnpCellMark */
    GArray *styled;    /* of PnpStyledCell */
    const char **open; /* the row being filled */
    const char **open_stored;
    int open_count, open_stored_count;
    guint64 open_bytes, bytes;
    gint64 passed; /* cells in the rows so far, even those that held only spaces */
    int widest;
    gboolean failed, has_formula_errors;
} PnpCells;

void pnp_cells_init(PnpCells *cells, PnpPlace file);
void pnp_cells_clear(PnpCells *cells);
/* Forgets the rows, so that another worksheet can be read. */
void pnp_cells_restart(PnpCells *cells);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpCells, pnp_cells_clear)

static inline const PnpCellRow *pnp_cells_get_row(const PnpCells *cells, int index)
{
    return &g_array_index(cells->rows, PnpCellRow, index);
}

static inline const char *pnp_cell_at(const PnpCellRow *row, int column)
{
    return column < row->count ? row->cells[column] : "";
}

/* Returns: (nullable). */
static inline const char *pnp_cell_stored_at(const PnpCellRow *row, int column)
{
    return row->stored != NULL && column < row->stored_count ? row->stored[column] : NULL;
}

/* The index of the first row that has @number or a higher one. */
int pnp_cells_find_row(const PnpCells *cells, gint64 number);

/* Row 0 is the whole file. */
PnpPlace pnp_cells_place(const PnpCells *cells, gint64 row);

/* Reports the first error, which ends the reading. Returns FALSE. */
gboolean pnp_cells_fail(PnpCells *cells, gint64 row, const char *code, const char *hint, const char *format,
                        ...) G_GNUC_PRINTF(5, 6);

/* Whether a cell may be @length bytes long; an error if not. */
gboolean pnp_cells_allow_length(PnpCells *cells, gint64 row, gsize length);

/* Copies @text into the open row. Columns count from 0. Both return FALSE after an error. */
gboolean pnp_cells_put(PnpCells *cells, gint64 row, gint64 column, const char *text, gsize length);
/* The text of a cell of the open row, @marked with its looks. It must be in the arena, or NULL. */
void pnp_cells_put_looks(PnpCells *cells, gint64 column, const char *marked);
/* Frees @marked, and returns a copy in the arena. Accepts NULL. */
const char *pnp_cells_keep_marked(PnpCells *cells, GString *marked);
/* The @number behind a cell of the open row. It must be in the arena. */
void pnp_cells_put_stored(PnpCells *cells, gint64 column, const char *number);
/* Closes the open row, which stands @repeats times from @row on. */
gboolean pnp_cells_end_row(PnpCells *cells, gint64 row, int width, gint64 repeats);

/* A copy in the arena, with "\n" as the only line end. */
const char *pnp_cells_keep_text(PnpCells *cells, const char *text, gsize length);
/* Counts @length bytes against the limit for all cells, as for text that is used again. */
gboolean pnp_cells_count_text(PnpCells *cells, gint64 row, guint64 length);

void pnp_cells_merge(PnpCells *cells, PnpCellRange range);
void pnp_cells_mark(PnpCells *cells, PnpCellMarkKind kind, gint64 row, gint64 column, const char *detail);

/* Whether @text would put no ink on a card. */
gboolean pnp_cell_is_blank(const char *text);

/* "A" for 0, "AA" for 26. Valid to the end of the full expression. */
typedef struct {
    char text[16];
} PnpColumnLetters;
PnpColumnLetters pnp_column_letters(gint64 column);
