/* The words on a virtual table. Ids start with "table.". */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_table_phrases[] = {
    /* On small buttons: a dozen letters at most. */
    {"table.shuffle", "Shuffle"},
    {"table.recall", "Recall"},
    {"table.turn-over", "Turn over"},

    /* The variants of a kit that has optional parts. */
    {"table.all-parts", "All parts"},
    {"table.basic-game", "Basic game"},
    {NULL, NULL},
};
