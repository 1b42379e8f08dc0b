/* Best play by search, for Sigma and Tsyanshidzi, which have no published formula. */
#pragma once

#include "kinds/diagram/stones/match.h"

/* It remembers the positions that it has solved, and has one allowance of work for its whole life. */
typedef struct PnpSearch PnpSearch;

PnpSearch *pnp_search_new(PnpStoneGame game);
void pnp_search_free(PnpSearch *search);

/* Sets @next, in @arena, to a position that wins if any does. Returns FALSE once the allowance is spent. */
gboolean pnp_search_move(PnpSearch *search, PnpHeaps position, PnpArena *arena, PnpHeaps *next);
