/* A board's cells: where they lie and what they are called. Square, hex and track grids share a lattice of
 * columns and rows; a graph has named nodes instead. */
#pragma once

#include "data/yaml/keys.h"
#include "draw/list.h"

typedef enum { PNP_GRID_SQUARE, PNP_GRID_HEX, PNP_GRID_TRACK, PNP_GRID_GRAPH } PnpGridType;
typedef enum { PNP_HEX_POINTY, PNP_HEX_FLAT } PnpHexOrientation;
typedef enum { PNP_HEXES_RECTANGLE, PNP_HEXES_HEXAGON, PNP_HEXES_RHOMBUS } PnpHexOutline;
typedef enum { PNP_TRACK_RING, PNP_TRACK_SNAKE, PNP_TRACK_SPIRAL } PnpTrackPath;
typedef enum { PNP_PLAY_CELLS, PNP_PLAY_INTERSECTIONS } PnpGridPlay;
typedef enum { PNP_NODE_CIRCLE, PNP_NODE_SQUARE } PnpNodeShape;

typedef struct {
    PnpRect box;
    int column, row;  /* from 0, at the bottom left */
    const char *name; /* of a graph's node */
} PnpCell;

typedef struct {
    int from, to;
    gboolean arrow;
} PnpGraphEdge;

typedef struct {
    /* The keys. */
    PnpGridType type;
    int columns, rows, side, start;
    PnpSize cell; /* once laid out, the bounds of one cell */
    PnpHexOrientation orientation;
    PnpHexOutline outline;
    PnpTrackPath path;
    gboolean clockwise;
    PnpGridPlay play;
    PnpNodeShape shape;
    PnpColor fill, stroke;
    double stroke_width, frame_width;
    const PnpNode *nodes, *edge_list, *arrow_list;

    PnpRect area;   /* the bounds of all cells on the board */
    PnpCell *cells; /* in the order of their numbers */
    int count;
    int *lattice;      /* row by row: a cell's index, or -1 */
    GHashTable *names; /* from a node's name to its PnpCell */
    GArray *edges;     /* of PnpGraphEdge */

    /* Names such as "c3" follow the labels. */
    gboolean skip_i;
    int first_row;
} PnpGrid;

extern const PnpKeyTable pnp_grid_keys;

/* Reads @node and lays the cells out inside @border. A zero @size is set to fit them. */
gboolean pnp_grid_read(PnpGrid *grid, const PnpReader *reader, const PnpNode *node, PnpEdges border,
                       PnpSize *size);
void pnp_grid_clear(PnpGrid *grid);

/* The index of a cell, or -1 where there is none. */
int pnp_grid_at(const PnpGrid *grid, int column, int row);
/* Where the lattice puts a centre, whether or not a cell is there. */
PnpPoint pnp_grid_center(const PnpGrid *grid, int column, int row);
/* The index of the neighbour of @beside whose centre is at @point, or -1. */
int pnp_grid_near(const PnpGrid *grid, const PnpCell *beside, PnpPoint point);
/* The line that parts the first @count columns, or rows from the bottom, from the others. */
double pnp_grid_after_column(const PnpGrid *grid, double count);
double pnp_grid_after_row(const PnpGrid *grid, double count);

/* graph.c */
gboolean pnp_graph_read(PnpGrid *grid, const PnpReader *reader, PnpSize board);

/* names.c */
typedef struct {
    char text[32];
} PnpShortName;
/* a, b, ... z, aa, ab, ... from 0. */
PnpShortName pnp_grid_letters(int index, gboolean skip_i);
/* "c3", a track's number or a node's name. It may live in @storage. */
const char *pnp_grid_name(const PnpGrid *grid, int index, PnpShortName *storage);
/* Appends to @indices (of int) the cell or the range of cells that @name gives. */
gboolean pnp_grid_find(const PnpGrid *grid, const PnpReader *reader, const PnpNode *name, GArray *indices);
/* The bounds of the same. */
gboolean pnp_grid_find_bounds(const PnpGrid *grid, const PnpReader *reader, const PnpNode *name,
                              PnpRect *bounds);

/* draw.c */
/* Adds the outline of a cell that fills @box. */
void pnp_grid_append_outline(const PnpGrid *grid, PnpRect box, PnpPath *path);
/* Has @draw add each of @count things, in groups that a tile can keep or drop whole. Stops past the limit on
 * operations. */
typedef void (*PnpDrawOne)(gconstpointer data, int index, PnpList *list);
void pnp_draw_in_groups(PnpList *list, int count, PnpDrawOne draw, gconstpointer data);
/* What lies under the cells' own fills: a graph's edges. */
void pnp_grid_draw_edges(const PnpGrid *grid, PnpList *list);
void pnp_grid_draw_lines(const PnpGrid *grid, PnpList *list);
