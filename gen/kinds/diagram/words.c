/* The words in the chart of a stone game. Each phrase is looked up in the definition's translations as it is
 * typed here, so its wording is part of the format; docs/diagrams.md lists them. */
#include "kinds/diagram/chart.h"

#define MAX_VALUES 3 /* in one phrase */

typedef struct {
    const PnpReader *reader;
    PnpSpan span;
    const PnpMatch *match;
    const char *players[2];
    PnpChartWords *words;
} Speaker;

static const char *const titles[] = {
    [PNP_BACHET] = "Bachet's game",
    [PNP_KAYLES] = "Kayles",
    [PNP_NIM] = "Nim",
    [PNP_SIGMA] = "Sigma",
    [PNP_FAIR_EXCHANGE] = "Fair exchange",
    [PNP_TSYANSHIDZI] = "Tsyanshidzi",
};

static const char *const rules[] = {
    [PNP_BACHET] = "Take 1 to {{count}}. Aim for the last stone.",
    [PNP_KAYLES] = "Take one, or two neighbours. Aim for the last stone.",
    [PNP_NIM] = "Take from one heap. Avoid the last stone.",
    [PNP_SIGMA] = "Join or split, then take from one heap. Aim for the last stone.",
    [PNP_FAIR_EXCHANGE] = "Shift, then trade. Aim for the most points.",
    [PNP_TSYANSHIDZI] = "Take from one heap, or equally from all. Aim for the last stone.",
};

/* @pairs holds names and values by turns, and ends with NULL. */
static const char *say_with(const Speaker *speaker, const char *phrase, const char *const *pairs)
{
    const char *names[MAX_VALUES], *values[MAX_VALUES];
    int count = 0;
    for (; pairs[0] != NULL; pairs += 2, count++) {
        names[count] = pairs[0];
        values[count] = pairs[1];
    }

    PnpPairs scope = pnp_pairs(NULL, count, names, values);
    PnpReader reader = *speaker->reader;
    reader.scope = &scope.scope;

    const char *text = pnp_read_prose(&reader, pnp_node_new_scalar(reader.arena, speaker->span, phrase));
    return text != NULL ? text : "";
}
#define SAY(speaker, phrase, ...) say_with((speaker), (phrase), (const char *const[]){__VA_ARGS__, NULL})

static const char *say(const Speaker *speaker, const char *phrase)
{
    return SAY(speaker, phrase, NULL);
}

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
        return SAY(speaker, "joins {{first}} and {{second}}", "first",
                   number(speaker, sizes[shift->to[0]] - shift->stones), "second",
                   number(speaker, shift->stones));
    case PNP_SHIFT_SPLIT:
        return SAY(speaker, "splits {{count}} into {{first}} and {{second}}", "count",
                   number(speaker, sizes[shift->from] + shift->stones), "first",
                   number(speaker, sizes[shift->from]), "second", number(speaker, shift->stones));
    case PNP_SHIFT_SHARE:
        return SAY(speaker, "shifts {{count}} {{color}} from row {{row}}", "count",
                   number(speaker, 2 * shift->stones), "color",
                   speaker->words->colors[shift->from % PNP_STONE_COLORS], "row",
                   number(speaker, shift->from / PNP_STONE_COLORS + 1));
    case PNP_SHIFT_PASS:
        return say(speaker, "passes");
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
        return SAY(speaker, "trades {{count}} in row {{row}}", "count", number(speaker, taken / 2), "row",
                   number(speaker, row));
    if (speaker->match->game == PNP_TSYANSHIDZI && heaps > 1)
        return SAY(speaker, "takes {{count}} from every heap", "count", number(speaker, taken / heaps));
    return SAY(speaker, "takes {{count}}", "count", number(speaker, taken));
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
        return say(speaker, "A draw");

    int winner = outcome == PNP_SECOND_WINS ? 1 : 0;
    return SAY(speaker, "{{player}} wins", "player", speaker->players[winner]);
}

static gboolean name_players(Speaker *speaker, const PnpNode *names)
{
    if (names == NULL) {
        gboolean exchange = speaker->match->game == PNP_FAIR_EXCHANGE;
        speaker->players[0] = say(speaker, exchange ? "Red" : "First player");
        speaker->players[1] = say(speaker, exchange ? "Green" : "Second player");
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
        told->who = i == 0 ? say(speaker, "Start") : speaker->players[turn->player];
        told->shift = tell_shift(speaker, turn);
        told->take = tell_taking(speaker, turn);
        told->result = tell_result(speaker, turn);

        if (told->take != NULL)
            words->legend[PNP_STONE_TAKEN] = say(speaker, "taken");
        if (turn->shift.stones > 0)
            words->legend[PNP_STONE_ARRIVED] = say(speaker, "shifted here");
        if (turn->shift.kind == PNP_SHIFT_SHARE)
            words->legend[PNP_STONE_GONE] = say(speaker, "shifted away");
    }
}

gboolean pnp_chart_find_words(const PnpDefinition *definition, const PnpDiagramKeys *keys,
                              const PnpMatch *match, PnpChartWords *words)
{
    static const char *const colors[] = {"red", "green", "grey"};
    Speaker speaker = {&definition->reader, pnp_node_get(keys->root, "stones")->span, match, .words = words};
    if (!name_players(&speaker, keys->players))
        return FALSE;

    gboolean exchange = match->game == PNP_FAIR_EXCHANGE;
    *words = (PnpChartWords){0};
    words->title = keys->title != NULL ? keys->title : say(&speaker, titles[match->game]);
    words->rule = SAY(&speaker, rules[match->game], "count", number(&speaker, match->take));
    words->result_heading = say(&speaker, exchange ? "score" : "left");
    words->verdict = tell_verdict(&speaker);

    if (exchange) {
        for (int color = 0; color < PNP_STONE_COLORS; color++)
            words->colors[color] = say(&speaker, colors[color]);
    }

    tell_turns(&speaker);
    return TRUE;
}
