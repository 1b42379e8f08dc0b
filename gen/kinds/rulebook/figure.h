/* Gives figures their size, and draws them in a row. */
#pragma once

#include "kinds/rulebook/faces.h"
#include "kinds/rulebook/passage.h"

#define PNP_SMALLEST_LABEL 6 /* points */

/* In font sizes. */
#define PNP_FIGURE_GAP 1.2
#define PNP_CAPTION_GAP 0.55

typedef struct {
    const PnpBlock *block;
    const PnpFigureFace *face;
    double own_width; /* that its title asks for, or 0 */
    /* Once it is fitted: */
    double scale;
    PnpPassage *caption;
} PnpFigure;

/* Returns: (transfer full): a PnpFigure for each child of @figures. */
GArray *pnp_galley_list_figures(PnpGalley *galley, const PnpBlock *figures);

/* The least width at which its labels can be read; 0 where it has none. */
double pnp_figure_get_legible_width(const PnpFigure *figure);
/* Sets its caption in @room, and chooses its scale. Returns whether it has to run over pages. */
gboolean pnp_figure_fit(PnpFigure *figure, const PnpGalley *galley, double room);
/* With its gap; 0 without a caption. */
double pnp_figure_get_caption_height(const PnpFigure *figure, const PnpGalley *galley);
/* A figure's text is part of the illustration, so preflight passes over this group. */
PnpGroup pnp_figure_place(PnpList *face, double scale, PnpPoint at);

/* Fitted figures that stand on one line, with their captions below it. */
typedef struct {
    const PnpFigure *figures;
    guint count;
    double squeeze; /* of the pictures; captions keep their size */
} PnpFigureRow;

PnpSize pnp_figure_row_measure(PnpFigureRow row, const PnpGalley *galley);
void pnp_figure_row_draw(PnpFigureRow row, const PnpGalley *galley, PnpList *list, PnpPoint at);
/* Judges its figures, and notes that they are on the next strip. */
void pnp_figure_row_settle(PnpFigureRow row, PnpGalley *galley);
