/* The words in the chart of a stone game. */
#include "kinds/diagram/chart.h"

typedef struct {
    const PnpReader *reader;
    const PnpWording *wording;
    const PnpMatch *match;
    const char *players[2];
    PnpChartWords *words;
} Speaker;

static const char *const titles[] = {
    [PNP_BACHET] = "diagram.bachet.title",
    [PNP_KAYLES] = "diagram.kayles.title",
    [PNP_NIM] = "diagram.nim.title",
    [PNP_SIGMA] = "diagram.sigma.title",
    [PNP_FAIR_EXCHANGE] = "diagram.fair-exchange.title",
    [PNP_TSYANSHIDZI] = "diagram.tsyanshidzi.title",
};

static const char *const rules[] = {
    [PNP_BACHET] = "diagram.bachet.rule",
    [PNP_KAYLES] = "diagram.kayles.rule",
    [PNP_NIM] = "diagram.nim.rule",
    [PNP_SIGMA] = "diagram.sigma.rule",
    [PNP_FAIR_EXCHANGE] = "diagram.fair-exchange.rule",
    [PNP_TSYANSHIDZI] = "diagram.tsyanshidzi.rule",
};

/* @words are as for pnp_say_words(). */
static const char *say_words(const Speaker *speaker, const char *const *words)
{
    g_autofree char *text = pnp_say_words(speaker->wording, words);
    return pnp_arena_strdup(speaker->reader->arena, text);
}
#define SAY(speaker, ...) say_words((speaker), (const char *const[]){__VA_ARGS__, NULL})

static const char *number(const Speaker *speaker, int value)
{
    return pnp_arena_printf(speaker->reader->arena, "%d", value);
}

static const char *tell_shift(const Speaker *speaker, const PnpTurn *turn)
{
    const PnpShift *shift = &turn->shift;
    const int *sizes = turn->shifted.sizes;

    switch (shift->kind) {
    case PNP_SHIFT_JOIN:
        return SAY(speaker, "diagram.joins", "first", number(speaker, sizes[shift->to[0]] - shift->stones),
                   "second", number(speaker, shift->stones));
    case PNP_SHIFT_SPLIT:
        return SAY(speaker, "diagram.splits", "count", number(speaker, sizes[shift->from] + shift->stones),
                   "first", number(speaker, sizes[shift->from]), "second", number(speaker, shift->stones));
    case PNP_SHIFT_SHARE:
        return SAY(speaker, "diagram.shifts", "count", number(speaker, 2 * shift->stones), "color",
                   speaker->words->colors[shift->from % PNP_STONE_COLORS], "row",
                   number(speaker, shift->from / PNP_STONE_COLORS + 1));
    case PNP_SHIFT_PASS:
        return SAY(speaker, "diagram.passes");
    default:
        return NULL;
    }
}

static const char *tell_taking(const Speaker *speaker, const PnpTurn *turn)
{
    int taken = 0, heaps = 0, row = 0;
    for (int i = 0; i < turn->after.count; i++) {
        if (turn->after.sizes[i] < turn->shifted.sizes[i]) {
            taken += turn->shifted.sizes[i] - turn->after.sizes[i];
            heaps++;
            row = i / PNP_STONE_COLORS + 1;
        }
    }

    if (heaps == 0)
        return NULL;
    if (speaker->match->game == PNP_FAIR_EXCHANGE)
        return SAY(speaker, "diagram.trades", "count", number(speaker, taken / 2), "row",
                   number(speaker, row));
    if (speaker->match->game == PNP_TSYANSHIDZI && heaps > 1)
        return SAY(speaker, "diagram.takes-from-all", "count", number(speaker, taken / heaps));
    return SAY(speaker, "diagram.takes", "count", number(speaker, taken));
}

static void append_size(GString *text, const char *separator, int size)
{
    if (size > 0)
        g_string_append_printf(text, "%s%d", text->len > 0 ? separator : "", size);
}

/* In Kayles, stones that stand side by side are a group. */
static void append_groups(GString *text, PnpHeaps row)
{
    int size = 0;
    for (int i = 0; i < row.count; i++) {
        if (row.sizes[i] > 0) {
            size++;
        } else {
            append_size(text, " + ", size);
            size = 0;
        }
    }
    append_size(text, " + ", size);
}

/* The score, or the sizes of the heaps or groups that remain. */
static const char *tell_result(const Speaker *speaker, const PnpTurn *turn)
{
    PnpStoneGame game = speaker->match->game;
    if (game == PNP_FAIR_EXCHANGE)
        return pnp_arena_printf(speaker->reader->arena, "%d : %d", turn->score[0], turn->score[1]);

    g_autoptr(GString) text = g_string_new(NULL);
    if (game == PNP_KAYLES) {
        append_groups(text, turn->after);
    } else {
        for (int i = 0; i < turn->after.count; i++)
            append_size(text, ", ", turn->after.sizes[i]);
    }
    return pnp_arena_strdup(speaker->reader->arena, text->len > 0 ? text->str : "0");
}

static const char *tell_verdict(const Speaker *speaker)
{
    PnpOutcome outcome = pnp_match_outcome(speaker->match);
    if (outcome == PNP_UNFINISHED)
        return NULL;
    if (outcome == PNP_DRAWN)
        return SAY(speaker, "diagram.draw");

    int winner = outcome == PNP_SECOND_WINS ? 1 : 0;
    return SAY(speaker, "diagram.wins", "player", speaker->players[winner]);
}

static gboolean name_players(Speaker *speaker, const PnpNode *names)
{
    if (names == NULL) {
        gboolean exchange = speaker->match->game == PNP_FAIR_EXCHANGE;
        speaker->players[0] = SAY(speaker, exchange ? "diagram.red-player" : "diagram.first-player");
        speaker->players[1] = SAY(speaker, exchange ? "diagram.green-player" : "diagram.second-player");
        return TRUE;
    }

    if (names->count != 2) {
        pnp_error(pnp_reader_place(speaker->reader, names), "bad-value", "write it like [Ann, Ben]",
                  "'players' needs two names");
        return FALSE;
    }

    for (int i = 0; i < 2; i++)
        speaker->players[i] = pnp_read_prose(speaker->reader, names->items[i]);
    return speaker->players[0] != NULL && speaker->players[1] != NULL;
}

static void tell_turns(const Speaker *speaker)
{
    PnpChartWords *words = speaker->words;
    const GArray *turns = speaker->match->turns;
    words->turns = pnp_arena_new(speaker->reader->arena, PnpTurnWords, turns->len);

    for (guint i = 0; i < turns->len; i++) {
        const PnpTurn *turn = &g_array_index(turns, PnpTurn, i);
        PnpTurnWords *told = &words->turns[i];
        told->who = i == 0 ? SAY(speaker, "diagram.start") : speaker->players[turn->player];
        told->shift = tell_shift(speaker, turn);
        told->take = tell_taking(speaker, turn);
        told->result = tell_result(speaker, turn);

        if (told->take != NULL)
            words->legend[PNP_STONE_TAKEN] = SAY(speaker, "diagram.taken");
        if (turn->shift.stones > 0)
            words->legend[PNP_STONE_ARRIVED] = SAY(speaker, "diagram.shifted-here");
        if (turn->shift.kind == PNP_SHIFT_SHARE)
            words->legend[PNP_STONE_GONE] = SAY(speaker, "diagram.shifted-away");
    }
}

gboolean pnp_chart_find_words(const PnpDefinition *definition, const PnpDiagramKeys *keys,
                              const PnpMatch *match, PnpChartWords *words)
{
    static const char *const colors[] = {"diagram.red", "diagram.green", "diagram.grey"};
    Speaker speaker = {&definition->reader, definition->wording, match, .words = words};
    if (!name_players(&speaker, keys->players))
        return FALSE;

    gboolean exchange = match->game == PNP_FAIR_EXCHANGE;
    *words = (PnpChartWords){0};
    words->title = keys->title != NULL ? keys->title : SAY(&speaker, titles[match->game]);
    words->rule = SAY(&speaker, rules[match->game], "count", number(&speaker, match->take));
    words->result_heading = SAY(&speaker, exchange ? "diagram.score" : "diagram.left");
    words->verdict = tell_verdict(&speaker);

    if (exchange) {
        for (int color = 0; color < PNP_STONE_COLORS; color++)
            words->colors[color] = SAY(&speaker, colors[color]);
    }

    tell_turns(&speaker);
    return TRUE;
}
