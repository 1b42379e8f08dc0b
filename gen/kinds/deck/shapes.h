/* The outlines of a deck's cards, which a column may choose. */
#pragma once

#include "element/outline.h"
#include "rows/cards.h"

typedef struct {
    PnpDie die;
    PnpPath sides[2]; /* its outline, for the elements of each */
} PnpCardShape;

typedef struct PnpCardShapes PnpCardShapes;

/* @get_reader gives the placeholders of a row, which last until it is called again. */
typedef PnpReader (*PnpFindReader)(gpointer data, int row);
PnpCardShapes *pnp_card_shapes_read(PnpOutlineKeys keys, int rows, PnpFindReader get_reader, gpointer data);
/* Accepts NULL. */
void pnp_card_shapes_free(PnpCardShapes *shapes);

gboolean pnp_card_shapes_differ(const PnpCardShapes *shapes);
const PnpCardShape *pnp_card_shapes_get(const PnpCardShapes *shapes, int row);
