/* The course of a game: whose turn it is, when it ends and who wins. */
#include "kinds/diagram/stones/rules.h"
#include "kinds/diagram/stones/search.h"

#include <string.h>

static PnpReferee *const referees[] = {
    [PNP_BACHET] = pnp_referee_bachet,
    [PNP_KAYLES] = pnp_referee_kayles,
    [PNP_NIM] = pnp_referee_nim,
    [PNP_SIGMA] = pnp_referee_sigma,
    [PNP_FAIR_EXCHANGE] = pnp_referee_exchange,
    [PNP_TSYANSHIDZI] = pnp_referee_tsyanshidzi,
};

PnpMatch *pnp_match_new(PnpStoneGame game, int take, PnpHeaps start, const int score[2])
{
    PnpMatch *match = g_new0(PnpMatch, 1);
    match->game = game;
    match->take = take;
    match->turns = g_array_new(FALSE, FALSE, sizeof(PnpTurn));

    PnpHeaps heaps = pnp_heaps_copy(&match->arena, start);
    PnpTurn turn = {.player = 1, .shifted = heaps, .after = heaps, .score = {score[0], score[1]}};
    g_array_append_val(match->turns, turn);
    return match;
}

void pnp_match_free(PnpMatch *match)
{
    if (match == NULL)
        return;
    pnp_search_free(match->search);
    g_array_unref(match->turns);
    pnp_arena_clear(&match->arena);
    g_free(match);
}

const PnpTurn *pnp_match_get_last(const PnpMatch *match)
{
    return &g_array_index(match->turns, PnpTurn, match->turns->len - 1);
}

/* Returns: (nullable): the rule that has ended the game. */
static const char *find_end(const PnpMatch *match)
{
    const PnpTurn *last = pnp_match_get_last(match);
    if (match->game != PNP_FAIR_EXCHANGE)
        return pnp_heaps_total(last->after) == 0 ? "the last stone has been taken" : NULL;

    if (pnp_heaps_total_of_color(last->after, PNP_RED) == 0 ||
        pnp_heaps_total_of_color(last->after, PNP_GREEN) == 0)
        return "a player has no stones left";

    /* Every trade scores, so an unchanged score shows that there was none. */
    int quiet_turns = 2 * last->after.count / PNP_STONE_COLORS;
    if ((int)match->turns->len > quiet_turns &&
        memcmp(last[-quiet_turns].score, last->score, sizeof last->score) == 0)
        return "as many rounds as there are rows have passed without a trade";
    return NULL;
}

PnpOutcome pnp_match_outcome(const PnpMatch *match)
{
    if (find_end(match) == NULL)
        return PNP_UNFINISHED;

    const PnpTurn *last = pnp_match_get_last(match);
    int winner = match->game == PNP_NIM ? 1 - last->player : last->player;
    if (match->game == PNP_FAIR_EXCHANGE) {
        if (last->score[PNP_RED] == last->score[PNP_GREEN])
            return PNP_DRAWN;
        winner = last->score[PNP_GREEN] > last->score[PNP_RED] ? PNP_GREEN : PNP_RED;
    }
    return winner == 0 ? PNP_FIRST_WINS : PNP_SECOND_WINS;
}

char *pnp_match_play(PnpMatch *match, PnpHeaps position)
{
    const char *end = find_end(match);
    if (end != NULL)
        return g_strdup_printf("the game is over, since %s", end);

    const PnpTurn *last = pnp_match_get_last(match);
    PnpTurn turn = {
        .player = 1 - last->player,
        .shifted = last->after,
        .after = pnp_heaps_copy(&match->arena, last->after),
        .score = {last->score[0], last->score[1]},
    };

    char *foul = referees[match->game](match, position, &turn);
    if (foul == NULL)
        g_array_append_val(match->turns, turn);
    return foul;
}
