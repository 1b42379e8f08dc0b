/* The referee of Sigma. It finds a turn's two parts by putting the taken stones back. */
#include "kinds/diagram/stones/rules.h"

#include <string.h>

/* A join or a split, by the sizes of the heaps. */
typedef struct {
    PnpShiftKind kind;
    int small, large;
} Regrouping;

/* Both are sorted, and hold the same number of stones. */
static Regrouping find_regrouping(PnpArena *arena, PnpHeaps before, PnpHeaps shifted)
{
    PnpHeaps gone = pnp_heaps_subtract(arena, before, shifted);
    PnpHeaps come = pnp_heaps_subtract(arena, shifted, before);
    if (gone.count == 2 && come.count == 1)
        return (Regrouping){PNP_SHIFT_JOIN, gone.sizes[0], gone.sizes[1]};
    if (gone.count == 1 && come.count == 2)
        return (Regrouping){PNP_SHIFT_SPLIT, come.sizes[0], come.sizes[1]};
    return (Regrouping){gone.count == 0 ? PNP_SHIFT_PASS : PNP_SHIFT_NONE, 0, 0};
}

/* What must have come before the taking, if @taken stones came from the heap that now has @left. */
static Regrouping put_back(PnpHeaps before, PnpHeaps after, int left, int taken)
{
    g_auto(PnpArena) arena = {0};
    PnpHeaps shifted = {after.count + 1, pnp_arena_new(&arena, int, after.count + 1)};
    memcpy(shifted.sizes, after.sizes, after.count * sizeof(int));
    shifted.sizes[pnp_heaps_find(shifted, left, -1)] += taken;
    return find_regrouping(&arena, before, pnp_heaps_sorted(&arena, shifted));
}

/* The other heaps keep their order, so that the eye can follow them from turn to turn. */
static void regroup(PnpArena *arena, Regrouping how, PnpTurn *turn)
{
    PnpHeaps before = turn->shifted, shifted = {0, pnp_arena_new(arena, int, before.count + 1)};
    gboolean join = how.kind == PNP_SHIFT_JOIN;
    int kept = pnp_heaps_find(before, join ? how.large : how.large + how.small, -1);
    int moved = join ? pnp_heaps_find(before, how.small, kept) : -1;
    turn->shift = (PnpShift){.kind = how.kind, .stones = how.small};

    for (int i = 0; i < before.count; i++) {
        if (i == kept && !join) {
            turn->shift.from = shifted.count;
            shifted.sizes[shifted.count++] = how.large;
        }
        if (i == kept) {
            turn->shift.to[0] = shifted.count;
            shifted.sizes[shifted.count++] = how.small + (join ? how.large : 0);
        } else if (i != moved && before.sizes[i] > 0) {
            shifted.sizes[shifted.count++] = before.sizes[i];
        }
    }
    turn->shifted = shifted;
}

static void take(PnpArena *arena, int left, int taken, PnpTurn *turn)
{
    turn->after = pnp_heaps_copy(arena, turn->shifted);
    turn->after.sizes[pnp_heaps_find(turn->after, left + taken, -1)] = left;
}

char *pnp_referee_sigma(PnpMatch *match, PnpHeaps position, PnpTurn *turn)
{
    g_auto(PnpArena) arena = {0};
    PnpHeaps before = pnp_heaps_sorted(&arena, turn->shifted), after = pnp_heaps_sorted(&arena, position);
    int total = pnp_heaps_total(before), taken = total - pnp_heaps_total(after);
    if (taken <= 0)
        return g_strdup(taken == 0 ? PNP_RULE_TAKE_ONE : PNP_RULE_NO_GROWTH);

    if (total == 1) {
        turn->shifted = pnp_heaps_without_empty(&match->arena, turn->shifted);
        take(&match->arena, 0, 1, turn);
        return NULL;
    }

    gboolean only_takes = FALSE, empties = FALSE;
    for (int i = after.count; i >= 0; i--) {
        int left = i > 0 ? after.sizes[i - 1] : 0;
        if (i < after.count && left == after.sizes[i])
            continue;

        Regrouping how = put_back(before, after, left, taken);
        if (how.kind == PNP_SHIFT_NONE)
            continue;
        if (how.kind == PNP_SHIFT_PASS) {
            only_takes = TRUE;
        } else if (taken > pnp_most_to_take(left + taken)) {
            empties = TRUE;
        } else {
            regroup(&match->arena, how, turn);
            take(&match->arena, left, taken, turn);
            return NULL;
        }
    }

    if (only_takes)
        return g_strdup("it only takes, but a move must first join two heaps or split one");
    if (empties)
        return g_strdup_printf("it empties a heap of %d, but a heap of more than one must keep a stone",
                               taken);
    return g_strdup(
        "it changes too many heaps: a move joins two or splits one, then takes from one heap only");
}
