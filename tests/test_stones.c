/* The stone games' referees and best play, against published results and a brute force written from the
 * rules. */
#include "kinds/diagram/stones/match.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

#define ROOM 12
static const int no_score[2] = {0, 0};

/* Small heaps, the largest first, then zeros. */
typedef struct {
    int sizes[ROOM];
} Small;

static int falling(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

static PnpHeaps heaps_of(Small *small)
{
    PnpHeaps heaps = {0, small->sizes};
    while (heaps.count < ROOM && small->sizes[heaps.count] > 0)
        heaps.count++;
    return heaps;
}

static Small small_of(PnpHeaps heaps)
{
    Small small = {{0}};
    memcpy(small.sizes, heaps.sizes, heaps.count * sizeof(int));
    qsort(small.sizes, ROOM, sizeof(int), falling);
    return small;
}

static void add(GArray *list, Small small)
{
    qsort(small.sizes, ROOM, sizeof(int), falling);
    g_array_append_val(list, small);
}

static int find(const GArray *list, Small small)
{
    for (guint i = 0; i < list->len; i++)
        if (memcmp(&g_array_index(list, Small, i), &small, sizeof small) == 0)
            return (int)i;
    return -1;
}

static void add_takings(GArray *moves, Small from, gboolean may_empty)
{
    for (int i = 0; i < ROOM; i++) {
        for (int left = may_empty || from.sizes[i] == 1 ? 0 : 1; left < from.sizes[i]; left++) {
            Small next = from;
            next.sizes[i] = left;
            add(moves, next);
        }
    }
}

static void add_takings_from_all(GArray *moves, Small from)
{
    for (int each = 1; from.sizes[0] > 0; each++) {
        Small next = from;
        for (int i = 0; from.sizes[i] > 0; i++) {
            next.sizes[i] -= each;
            if (next.sizes[i] < (from.sizes[i] > 1))
                return;
        }
        add(moves, next);
    }
}

static void add_sigma_moves(GArray *moves, Small from)
{
    for (int i = 0; from.sizes[i] > 0; i++) {
        for (int part = 1; part < from.sizes[i]; part++) {
            Small split = from;
            split.sizes[i] -= part;
            split.sizes[ROOM - 1] = part;
            add_takings(moves, split, FALSE);
        }
        for (int j = 0; j < i; j++) {
            Small joined = from;
            joined.sizes[j] += joined.sizes[i];
            joined.sizes[i] = 0;
            add_takings(moves, joined, FALSE);
        }
    }
    if (moves->len == 0)
        add_takings(moves, from, FALSE);
}

static GArray *list_moves(PnpStoneGame game, Small from)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(Small));
    if (game == PNP_SIGMA)
        add_sigma_moves(moves, from);
    else
        add_takings(moves, from, game == PNP_NIM);
    if (game == PNP_TSYANSHIDZI)
        add_takings_from_all(moves, from);
    return moves;
}

/* Every position of at most @stones stones, each after all that it can lead to. */
static GArray *list_positions(int stones)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Small));
    add(all, (Small){{0}});
    for (guint i = 0; i < all->len; i++) {
        Small from = g_array_index(all, Small, i);
        for (int heap = 0; heap < ROOM && pnp_heaps_total(heaps_of(&from)) < stones; heap++) {
            Small next = from;
            next.sizes[heap]++;
            next = small_of((PnpHeaps){ROOM, next.sizes});
            if (find(all, next) < 0)
                add(all, next);
        }
    }
    return all;
}

static gboolean first_player_wins(PnpStoneGame game, int take, PnpHeaps start)
{
    g_autoptr(PnpMatch) match = pnp_match_new(game, take, start, no_score);
    while (pnp_match_outcome(match) == PNP_UNFINISHED)
        assert_true(pnp_match_play_best(match));
    return pnp_match_outcome(match) == PNP_FIRST_WINS;
}

static const PnpStoneGame heap_games[] = {PNP_NIM, PNP_SIGMA, PNP_TSYANSHIDZI};

static void referees_accept_exactly_the_legal_moves(void **state G_GNUC_UNUSED)
{
    g_autoptr(GArray) all = list_positions(9);
    Small *positions = (Small *)all->data;
    for (guint game = 0; game < G_N_ELEMENTS(heap_games); game++) {
        for (guint from = 1; from < all->len; from++) {
            g_autoptr(GArray) moves = list_moves(heap_games[game], positions[from]);
            for (guint to = 0; to < all->len; to++) {
                g_autoptr(PnpMatch) match =
                    pnp_match_new(heap_games[game], 0, heaps_of(&positions[from]), no_score);
                g_autofree char *foul = pnp_match_play(match, heaps_of(&positions[to]));
                assert_int_equal(foul == NULL, find(moves, positions[to]) >= 0);
                assert_int_equal(find(all, small_of(pnp_match_get_last(match)->after)),
                                 foul == NULL ? to : from);
            }
        }
    }
}

static void best_play_agrees_with_brute_force(void **state G_GNUC_UNUSED)
{
    g_autoptr(GArray) all = list_positions(ROOM - 1);
    Small *positions = (Small *)all->data;
    for (guint game = 0; game < G_N_ELEMENTS(heap_games); game++) {
        g_auto(PnpArena) arena = {0};
        gboolean *mover_wins = pnp_arena_new(&arena, gboolean, all->len);
        mover_wins[0] = heap_games[game] == PNP_NIM;
        for (guint from = 1; from < all->len; from++) {
            g_autoptr(GArray) moves = list_moves(heap_games[game], positions[from]);
            for (guint i = 0; i < moves->len; i++)
                mover_wins[from] |= !mover_wins[find(all, g_array_index(moves, Small, i))];
            g_autoptr(PnpMatch) match =
                pnp_match_new(heap_games[game], 0, heaps_of(&positions[from]), no_score);
            assert_true(pnp_match_play_best(match));
            assert_int_equal(!mover_wins[find(all, small_of(pnp_match_get_last(match)->after))],
                             mover_wins[from]);
        }
    }
}

static void bachet_is_lost_at_multiples_of_one_more_than_the_limit(void **state G_GNUC_UNUSED)
{
    for (int take = 1; take <= 8; take++)
        for (int stones = 1; stones <= 60; stones++)
            assert_int_equal(first_player_wins(PNP_BACHET, take, (PnpHeaps){1, &stones}),
                             stones % (take + 1) != 0);
}

static void nim_follows_bouton(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1901);
    for (int round = 0; round < 600; round++) {
        int sizes[8], count = g_rand_int_range(random, 2, 8), most = 1 << round % 9, sum = 0, largest = 0;
        for (int i = 0; i < count; i++) {
            gboolean balance = i == count - 1 && round % 2 == 0 && sum > 0;
            sizes[i] = balance ? sum : g_rand_int_range(random, 1, most + 1);
            sum ^= sizes[i];
            largest = MAX(largest, sizes[i]);
        }
        assert_int_equal(first_player_wins(PNP_NIM, 0, (PnpHeaps){count, sizes}),
                         largest > 1 ? sum != 0 : count % 2 == 0);
    }
}

/* Two groups are lost exactly when their Grundy values are equal. */
static void kayles_follows_the_published_grundy_values(void **state G_GNUC_UNUSED)
{
    static const int first[] = {0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7};
    static const int period[] = {4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7};
    for (int left = 1; left < 97; left = left == 23 ? 79 : left + 1) {
        for (int right = 0; right < 16; right++) {
            int row[128];
            for (int i = 0; i <= left + right; i++)
                row[i] = i != left;
            assert_int_equal(first_player_wins(PNP_KAYLES, 0, (PnpHeaps){left + right + 1, row}),
                             (left < 72 ? first[left] : period[left % 12]) != first[right]);
        }
    }
}

static void kayles_takes_one_stone_or_two_neighbours(void **state G_GNUC_UNUSED)
{
    enum { PLACES = 6 };
    for (int from = 1; from < 1 << PLACES; from++) {
        for (int to = 0; to < 1 << PLACES; to++) {
            int before[PLACES], after[PLACES];
            gboolean legal = FALSE;
            for (int i = 0; i < PLACES; i++) {
                before[i] = from >> i & 1;
                after[i] = to >> i & 1;
                legal |= (to & ~from) == 0 && (from - to == 1 << i || from - to == 3 << i);
            }
            g_autoptr(PnpMatch) match = pnp_match_new(PNP_KAYLES, 0, (PnpHeaps){PLACES, before}, no_score);
            g_autofree char *foul = pnp_match_play(match, (PnpHeaps){PLACES, after});
            assert_int_equal(foul == NULL, legal);
        }
    }
}

static void search_refuses_what_it_cannot_finish(void **state G_GNUC_UNUSED)
{
    int sizes[] = {900, 800, 700, 600, 500};
    g_autoptr(PnpMatch) match = pnp_match_new(PNP_TSYANSHIDZI, 0, (PnpHeaps){5, sizes}, no_score);
    assert_false(pnp_match_play_best(match));
    assert_int_equal(match->turns->len, 1);
}

/* Rows of red, green and grey, as digits with a space between rows. */
static PnpHeaps rows_of(const char *digits)
{
    PnpHeaps heaps = {0, scratch_keep(g_new0(int, strlen(digits)), g_free)};
    for (; *digits != '\0'; digits++)
        if (*digits != ' ')
            heaps.sizes[heaps.count++] = *digits - '0';
    return heaps;
}

static const char *play_rows(PnpMatch *match, const char *digits)
{
    char *foul = pnp_match_play(match, rows_of(digits));
    return foul != NULL ? scratch_keep(foul, g_free) : "";
}

static void fair_exchange_names_the_broken_rule(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"411 411 411", "must shift"},      {"111 611 511", "must be even"},
        {"211 611 411", "in halves"},       {"011 711 511", "in halves"},
        {"311 311 611", "from one heap"},   {"211 511 611", "adds stones"},
        {"211 511 501", "as many of each"}, {"101 511 511", "do not outnumber"},
        {"301 411 411", "without a shift"}, {"211 401 401", "a trade in one row"},
        {"411 411 411 000", "all 3 stay"},
    };
    g_autoptr(PnpMatch) match = pnp_match_new(PNP_FAIR_EXCHANGE, 0, rows_of("411 411 411"), no_score);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(play_rows(match, cases[i][0]), cases[i][1]);
    assert_string_equal(play_rows(match, "211 511 300"), "");
    assert_int_equal(pnp_match_get_last(match)->score[PNP_RED], 3);
}

static void fair_exchange_ends_when_a_player_has_no_stones(void **state G_GNUC_UNUSED)
{
    g_autoptr(PnpMatch) match = pnp_match_new(PNP_FAIR_EXCHANGE, 0, rows_of("200 110 000"), (int[]){0, 3});
    assert_string_equal(play_rows(match, "000 100 100"), "");
    assert_int_equal(pnp_match_outcome(match), PNP_SECOND_WINS);
    assert_contains(play_rows(match, "000 100 100"), "a player has no stones");
}

static void fair_exchange_ends_after_a_quiet_round_for_each_row(void **state G_GNUC_UNUSED)
{
    for (int trade = 0; trade < 2; trade++) {
        const char *quiet = trade ? "010 100 100" : "010 110 100";
        g_autoptr(PnpMatch) match =
            pnp_match_new(PNP_FAIR_EXCHANGE, 0, rows_of(trade ? "210 110 000" : quiet), no_score);
        if (trade)
            assert_string_equal(play_rows(match, quiet), "");
        assert_contains(play_rows(match, "100 010 110"), trade ? "adds stones" : "must pass");
        for (int turn = 0; turn < 6; turn++)
            assert_string_equal(play_rows(match, quiet), "");
        assert_int_equal(pnp_match_outcome(match), trade ? PNP_FIRST_WINS : PNP_DRAWN);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(referees_accept_exactly_the_legal_moves),
        cmocka_unit_test(best_play_agrees_with_brute_force),
        cmocka_unit_test(bachet_is_lost_at_multiples_of_one_more_than_the_limit),
        cmocka_unit_test(nim_follows_bouton),
        cmocka_unit_test(kayles_follows_the_published_grundy_values),
        cmocka_unit_test(kayles_takes_one_stone_or_two_neighbours),
        cmocka_unit_test(search_refuses_what_it_cannot_finish),
        scratch_test(fair_exchange_names_the_broken_rule),
        scratch_test(fair_exchange_ends_when_a_player_has_no_stones),
        scratch_test(fair_exchange_ends_after_a_quiet_round_for_each_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
