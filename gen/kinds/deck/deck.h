/* Decks: cards, tokens and standees. */
#pragma once

#include "part/part.h"

extern const PnpKind pnp_deck_kind;

/* Returns: (nullable): the worksheet of an @input such as "game.xlsx#Tokens". @file (may be NULL) gets a copy
 * of the rest. */
const char *pnp_table_input_split(const char *input, char **file);
/* The definition that a bare table gets, as YAML. Its paths start with @folder, which is "" or ends in a
 * slash. Returns: (nullable): NULL after errors. */
char *pnp_table_deck_write(PnpContext *context, const char *input, const char *folder, PnpPlace place);
/* The same for a folder of finished card pictures, with paths relative to it. */
char *pnp_picture_deck_write(const PnpLoad *load, const char *path, PnpPlace place);

#define PNP_FOLDER_TABLE "cards.csv"
/* That deck as a user would write it, with its cards in a @table of that name. Its paths start with @way. */
char *pnp_picture_deck_copy(const PnpLoad *load, const char *path, const char *way, char **table,
                            PnpPlace place);
