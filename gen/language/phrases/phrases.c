/* Finds a phrase among the tables. */
#include "language/phrases/phrases.h"

#include <string.h>

const PnpPhraseTable pnp_phrase_tables[] = {
    {"Sheets of cards, and the test sheet", pnp_sheet_phrases},
    {"The tiles of boards", pnp_tile_phrases},
    {"A kit's first page and its guide", pnp_guide_phrases},
    {"Rulebooks", pnp_rulebook_phrases},
    {"Diagrams of stone games", pnp_diagram_phrases},
    {"Virtual tables", pnp_table_phrases},
    {NULL, NULL},
};

const PnpPhrase *pnp_phrase_find(const char *id)
{
    for (const PnpPhraseTable *table = pnp_phrase_tables; table->phrases != NULL; table++)
        for (const PnpPhrase *phrase = table->phrases; phrase->id != NULL; phrase++)
            if (strcmp(phrase->id, id) == 0)
                return phrase;
    return NULL;
}

const char **pnp_phrases_list_ids(void)
{
    GPtrArray *ids = g_ptr_array_new();
    for (const PnpPhraseTable *table = pnp_phrase_tables; table->phrases != NULL; table++)
        for (const PnpPhrase *phrase = table->phrases; phrase->id != NULL; phrase++)
            g_ptr_array_add(ids, (gpointer)phrase->id);

    g_ptr_array_add(ids, NULL);
    return (const char **)g_ptr_array_free(ids, FALSE);
}
