/* The words on the tiles of a board. Ids start with "tile.". */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_tile_phrases[] = {
    {NULL, NULL},
};
