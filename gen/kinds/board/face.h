/* A board as it was read, and the drawing of its faces. */
#pragma once

#include "element/elements.h"
#include "kinds/board/cells.h"
#include "kinds/board/labels.h"

typedef struct {
    PnpPart part;
    const PnpDefinition *definition;
    PnpGrid grid; /* without cells where the board has none */
    PnpBoardLabels labels;
    PnpCellEntries entries;
    PnpPath outlines[2]; /* by side */
    PnpColor background;
    const PnpColor *checker;
    int checker_count;
    const PnpElements *under, *over, *back;
    const PnpElements **each_cell; /* for each cell; NULL where there are none */
} PnpBoard;

PnpCanvas pnp_board_canvas(const PnpBoard *board, PnpSide side);
/* Fills @outline, which the canvas borrows. */
PnpCanvas pnp_board_cell_canvas(const PnpBoard *board, const PnpCellScope *scope, PnpPath *outline);

/* A label's position in its cell counts row by row from the top left. */
enum { PNP_LABEL_POSITION_TOP = 1, PNP_LABEL_POSITION_CENTER = 4, PNP_LABEL_POSITIONS_PER_ROW = 3 };

/* Returns: (nullable): a cell's label, perhaps in @storage. */
const char *pnp_board_find_label(const PnpBoard *board, int index, const PnpCellLook *look,
                                 PnpShortName *storage);
int pnp_board_find_label_position(const PnpBoard *board, const PnpCellLook *look);

/* The operations that the elements of all cells may take together. */
int pnp_board_cell_budget(const PnpBoard *board);
/* Gives its piece the cuts and folds that its elements ask for. */
void pnp_board_set_die(PnpBoard *board);
PnpList *pnp_board_draw(const PnpPart *part, int piece, PnpSide side);
void pnp_board_describe(const PnpPart *part, int piece, PnpSide side, PnpDescription *description);

#define PNP_BOARD_BLEED (3 * PNP_MM)
/* The destination's bleed for boards, or else @own. */
double pnp_board_bleed(const PnpDestination *destination, double own);
