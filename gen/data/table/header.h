/* Finds the row that names the columns, below any title or comments. */
#pragma once

#include "data/cells.h"

/* The index in @cells of row @number, or of the likeliest header where @number is 0. -1 if there is none. */
int pnp_header_find(const PnpCells *cells, int number);

/* Whether the row at the index @header holds the same kinds of value as the rows below it. */
gboolean pnp_header_is_like_a_card(const PnpCells *cells, int header);

/* How much @cells look like a table of cards: -1 for prose, and otherwise about how many of its columns have
 * names that we know. */
int pnp_header_rate_as_cards(const PnpCells *cells);

/* How many cells of @row are names that card tables often use, such as "name" or "qty". */
int pnp_header_count_usual_names(const PnpCellRow *row);

/* @name without invisible characters, with plain spaces, trimmed. */
char *pnp_header_clean_name(const char *name);
