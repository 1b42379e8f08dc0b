/* The words on sheets of cards and on the test sheet. Ids start with "sheet.". */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_sheet_phrases[] = {
    {NULL, NULL},
};
