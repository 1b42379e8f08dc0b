/* The words that a rulebook prints by itself. Ids start with "rulebook.". */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_rulebook_phrases[] = {
    {NULL, NULL},
};
