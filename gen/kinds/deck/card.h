/* A deck as it was read, and one of its cards as elements see it. */
#pragma once

#include "element/elements.h"
#include "kinds/deck/shapes.h"
#include "part/making.h"

typedef struct {
    PnpPart part;
    PnpCards *cards;
    PnpSize given_size; /* before an outline or a standee changed it */
    double base;
    PnpSize face; /* a standee is two of these and their feet */
    gboolean standee;
    PnpCardShapes *shapes;
    PnpAssembly assembly;
    PnpDefinition *definition;
    const PnpNode *face_nodes[2];
    const PnpElements *faces[2];
    int *numbers;
    const char *total;
} PnpDeck;

typedef struct {
    PnpScope scope;
    const PnpDeck *deck;
    int row;
    PnpNumberText *texts; /* room for the numbers that are asked for */
} PnpCardFactScope;

/* All that a card's face is drawn from. It points into itself, so it stays where it is set up. */
typedef struct {
    PnpNumberText texts[3];
    PnpCardFactScope facts;
    PnpRowScope row;
    PnpCanvas canvas;
} PnpCard;

/* card.c */
const PnpCanvas *pnp_card_set_up(PnpCard *card, const PnpDeck *deck, int row, PnpSide side);
/* @reader with the card's placeholders, in the deck's own language: a cut is the same in every one. */
PnpReader pnp_card_read_for_cut(PnpCard *card, const PnpDeck *deck, int row, PnpReader reader);

/* dies.c */
/* Also sets the part's size. Call it once the deck has its pieces. */
void pnp_deck_set_outlines(PnpDeck *deck, PnpOutlineKeys keys);
/* Call it once the faces are prepared. */
void pnp_deck_set_dies(PnpDeck *deck);
