/* The words of a kit's first page and of its guide. Ids start with "guide.". */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_guide_phrases[] = {
    {NULL, NULL},
};
