/* The words that pnpgen itself puts on paper, in English. Users' language files go by the ids, so an id and
 * the names of its holes never change. */
#pragma once

#include <glib.h>

typedef struct {
    const char *id;
    const char *english; /* with {{name}} holes */
} PnpPhrase;

/* Each ends with a row of NULLs. */
extern const PnpPhrase pnp_sheet_phrases[], pnp_tile_phrases[], pnp_guide_phrases[], pnp_rulebook_phrases[],
    pnp_diagram_phrases[], pnp_table_phrases[];

typedef struct {
    const char *title; /* for those who translate */
    const PnpPhrase *phrases;
} PnpPhraseTable;

/* All of them, and a row of NULLs. */
extern const PnpPhraseTable pnp_phrase_tables[];

/* Returns: (nullable). */
const PnpPhrase *pnp_phrase_find(const char *id);
/* Returns: (transfer container): every id, NULL-terminated. */
const char **pnp_phrases_list_ids(void);
