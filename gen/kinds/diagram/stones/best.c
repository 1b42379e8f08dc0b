/* Perfect play: the published solutions of Bachet's game, Kayles and Nim, and a search for the others.
 * Each play_ function changes a position into the one after the move. */
#include "kinds/diagram/stones/rules.h"
#include "kinds/diagram/stones/search.h"

/* From this length on, Kayles' Grundy values repeat (Guy and Smith, 1956; OEIS A002186). */
#define KAYLES_REGULAR 72
#define KAYLES_PERIOD 12

/* A lost player takes little, but enough that a game with large heaps stays short enough to draw. */
static int small_taking(int size)
{
    return MAX(size / 4, 1);
}

static void play_bachet(PnpHeaps heaps, int limit)
{
    int remainder = heaps.sizes[0] % (limit + 1);
    heaps.sizes[0] -= remainder > 0 ? remainder : MIN(small_taking(heaps.sizes[0]), limit);
}

/* Bouton's rule for the game in which the last stone loses. */
static void play_nim(PnpHeaps heaps)
{
    int sum = 0, largest = 0, singles = 0, larger = 0;
    for (int i = 0; i < heaps.count; i++) {
        sum ^= heaps.sizes[i];
        if (heaps.sizes[i] == 1)
            singles++;
        else if (heaps.sizes[i] > 1)
            larger++;
        if (heaps.sizes[i] > heaps.sizes[largest])
            largest = i;
    }

    if (larger <= 1) {
        /* Leaves an odd number of single stones, if it can. */
        heaps.sizes[largest] = larger == 1 && singles % 2 == 0 ? 1 : 0;
        return;
    }

    for (int i = 0; i < heaps.count; i++) {
        if ((heaps.sizes[i] ^ sum) < heaps.sizes[i]) {
            heaps.sizes[i] ^= sum;
            return;
        }
    }
    heaps.sizes[largest] -= small_taking(heaps.sizes[largest]);
}

typedef struct {
    int values[KAYLES_REGULAR + KAYLES_PERIOD];
} Grundy;

static Grundy compute_grundy(void)
{
    Grundy grundy = {{0}};
    for (int length = 1; length < (int)G_N_ELEMENTS(grundy.values); length++) {
        guint reached = 0;
        for (int taken = 1; taken <= 2; taken++)
            for (int left = 0; left + taken <= length; left++)
                reached |= 1U << (grundy.values[left] ^ grundy.values[length - taken - left]);
        while (reached >> grundy.values[length] & 1)
            grundy.values[length]++;
    }
    return grundy;
}

static int group_value(const Grundy *grundy, int length)
{
    return grundy->values[length < KAYLES_REGULAR ? length : KAYLES_REGULAR + length % KAYLES_PERIOD];
}

static int group_length(PnpHeaps row, int first)
{
    int end = first;
    while (end < row.count && row.sizes[end] > 0)
        end++;
    return end - first;
}

/* Tries the middle first, since mirroring is the plan that a reader can follow. */
static gboolean reduce_group(const Grundy *grundy, int *group, int length, int value)
{
    for (int left = (length - 1) / 2; left >= 0; left--) {
        for (int taken = 1; taken <= 2; taken++) {
            int right = length - taken - left;
            if (right >= left && (group_value(grundy, left) ^ group_value(grundy, right)) == value) {
                group[left] = group[left + taken - 1] = 0;
                return TRUE;
            }
        }
    }
    return FALSE;
}

static void play_kayles(PnpHeaps row)
{
    Grundy grundy = compute_grundy();
    int sum = 0;
    for (int at = 0; at < row.count; at += group_length(row, at) + 1)
        sum ^= group_value(&grundy, group_length(row, at));

    for (int at = 0; at < row.count; at += group_length(row, at) + 1) {
        int length = group_length(row, at);
        if (reduce_group(&grundy, row.sizes + at, length, sum ^ group_value(&grundy, length)))
            return;
    }
    row.sizes[pnp_heaps_find(row, 1, -1)] = 0;
}

gboolean pnp_match_play_best(PnpMatch *match)
{
    g_auto(PnpArena) arena = {0};
    PnpHeaps next = pnp_heaps_copy(&arena, pnp_match_get_last(match)->after);

    if (match->game == PNP_BACHET) {
        play_bachet(next, match->take);
    } else if (match->game == PNP_KAYLES) {
        play_kayles(next);
    } else if (match->game == PNP_NIM) {
        play_nim(next);
    } else {
        if (match->search == NULL)
            match->search = pnp_search_new(match->game);
        if (!pnp_search_move(match->search, next, &arena, &next))
            return FALSE;
    }

    g_autofree char *foul = pnp_match_play(match, next);
    g_assert(foul == NULL);
    return TRUE;
}
