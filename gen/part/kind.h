/* A kind of definition, and the traits by which a run handles its parts without asking which kind they are.
 */
#pragma once

#include "data/yaml/keys.h"
#include "draw/list.h"

typedef struct PnpDefinition PnpDefinition;
typedef struct PnpMaking PnpMaking; /* part/making.h */
typedef struct PnpPart PnpPart;

typedef enum {
    PNP_PIECES_CARDS,  /* each has a name and copies, and is counted, picked and reprinted by itself */
    PNP_PIECES_SINGLE, /* there is one, which stands for the part */
    PNP_PIECES_PAGES,  /* they are printed once and in order, on both sides of the paper */
} PnpPieceRole;

typedef enum {
    PNP_PLANNER_CARDS,          /* many on a sheet */
    PNP_PLANNER_TILES,          /* one over several sheets */
    PNP_PLANNER_CARDS_OR_TILES, /* tiles only where it does not fit the paper */
    PNP_PLANNER_LEAVES,         /* each piece is a page already */
} PnpPlanner;

typedef enum { PNP_STOCK_PAPER, PNP_STOCK_CARD } PnpStock;

typedef struct {
    const char *name; /* the value of `kind:` */
    const PnpKeyTable *keys;
    /* Adds one part or several to @parts. Returns FALSE after errors. */
    gboolean (*load)(PnpDefinition *definition, GPtrArray *parts);

    PnpPieceRole pieces;
    PnpPlanner planner;
    PnpStock stock;
    gboolean is_cut_out;      /* so it takes guides, low ink and die lines */
    gboolean is_mounted;      /* its tiles are glued onto a backing */
    gboolean is_illustration; /* a kit prints it as a figure of its rules, not on sheets of its own */

    /* Draws an illustration anew, @width wide, with labels of @least points. Sets @size.
     * Returns: (transfer full) (nullable): NULL where shrinking it does as well, or has to do. May be NULL.
     */
    PnpList *(*draw_narrower)(const PnpPart *part, double width, double least, PnpSize *size);
    /* Returns: (nullable): the steps that a part needs beside printing, cutting and mounting. May be NULL. */
    const PnpMaking *(*get_making)(const PnpPart *part);
} PnpKind;
