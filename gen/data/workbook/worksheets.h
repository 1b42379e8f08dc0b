/* What XLSX and ODS share: the choice of a worksheet, and messages about formulas. */
#pragma once

#include "data/cells.h"

#define PNP_WORKSHEET_HINT "choose one with --worksheet NAME, or with 'worksheet' in a definition"

typedef struct {
    const char *name;
    const char *part; /* in an XLSX, the file that holds it */
    gboolean hidden, has_data;
    gboolean is_summary; /* the list of tables that Numbers puts before them */
} PnpWorksheet;

/* Whether a worksheet's first text is the one with which Numbers opens its summary, in any language. */
gboolean pnp_worksheet_opens_summary(const char *text);

/* Beside those of PnpLook: as a number, in an ODS. */
enum { PNP_LOOK_FORMATTED = 1 << 5 };
/* Remarks on the looks that change what a text says. */
void pnp_cells_mark_looks(PnpCells *cells, int looks, gint64 row, gint64 column);

/* What to keep for a cell that holds @number and shows @shown. Returns: (nullable): NULL where it shows that
 * number, or a fraction in any way at all: 2.5 that is shown as 3 is meant as 3. */
const char *pnp_cells_keep_number(PnpCells *cells, double number, const char *shown);

/* Adds @sheet to @sheets, an array of PnpWorksheet; an error if there are too many. */
void pnp_worksheets_add(PnpCells *cells, GArray *sheets, PnpWorksheet sheet);

/* The cells with one kind of fault. All zeros is none. */
typedef struct {
    gint64 count, first_row, first_column;
    char first_text[64];
} PnpFaultyCells;

typedef struct {
    PnpFaultyCells without_value, failed;
} PnpFormulaFaults;

void pnp_faulty_cells_add(PnpFaultyCells *faulty, gint64 row, gint64 column, const char *text);

/* Which worksheet to read. */
typedef struct {
    const char *wanted;                 /* a name or a number; NULL for the likeliest */
    int (*rate)(const PnpCells *cells); /* higher for cells that look more like cards */
} PnpWorksheetChoice;
enum { PNP_SURELY_CARDS = 2 };

/* Fills the cells from the worksheet at @index. Returns FALSE after an error. */
typedef gboolean (*PnpWorksheetReader)(gpointer data, int index, PnpFormulaFaults *faults);

/* Has @read fill @cells from the chosen one. Returns FALSE after an error. */
gboolean pnp_worksheets_read(PnpCells *cells, const GArray *sheets, PnpWorksheetChoice choice,
                             PnpWorksheetReader read, gpointer data);
