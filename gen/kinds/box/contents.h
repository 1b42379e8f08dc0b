/* The room that a box needs, from what it holds or by measure. */
#pragma once

#include "kinds/box/net.h"
#include "part/definition.h"

/* The first member of a box's own keys. */
typedef struct {
    PnpCommonKeys common;
    const char *deck;
    const PnpNode *holds, *inside;
    PnpSize size, sleeve_size;
    int cards;
    double thickness, sleeve_film, stack, clearance;
    gboolean sleeves;
} PnpContentKeys;

#define PNP_CONTENT_DEFAULTS                                                                                 \
    {                                                                                                        \
        .thickness = 0.33 * PNP_MM, .sleeve_film = 0.1 * PNP_MM, .clearance = 2 * PNP_MM                     \
    }

extern const PnpKeyTable pnp_content_keys;

/* Also fills in the number of cards, where that is known. Returns FALSE after errors. */
gboolean pnp_box_find_room(PnpDefinition *definition, PnpContentKeys *given, PnpBoxRoom *room);
