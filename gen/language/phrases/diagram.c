/* The words in the chart of a stone game. Ids start with "diagram.". */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_diagram_phrases[] = {
    {NULL, NULL},
};
