/* Inside a position diagram: the ground that things are placed on. */
#pragma once

#include "kinds/board/face.h"
#include "kinds/diagram/diagram.h"

#define PNP_DIAGRAM_INK 0x1b1f24

/* What the entries of `place` lie on, so that the cells' labels can keep out of their way. */
typedef struct {
    PnpRect *cells; /* for each cell, what lies on its middle; without a width where nothing does */
    GArray *rects;  /* of PnpRect */
} PnpCover;

typedef struct {
    PnpDefinition *definition;
    const PnpDiagramKeys *keys;
    PnpReader reader;
    const PnpBoard *board; /* NULL on a bare area */
    const PnpGrid *grid;   /* NULL where places are points */
    PnpFigures *figures;
    PnpRect shown; /* the board, or what the crop leaves of it */
    PnpRect page;
    gboolean cropped;
    double scale;
    double label_size; /* before the scale; 0 where labels shrink with the rest */
    PnpCover *cover;   /* NULL where the board keeps its own labels */
} PnpGround;

/* A cell, or a point, which is a rectangle without a size. */
typedef struct {
    PnpRect box;
    int cell; /* -1 for a point */
} PnpGroundSpot;

/* Loads each path once. Returns: (transfer none) (nullable): NULL after an error at @node. */
const PnpPart *pnp_ground_load(const PnpGround *ground, const char *path, const PnpNode *node,
                               const PnpKind *kind);

/* Appends to @spots (of PnpGroundSpot) one place, or a list of places. A place is a cell, a range of cells,
 * or a point. */
gboolean pnp_ground_find(const PnpGround *ground, const PnpNode *node, GArray *spots);

/* Paints the entries of `place`. */
gboolean pnp_ground_place(const PnpGround *ground, const PnpNode *entries, PnpList *list);

/* backdrop.c */
/* Paints the board: faded, and without the labels that `label-size` sets anew. */
void pnp_ground_draw_board(const PnpGround *ground, PnpList *list);

/* labels.c */
/* The room that coordinates of the printed @size take round the cells, as printed. */
PnpEdges pnp_ground_measure_coordinates(const PnpGround *ground, double size);
void pnp_ground_draw_labels(const PnpGround *ground, PnpList *list);
/* Notes that something lies on @rect. */
void pnp_ground_cover(const PnpGround *ground, PnpRect rect);
