/* Which sheets of card a tiled board is mounted on, flat or hinged. Pure arithmetic. */
#pragma once

#include "sheet/tiles/layout.h"

/* More panels no longer fold. */
#define PNP_MAX_PANELS 4

/* A size in which card is sold. */
typedef struct {
    const char *name; /* "A2" or "Tabloid"; NULL for one that goes by its size in inches */
    PnpSize size;     /* upright */
} PnpBacking;

/* The board on columns x rows panels, each cut from one backing. Hinges lie on seams. The panels form a row
 * or a column, which folds in a zigzag, or 2 x 2, which folds if one of its four joints is left open. */
typedef struct {
    const PnpBacking *backing; /* NULL where there is no such way */
    int columns, rows;
    /* The panels' edges, from 0 to the board's size. The inner ones are the hinges. */
    double x[PNP_MAX_PANELS + 1], y[PNP_MAX_PANELS + 1];
} PnpMount;

typedef struct {
    gboolean is_mounted; /* if so and neither way has a backing, it is mounted in loose pieces */
    PnpMount flat;       /* one panel */
    PnpMount hinged;     /* several, on a smaller backing */
} PnpMounting;

/* Backings are those sold beside @paper: in inches for a paper in inches, and otherwise A sizes. */
PnpMounting pnp_mounting_find(const PnpTiling *tiling, PnpSize paper);

static inline int pnp_mount_count_panels(const PnpMount *mount)
{
    return mount->columns * mount->rows;
}
