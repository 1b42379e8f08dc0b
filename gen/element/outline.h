/* The outline of a card or a board, from its `outline:`. */
#pragma once

#include "part/definition.h"

#define PNP_OUTLINE_HELP                                                                                     \
    "The cut: rect (the default), ellipse, hexagon, flat-hexagon, a number of sides, a list of corners [x, " \
    "y], "                                                                                                   \
    "or a map with a shape's keys"

typedef struct {
    const PnpNode *node; /* may be NULL */
    PnpSize size;
    double radius;
    gboolean may_shrink; /* a regular polygon in a square keeps its proportions, and gives up the rest */
} PnpOutlineKeys;

/* After an error, the die is a rectangle. */
PnpDie pnp_outline_read(const PnpReader *reader, const PnpOutlineKeys *keys);
/* Reports a `radius` of the definition's own that does nothing for @die. */
void pnp_outline_check_radius(const PnpDefinition *definition, const PnpDie *die, double radius);
