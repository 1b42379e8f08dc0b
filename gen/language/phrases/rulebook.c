/* The words that a rulebook prints by itself. Ids start with "rulebook.". */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_rulebook_phrases[] = {
    /* After a reference, in brackets or after a comma. No line breaks at its spaces. */
    {"rulebook.page", "p. {{page}}"},
    /* The headings of alerts, such as "> [!NOTE]". */
    {"rulebook.note", "Note"},
    {"rulebook.tip", "Tip"},
    {"rulebook.important", "Important"},
    {"rulebook.warning", "Warning"},
    {"rulebook.caution", "Caution"},
    /* Round the words of <q>. */
    {"rulebook.opening-quote", "“"},
    {"rulebook.closing-quote", "”"},
    {NULL, NULL},
};
