/* Where the elements of a face lie, for the preview. With the option `marks_elements`, each leaves a link in
 * the list that it is drawn in, which changes nothing that is painted. */
#pragma once

#include "element/element.h"

/* One repetition of an element. */
typedef struct {
    const PnpDefinition *definition;
    const PnpElement *element;
    const PnpElement *group; /* the innermost one round it; may be NULL */

    /* These are in the coordinates of its frame. */
    PnpRect box;      /* as its keys give it: before it is turned, or carried to the bleed */
    PnpRect room;     /* that `box` and `at` count in */
    PnpRect own_room; /* the same once the user has typed one of them, which `origin: bleed` makes differ */
    PnpSize whole;    /* that per cent is of in its other keys */
    PnpPoint offset;  /* which `box` lacks */
    double rotate;
    gboolean flows, grows;
    gboolean has_cells; /* its `from` and `to` name those of a board */

    PnpMatrix matrix; /* from there to the face, without its own `rotate` */
    PnpRect ink;      /* on the face; may be PNP_NO_RECT */
} PnpSpot;

/* @spot has its box, room and matrix. The instance has drawn all that follows @before, which may be NULL. */
void pnp_list_add_spot(PnpList *list, const PnpInstance *instance, PnpSpot spot, const PnpOp *before);

/* Returns: (transfer full): the PnpSpots of a face, each group before what it holds, in the order of
 * painting. */
GArray *pnp_list_collect_spots(const PnpList *face);
