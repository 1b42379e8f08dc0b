/* Reads a stone game's positions, and has each move refereed. */
#include "kinds/diagram/chart.h"
#include "kinds/diagram/diagram.h"

#include <string.h>

#define MAX_SCORE 1000000
#define MAX_HINT_LENGTH 100
#define EXCHANGE_HINT "write it like [[2, 2, 3], [2, 2, 3], [2, 2, 0]]"

typedef struct {
    const PnpReader *reader;
    PnpStoneGame game;
    GArray *sizes; /* of the position that was read last */
    int stones;
    int score[2];
    const PnpNode *score_node; /* NULL where that position gives none */
    gint64 operations;         /* that the turns so far take to draw */
    gboolean noted_order;
} Reading;

typedef struct {
    const PnpNode *rows, *score;
} ExchangeKeys;

static const PnpKey keys_of_exchange[] = {
    PNP_KEY(ExchangeKeys, rows, "rows", PNP_KEY_LIST, "Each row as [red, green, grey]", .required = TRUE),
    PNP_KEY(ExchangeKeys, score, "score", PNP_KEY_LIST, "The points so far, as [red, green]"),
};
static const PnpKeyTable exchange_keys = PNP_KEY_TABLE("a position of fair exchange", keys_of_exchange, NULL);

static gboolean refuse(const Reading *reading, const PnpNode *node, const char *hint, const char *message)
{
    pnp_error(pnp_reader_place(reading->reader, node), "bad-position", hint, "%s", message);
    return FALSE;
}

static gboolean is_word(const PnpNode *node, const char *word)
{
    return node->kind == PNP_SCALAR && strcmp(node->text, word) == 0;
}

static gboolean add_heap(Reading *reading, const PnpNode *node, int size)
{
    if (size < 0)
        return refuse(reading, node, NULL, "a heap cannot have fewer than 0 stones");
    if (size > PNP_MAX_STONES - reading->stones || reading->sizes->len == PNP_MAX_HEAPS) {
        pnp_error(pnp_reader_place(reading->reader, node), "limit", NULL,
                  "the position is too large; the limit is %d stones, in %d heaps or places", PNP_MAX_STONES,
                  PNP_MAX_HEAPS);
        return FALSE;
    }

    reading->stones += size;
    g_array_append_val(reading->sizes, size);
    return TRUE;
}

static gboolean read_heap(Reading *reading, const PnpNode *node)
{
    int size = 0;
    return pnp_read_integer(reading->reader, node, &size) && add_heap(reading, node, size);
}

static gboolean read_heaps(Reading *reading, const PnpNode *node)
{
    if (node->kind != PNP_LIST)
        return read_heap(reading, node);

    for (int i = 0; i < node->count; i++)
        if (!read_heap(reading, node->items[i]))
            return FALSE;
    return TRUE;
}

static gboolean read_kayles_row(Reading *reading, const PnpNode *node)
{
    if (node->kind == PNP_LIST && node->count == 1)
        node = node->items[0];
    if (node->kind != PNP_SCALAR || node->text[strspn(node->text, "o.")] != '\0')
        return refuse(reading, node, "write it like oo.oo",
                      "a position of Kayles is one row, with 'o' for a stone and '.' for a gap");

    for (const char *place = node->text; *place != '\0'; place++)
        if (!add_heap(reading, node, *place == 'o' ? 1 : 0))
            return FALSE;
    return TRUE;
}

static gboolean read_score(Reading *reading, const PnpNode *node)
{
    if (node->count != 2)
        return refuse(reading, node, NULL, "a score is [red, green]");

    for (int player = 0; player < 2; player++) {
        if (!pnp_read_integer(reading->reader, node->items[player], &reading->score[player]))
            return FALSE;
        if (reading->score[player] < 0 || reading->score[player] > MAX_SCORE)
            return refuse(reading, node->items[player], NULL, "a player has from 0 to a million points");
    }

    reading->score_node = node;
    return TRUE;
}

static gboolean read_exchange_row(Reading *reading, const PnpNode *row)
{
    if (row->kind != PNP_SCALAR && (row->kind != PNP_LIST || row->count != PNP_STONE_COLORS))
        return refuse(reading, row, EXCHANGE_HINT,
                      "a row is [red, green, grey], or one number for all three");

    for (int color = 0; color < PNP_STONE_COLORS; color++)
        if (!read_heap(reading, row->kind == PNP_LIST ? row->items[color] : row))
            return FALSE;
    return TRUE;
}

static gboolean read_exchange_rows(Reading *reading, const PnpNode *node)
{
    ExchangeKeys keys = {.rows = node};
    if (node->kind == PNP_MAP && !pnp_keys_read(reading->reader, node, &exchange_keys, &keys))
        return FALSE;
    if (keys.rows->kind != PNP_LIST || keys.rows->count < 3)
        return refuse(reading, keys.rows, EXCHANGE_HINT,
                      "a position of fair exchange is a list of three or more rows");

    for (int i = 0; i < keys.rows->count; i++)
        if (!read_exchange_row(reading, keys.rows->items[i]))
            return FALSE;
    return keys.score == NULL || read_score(reading, keys.score);
}

static gboolean read_sizes(Reading *reading, const PnpNode *node)
{
    if (reading->game == PNP_KAYLES)
        return read_kayles_row(reading, node);
    if (reading->game == PNP_FAIR_EXCHANGE)
        return read_exchange_rows(reading, node);
    return read_heaps(reading, node);
}

static gboolean read_position(Reading *reading, const PnpNode *node, PnpHeaps *position)
{
    g_array_set_size(reading->sizes, 0);
    reading->stones = 0;

    gboolean ok = read_sizes(reading, node);
    *position = (PnpHeaps){(int)reading->sizes->len, (int *)reading->sizes->data};
    return ok;
}

static PnpMatch *read_start(Reading *reading, const PnpDiagramKeys *keys)
{
    PnpHeaps start;
    if (!read_position(reading, keys->start, &start))
        return NULL;
    if (keys->game == PNP_BACHET && start.count > 1) {
        refuse(reading, keys->start, "write it like [10]", "Bachet's game has only one heap");
        return NULL;
    }

    g_autoptr(PnpMatch) match = pnp_match_new(keys->game, keys->take, start, reading->score);
    if (pnp_match_outcome(match) == PNP_UNFINISHED)
        return g_steal_pointer(&match);

    refuse(reading, keys->start, NULL,
           keys->game == PNP_FAIR_EXCHANGE ? "both players need stones at the start"
                                           : "the start has no stones");
    return NULL;
}

static const char *get_text_before_heap(PnpStoneGame game, int heap)
{
    if (heap == 0)
        return "[";
    return game == PNP_FAIR_EXCHANGE && heap % PNP_STONE_COLORS == 0 ? "], [" : ", ";
}

/* The last position as a definition would give it. */
static char *hint_at_position(const PnpMatch *match)
{
    PnpHeaps heaps = pnp_match_get_last(match)->after;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < heaps.count; i++) {
        if (match->game == PNP_KAYLES)
            g_string_append_c(text, heaps.sizes[i] > 0 ? 'o' : '.');
        else
            g_string_append_printf(text, "%s%d", get_text_before_heap(match->game, i), heaps.sizes[i]);
    }

    if (text->len > MAX_HINT_LENGTH)
        return NULL;
    return g_strdup_printf("the position before it is %s%s", text->str, match->game == PNP_KAYLES ? "" : "]");
}

/* Counted as the game goes, so that a long one is refused before it fills the memory. */
static gboolean count_turn(Reading *reading, const PnpMatch *match, const PnpNode *node)
{
    reading->operations += pnp_chart_weigh_turn(pnp_match_get_last(match));
    return pnp_diagram_check_weight(reading->reader, node, reading->operations);
}

static gboolean play(Reading *reading, PnpMatch *match, const PnpNode *node, PnpHeaps position)
{
    PnpPlace place = pnp_reader_place(reading->reader, node);
    int number = (int)match->turns->len;
    g_autofree char *foul = pnp_match_play(match, position);
    if (foul != NULL) {
        g_autofree char *hint = hint_at_position(match);
        pnp_error(place, "illegal-move", hint, "move %d is illegal: %s", number, foul);
        return FALSE;
    }

    const PnpTurn *turn = pnp_match_get_last(match);
    if (turn->reordered && !reading->noted_order) {
        reading->noted_order = TRUE;
        pnp_note(place, "heaps-reordered", "keep each heap in its place, with 0 for an empty one",
                 "move %d is legal only with its heaps in another order, and was read so", number);
    }

    if (reading->score_node != NULL && memcmp(reading->score, turn->score, sizeof turn->score) != 0) {
        pnp_error(pnp_reader_place(reading->reader, reading->score_node), "wrong-score",
                  "an opponent's stone is worth 2 points, and a grey one 1",
                  "the score after move %d is [%d, %d]", number, turn->score[0], turn->score[1]);
        return FALSE;
    }

    return count_turn(reading, match, node);
}

static gboolean play_best(Reading *reading, PnpMatch *match, const PnpNode *node)
{
    PnpPlace place = pnp_reader_place(reading->reader, node);
    if (match->game == PNP_FAIR_EXCHANGE) {
        pnp_error(place, "bad-value", "list the position after each move",
                  "'best' does not play fair exchange");
        return FALSE;
    }

    while (pnp_match_outcome(match) == PNP_UNFINISHED) {
        if (!pnp_match_play_best(match)) {
            pnp_error(place, "limit", "start with fewer stones, or list the moves",
                      "the position is too large to solve within the limit of the search");
            return FALSE;
        }
        if (!count_turn(reading, match, node))
            return FALSE;
    }
    return TRUE;
}

static gboolean play_move(Reading *reading, PnpMatch *match, const PnpNode *move)
{
    reading->score_node = NULL;
    if (is_word(move, "best"))
        return play_best(reading, match, move);
    if (is_word(move, "pass"))
        return play(reading, match, move, pnp_match_get_last(match)->after);

    PnpHeaps position;
    return read_position(reading, move, &position) && play(reading, match, move, position);
}

static void check_writing(Reading *reading, const PnpNode *move)
{
    PnpHeaps position;
    if (!is_word(move, "best") && !is_word(move, "pass"))
        read_position(reading, move, &position);
}

/* After a fault the position is unknown, so later moves are checked only for how they are written. */
static gboolean play_moves(Reading *reading, PnpMatch *match, const PnpNode *moves)
{
    if (moves == NULL || is_word(moves, ""))
        return TRUE;
    if (is_word(moves, "best"))
        return play_best(reading, match, moves);
    if (moves->kind != PNP_LIST)
        return refuse(reading, moves, NULL,
                      "'moves' is a list of the position after each move, or the word best");

    gboolean ok = TRUE;
    for (int i = 0; i < moves->count; i++) {
        if (ok)
            ok = play_move(reading, match, moves->items[i]);
        else
            check_writing(reading, moves->items[i]);
    }
    return ok;
}

static gboolean check_keys(const PnpDefinition *definition, const PnpDiagramKeys *keys)
{
    const PnpReader *reader = &definition->reader;
    PnpPlace game = pnp_reader_place(reader, pnp_node_get(keys->root, "stones"));
    gboolean lacks_take = keys->game == PNP_BACHET && keys->take == 0;
    gboolean stray_take = keys->game != PNP_BACHET && keys->take != 0;

    if (keys->start == NULL)
        pnp_error(game, "missing-key", "add the first position", "a stone game needs 'start'");
    if (lacks_take)
        pnp_error(game, "missing-key", "add the most that a move may take, such as 'take: 3'",
                  "Bachet's game needs 'take'");
    if (stray_take)
        pnp_error(pnp_reader_place(reader, pnp_node_get(keys->root, "take")), "conflicting-keys", NULL,
                  "only Bachet's game has a 'take'");

    return keys->start != NULL && !lacks_take && !stray_take;
}

PnpMatch *pnp_diagram_read_match(const PnpDefinition *definition, const PnpDiagramKeys *keys)
{
    if (!check_keys(definition, keys))
        return NULL;

    g_autoptr(GArray) sizes = g_array_new(FALSE, FALSE, sizeof(int));
    Reading reading = {.reader = &definition->reader, .game = keys->game, .sizes = sizes};
    g_autoptr(PnpMatch) match = read_start(&reading, keys);
    if (match == NULL || !count_turn(&reading, match, keys->start) ||
        !play_moves(&reading, match, keys->moves))
        return NULL;
    return g_steal_pointer(&match);
}
