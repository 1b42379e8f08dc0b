/* Inside the chart of a stone game: its words (words.c) and its stones (heaps.c). */
#pragma once

#include "kinds/diagram/diagram.h"

typedef enum {
    PNP_STONE_STAYS,
    PNP_STONE_TAKEN,
    PNP_STONE_ARRIVED,
    PNP_STONE_GONE,
    PNP_STONE_STATES
} PnpStoneState;

/* What is said of one turn. The sentences are NULL where there is nothing to say. */
typedef struct {
    const char *who, *shift, *take, *result;
} PnpTurnWords;

/* Translated, and in the definition's arena. */
typedef struct {
    const char *title, *rule, *result_heading;
    const char *verdict;                  /* NULL in an unfinished game */
    const char *colors[PNP_STONE_COLORS]; /* of fair exchange, else NULL */
    const char *legend[PNP_STONE_STATES]; /* NULL for a state that needs no explaining */
    PnpTurnWords *turns;
} PnpChartWords;

gboolean pnp_chart_find_words(const PnpDefinition *definition, const PnpDiagramKeys *keys,
                              const PnpMatch *match, PnpChartWords *words);

/* Where the stones of any turn go. Fair exchange has a shelf for each row; the other games have one. */
typedef struct {
    const PnpMatch *match;
    int lines, most_lines; /* of stones in a heap */
    int shelves;
    double shelf_height;
    double color_width; /* of a column of fair exchange */
    PnpSize size;
    PnpList *stones[PNP_STONE_COLORS][PNP_STONE_STATES]; /* centred on the origin */
} PnpHeapLayout;

void pnp_heap_layout_init(PnpHeapLayout *layout, const PnpMatch *match);
void pnp_heap_layout_clear(PnpHeapLayout *layout);
/* Replaces the number of lines that suits a chart of any width. */
void pnp_heap_layout_set_lines(PnpHeapLayout *layout, int lines);
/* Makes the columns of fair exchange at least so wide. */
void pnp_heap_layout_widen(PnpHeapLayout *layout, double color_width);

void pnp_heap_layout_draw(const PnpHeapLayout *layout, const PnpTurn *turn, PnpList *list, PnpPoint corner);
/* A stone in no player's colour, for the legend. */
void pnp_heap_layout_draw_sample(const PnpHeapLayout *layout, PnpStoneState state, PnpList *list,
                                 PnpPoint center);

PnpColor pnp_chart_player_color(PnpStoneGame game, int player);
/* At least the operations that a turn takes to draw. */
int pnp_chart_weigh_turn(const PnpTurn *turn);
