/* A board's `labels:`: letters and numbers in its border, and the look of those in its cells. */
#pragma once

#include "kinds/board/grid/grid.h"
#include "text/text.h"

typedef enum { PNP_LABELS_NONE, PNP_LABELS_NUMBERS, PNP_LABELS_LETTERS, PNP_LABELS_CAPITALS } PnpLabelScheme;
typedef enum { PNP_CELL_LABELS_NONE, PNP_CELL_LABELS_NUMBERS, PNP_CELL_LABELS_NAMES } PnpCellLabels;

typedef struct {
    const PnpNode *node; /* a scheme's name, or a list of the user's own */
    PnpLabelScheme scheme;
} PnpLabelScale;

typedef struct {
    const PnpNode *node;
    PnpLabelScale columns, rows;
    int cells; /* a PnpCellLabels, or -1 for the grid's default */
    int start;
    gboolean skip_i, underline;
    int weight;
    const PnpNode *edge_list, *turned_list;
    const char *font;
    double size, distance; /* 0: by the room that there is */
    PnpColor color;        /* none: black or white, by what lies beneath */
    int position;          /* in a cell: 0-8, row by row from the top left, or -1 */

    guint edges, turned; /* a bit for each of top, right, bottom and left */
} PnpBoardLabels;

extern const PnpKeyTable pnp_label_keys;

/* @node may be NULL. */
gboolean pnp_board_labels_read(PnpBoardLabels *labels, const PnpReader *reader, const PnpNode *node);
gboolean pnp_board_labels_on_edges(const PnpBoardLabels *labels);
gboolean pnp_label_scale_is_shown(const PnpLabelScale *scale);
/* The label of a column or row, counted from 0, in the reader's arena. */
const char *pnp_board_labels_text(const PnpBoardLabels *labels, const PnpLabelScale *scale,
                                  const PnpReader *reader, int index);
/* Checks the labels against @grid, and has its cells' names follow them. */
gboolean pnp_board_labels_attach(PnpBoardLabels *labels, const PnpReader *reader, PnpGrid *grid,
                                 PnpSize board);

/* Centred, in the labels' font, at their size or else @size, and in a colour that shows on @ground. */
PnpTextStyle pnp_board_labels_style(const PnpBoardLabels *labels, double size, PnpColor ground);
/* Black or white, whichever shows on @ground. */
PnpColor pnp_ink_on(PnpColor ground);
/* Lays @text out in @box and draws it, with a warning at @place where it does not fit. */
void pnp_board_text_draw(const PnpFonts *fonts, PnpList *list, const char *text, const PnpTextStyle *style,
                         PnpRect box, PnpPlace place);

void pnp_board_labels_draw(const PnpBoardLabels *labels, const PnpReader *reader, const PnpFonts *fonts,
                           const PnpGrid *grid, PnpSize board, PnpColor ground, PnpList *list);
