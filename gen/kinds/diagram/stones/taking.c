/* Referees of the games whose moves only take: Bachet's game, Kayles, Nim and Tsyanshidzi. */
#include "kinds/diagram/stones/rules.h"

/* The heaps in which two positions of one length differ. */
typedef struct {
    int count, first, last;
    gboolean grown;
} Changes;

static Changes find_changes(PnpHeaps before, PnpHeaps after)
{
    Changes changes = {0};
    for (int i = 0; i < before.count; i++) {
        if (after.sizes[i] == before.sizes[i])
            continue;
        if (changes.count == 0)
            changes.first = i;
        changes.count++;
        changes.last = i;
        changes.grown |= after.sizes[i] > before.sizes[i];
    }
    return changes;
}

/* Returns: (nullable): the rule against taking so many stones in all. */
static char *check_taken(int taken)
{
    if (taken > 0)
        return NULL;
    return g_strdup(taken == 0 ? PNP_RULE_TAKE_ONE : PNP_RULE_NO_GROWTH);
}

char *pnp_referee_bachet(PnpMatch *match, PnpHeaps position, PnpTurn *turn)
{
    if (position.count > 1)
        return g_strdup_printf("it leaves %d heaps, but Bachet's game has only one", position.count);
    int taken = turn->shifted.sizes[0] - pnp_heaps_total(position);
    if (taken > match->take)
        return g_strdup_printf("it takes %d stones, but a move may take at most %d", taken, match->take);
    turn->after.sizes[0] -= taken;
    return check_taken(taken);
}

char *pnp_referee_kayles(PnpMatch *match, PnpHeaps position, PnpTurn *turn)
{
    if (position.count != turn->shifted.count)
        return g_strdup_printf("it leaves a row of %d places, but gaps stay, so the row keeps its %d",
                               position.count, turn->shifted.count);

    Changes changes = find_changes(turn->shifted, position);
    if (changes.grown)
        return g_strdup("it puts a stone into a gap, but gaps stay");
    if (changes.count > 2)
        return g_strdup_printf("it takes %d stones, but a move takes one, or two neighbours", changes.count);
    if (changes.last - changes.first > 1)
        return g_strdup(
            "it takes two stones that lie apart, but they must have been neighbours at the start");

    turn->after = pnp_heaps_copy(&match->arena, position);
    return check_taken(changes.count);
}

/* Makes @turn take from one heap alone, if that gives @position in any order. Returns the heap, or -1. */
static int take_from_one(PnpHeaps position, PnpTurn *turn)
{
    PnpHeaps before = turn->shifted;
    int taken = pnp_heaps_total(before) - pnp_heaps_total(position);
    if (position.count == before.count) {
        Changes changes = find_changes(before, position);
        if (changes.count == 1) {
            turn->after.sizes[changes.first] -= taken;
            return changes.first;
        }
    }

    g_auto(PnpArena) arena = {0};
    PnpHeaps old = pnp_heaps_sorted(&arena, before), new = pnp_heaps_sorted(&arena, position);
    PnpHeaps gone = pnp_heaps_subtract(&arena, old, new), come = pnp_heaps_subtract(&arena, new, old);
    if (gone.count != 1 || come.count > 1)
        return -1;

    int heap = pnp_heaps_find(before, gone.sizes[0], -1);
    turn->after.sizes[heap] -= taken;
    turn->reordered = position.count == before.count;
    return heap;
}

/* Makes @turn take equally from every heap, if that gives @position in any order. Returns how many, or 0. */
static int take_from_all(PnpHeaps position, PnpTurn *turn)
{
    g_auto(PnpArena) arena = {0};
    PnpHeaps old = pnp_heaps_sorted(&arena, turn->shifted), new = pnp_heaps_sorted(&arena, position);
    int emptied = old.count - new.count;
    if (emptied < 0)
        return 0;

    int each = old.sizes[0] - (emptied > 0 ? 0 : new.sizes[0]);
    for (int i = 0; i < old.count; i++)
        if (old.sizes[i] - each != (i < emptied ? 0 : new.sizes[i - emptied]))
            return 0;

    for (int i = 0; i < turn->after.count; i++)
        turn->after.sizes[i] = MAX(turn->shifted.sizes[i] - each, 0);
    turn->reordered = position.count == turn->after.count && find_changes(turn->after, position).count > 0;
    return each;
}

char *pnp_referee_nim(PnpMatch *match G_GNUC_UNUSED, PnpHeaps position, PnpTurn *turn)
{
    char *foul = check_taken(pnp_heaps_total(turn->shifted) - pnp_heaps_total(position));
    if (foul != NULL || take_from_one(position, turn) >= 0)
        return foul;
    return g_strdup("it changes more than one heap, but a move takes from one heap only");
}

/* Returns the size of a heap that @turn empties against the rules, or 0. */
static int find_emptied(const PnpTurn *turn)
{
    for (int i = 0; i < turn->after.count; i++)
        if (turn->after.sizes[i] == 0 && turn->shifted.sizes[i] > 1)
            return turn->shifted.sizes[i];
    return 0;
}

char *pnp_referee_tsyanshidzi(PnpMatch *match, PnpHeaps position, PnpTurn *turn)
{
    char *foul = check_taken(pnp_heaps_total(turn->shifted) - pnp_heaps_total(position));
    if (foul != NULL)
        return foul;

    /* Both readings can fit: 2, 1 is one stone from every heap of 3, 2, and also two from the first. */
    PnpTurn all = *turn;
    all.after = pnp_heaps_copy(&match->arena, turn->after);
    gboolean from_all = take_from_all(position, &all) > 0, from_one = take_from_one(position, turn) >= 0;
    if (!from_all && !from_one)
        return g_strdup("it takes unequally from several heaps, but a move takes from one heap, or the same "
                        "number from all");

    gboolean all_reads_better =
        from_all && find_emptied(&all) == 0 && (!all.reordered || find_emptied(turn) > 0);
    if (!from_one || all_reads_better)
        *turn = all;
    if (find_emptied(turn) > 0)
        return g_strdup_printf("it empties a heap of %d, but a heap of more than one must keep a stone",
                               find_emptied(turn));
    return NULL;
}
