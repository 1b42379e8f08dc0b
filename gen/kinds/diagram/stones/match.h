/* A game with stones, turn by turn: it accepts only legal moves, and knows the end and the winner. */
#pragma once

#include "base/arena.h"

#define PNP_MAX_STONES 10000
#define PNP_MAX_HEAPS 999

typedef enum { PNP_BACHET, PNP_KAYLES, PNP_NIM, PNP_SIGMA, PNP_FAIR_EXCHANGE, PNP_TSYANSHIDZI } PnpStoneGame;

/* A row of fair exchange is three heaps in this order. The first two are also the players. */
enum { PNP_RED, PNP_GREEN, PNP_GREY, PNP_STONE_COLORS };

/* A position. In Kayles each place of the row is a heap of 0 or 1. */
typedef struct {
    int count;
    int *sizes;
} PnpHeaps;

/* What a turn does before it takes. */
typedef enum {
    PNP_SHIFT_NONE,
    PNP_SHIFT_JOIN,
    PNP_SHIFT_SPLIT,
    PNP_SHIFT_SHARE,
    PNP_SHIFT_PASS
} PnpShiftKind;

typedef struct {
    PnpShiftKind kind;
    int stones; /* that each receiving heap gains */
    /* Heaps of the shifted position. A join has only to[0], and a split has no to[1]. */
    int from, to[2];
} PnpShift;

/* The stones taken are the difference of the two positions, which have the same heaps in the same order. */
typedef struct {
    int player; /* 0 moves first */
    PnpShift shift;
    PnpHeaps shifted, after;
    int score[2];       /* of fair exchange, after the turn */
    gboolean reordered; /* the move was legal only with its heaps read in another order */
} PnpTurn;

typedef struct {
    PnpStoneGame game;
    int take;      /* Bachet's limit */
    GArray *turns; /* of PnpTurn; the first is the start, which shifts and takes nothing */
    struct PnpSearch *search;
    PnpArena arena;
} PnpMatch;

/* Copies @start, which keeps to the limits above. */
PnpMatch *pnp_match_new(PnpStoneGame game, int take, PnpHeaps start, const int score[2]);
void pnp_match_free(PnpMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpMatch, pnp_match_free)

/* Valid until the next move. */
const PnpTurn *pnp_match_get_last(const PnpMatch *match);

/* Plays the move that leaves @position. Outside Kayles and fair exchange, empty heaps may be left out and
 * the order is free. Returns: (transfer full) (nullable): NULL, or which rule the move breaks. */
char *pnp_match_play(PnpMatch *match, PnpHeaps position);

/* Plays a winning move if there is one, else a small one, in an unfinished game other than fair exchange.
 * Returns FALSE where the search runs out of the work that it may spend on one match. */
gboolean pnp_match_play_best(PnpMatch *match);

typedef enum { PNP_FIRST_WINS, PNP_SECOND_WINS, PNP_DRAWN, PNP_UNFINISHED } PnpOutcome;
PnpOutcome pnp_match_outcome(const PnpMatch *match);

int pnp_heaps_total(PnpHeaps heaps);
/* The stones of one colour in a position of fair exchange. */
int pnp_heaps_total_of_color(PnpHeaps heaps, int color);
