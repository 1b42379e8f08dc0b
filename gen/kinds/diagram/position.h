/* Inside a position diagram: the ground that things are placed on. */
#pragma once

#include "kinds/board/grid/grid.h"
#include "kinds/diagram/diagram.h"

typedef struct {
    PnpDefinition *definition;
    PnpReader reader;
    const PnpGrid *grid; /* NULL where places are points */
    const char *deck;    /* for cards that name none; may be NULL */
    PnpFigures *figures;
    PnpRect shown; /* the board, or what the crop leaves of it */
    PnpRect page;
    gboolean cropped;
} PnpGround;

/* Loads each path once. Returns: (transfer none) (nullable): NULL after an error at @node. */
const PnpPart *pnp_ground_load(const PnpGround *ground, const char *path, const PnpNode *node,
                               const PnpKind *kind);

/* Appends to @spots (of PnpRect) one place, or a list of places. A place is a cell, a range of cells, or
 * a point, which is a rectangle without a size. */
gboolean pnp_ground_find(const PnpGround *ground, const PnpNode *node, GArray *spots);

/* Paints the entries of `place`. */
gboolean pnp_ground_place(const PnpGround *ground, const PnpNode *entries, PnpList *list);
