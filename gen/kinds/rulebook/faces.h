/* What a rulebook's figures show, before they are given a size. */
#pragma once

#include "kinds/rulebook/galley.h"

typedef struct {
    PnpList *list; /* from (0, 0) to its size */
    PnpSize size;
    char *name; /* for messages */
    gboolean is_diagram, is_picture;
    /* At its own size; INFINITY where it has none. Labels are a diagram's own text, without the print on the
     * cards and boards that it shows. */
    double smallest_text, smallest_label, lowest_dpi;

    const PnpPart *part; /* NULL for a picture */
    GPtrArray *narrower; /* the faces that were drawn in its place; may be NULL */
} PnpFigureFace;

void pnp_figure_face_free(PnpFigureFace *face);

/* Draws a figure or an inset when it is first asked for. Returns: (transfer none). */
const PnpFigureFace *pnp_galley_get_face(PnpGalley *galley, const PnpBlock *block);
/* The face of @block, which has been asked for, drawn anew at @width with labels of @least points, where
 * shrinking it would leave them smaller. Returns: (transfer none): the face itself otherwise. */
const PnpFigureFace *pnp_galley_narrow_face(const PnpGalley *galley, const PnpBlock *block, double width,
                                            double least);
