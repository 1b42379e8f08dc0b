/* Inside this folder: each game's referee, and the work on heaps that they share. */
#pragma once

#include "kinds/diagram/stones/match.h"

/* Works out the turn that leads from the match's last position to @position. @turn comes as one that changes
 * nothing. Returns: (transfer full) (nullable): NULL, or which rule the move breaks. */
typedef char *PnpReferee(PnpMatch *match, PnpHeaps position, PnpTurn *turn);

PnpReferee pnp_referee_bachet, pnp_referee_kayles, pnp_referee_nim, pnp_referee_tsyanshidzi;
PnpReferee pnp_referee_sigma, pnp_referee_exchange;

/* Two rules that several games have. */
#define PNP_RULE_TAKE_ONE "it takes no stone, but a move must take at least one"
#define PNP_RULE_NO_GROWTH "it adds stones, but a move may only take them"

PnpHeaps pnp_heaps_copy(PnpArena *arena, PnpHeaps heaps);
/* A copy without the empty heaps, in the same order or with the smallest first. */
PnpHeaps pnp_heaps_without_empty(PnpArena *arena, PnpHeaps heaps);
PnpHeaps pnp_heaps_sorted(PnpArena *arena, PnpHeaps heaps);
/* The heaps of @all that have no partner of their size in @some. Both are sorted. */
PnpHeaps pnp_heaps_subtract(PnpArena *arena, PnpHeaps all, PnpHeaps some);
/* The first heap of @size other than heap @except, or -1. */
int pnp_heaps_find(PnpHeaps heaps, int size, int except);

/* In Sigma and Tsyanshidzi only a single stone may be taken whole. */
int pnp_most_to_take(int size);
