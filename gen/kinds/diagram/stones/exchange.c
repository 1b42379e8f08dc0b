/* The referee of fair exchange. The totals of the colours show what was traded, and with those stones put
 * back, the rest of the change must be one shift. */
#include "kinds/diagram/stones/rules.h"

#include <string.h>

enum { POINTS_FOR_OPPONENT = 2, POINTS_FOR_GREY = 1 };

static gboolean can_shift(PnpHeaps heaps)
{
    for (int i = 0; i < heaps.count; i++)
        if (heaps.sizes[i] >= 2)
            return TRUE;
    return FALSE;
}

/* The two positions have equal totals of each colour. Returns: (nullable): the rule that is broken. */
static const char *find_shift(PnpHeaps before, PnpHeaps shifted, PnpShift *shift)
{
    int givers = 0, receivers = 0;
    for (int i = 0; i < before.count; i++) {
        int gain = shifted.sizes[i] - before.sizes[i];
        if (gain < 0) {
            if (givers == 0)
                shift->from = i;
            givers++;
        } else if (gain > 0) {
            if (receivers < 2)
                shift->to[receivers] = i;
            receivers++;
        }
    }

    if (givers == 0)
        return "it shifts no stones, but a player must shift if any heap has two or more";
    if (givers > 1)
        return "it takes from several heaps, but a shift takes from one heap, and a trade from one row";

    int given = before.sizes[shift->from] - shifted.sizes[shift->from];
    if (given % 2 != 0)
        return "it shifts an odd number of stones, but the number must be even";
    if (receivers != 2 || shifted.sizes[shift->to[0]] - before.sizes[shift->to[0]] != given / 2)
        return "it shares the stones unequally, but they must go in halves to two other heaps of their "
               "colour";

    shift->kind = PNP_SHIFT_SHARE;
    shift->stones = given / 2;
    return NULL;
}

/* Tries each row as that of the trade. */
static const char *find_trade(PnpHeaps before, const int *traded, PnpTurn *turn)
{
    const char *foul =
        "it is no shift of an even number from one heap, in halves to two others of that colour, "
        "followed by a trade in one row";
    for (int first = 0; first < before.count; first += PNP_STONE_COLORS) {
        int *row = turn->shifted.sizes + first;
        for (int color = 0; color < PNP_STONE_COLORS; color++)
            row[color] += traded[color];

        if (find_shift(before, turn->shifted, &turn->shift) == NULL) {
            if (row[turn->player] > row[1 - turn->player] + row[PNP_GREY])
                return NULL;
            foul = "it trades in a row where the mover's stones do not outnumber the rest, as they must";
        } else if (memcmp(before.sizes, turn->shifted.sizes, before.count * sizeof(int)) == 0) {
            foul = "it trades without a shift, but a player must shift first";
        }

        memcpy(row, turn->after.sizes + first, PNP_STONE_COLORS * sizeof(int));
    }
    return foul;
}

char *pnp_referee_exchange(PnpMatch *match, PnpHeaps position, PnpTurn *turn)
{
    PnpHeaps before = turn->shifted;
    if (position.count != before.count)
        return g_strdup_printf("it leaves %d rows, but all %d stay, even when empty",
                               position.count / PNP_STONE_COLORS, before.count / PNP_STONE_COLORS);

    int traded[PNP_STONE_COLORS];
    for (int color = 0; color < PNP_STONE_COLORS; color++) {
        traded[color] = pnp_heaps_total_of_color(before, color) - pnp_heaps_total_of_color(position, color);
        if (traded[color] < 0)
            return g_strdup("it adds stones of a colour, but stones are only shifted or removed");
    }

    int own = traded[turn->player], others = traded[1 - turn->player] + traded[PNP_GREY];
    if (own != others)
        return g_strdup_printf(
            "it removes %d of the mover's stones and %d of the others, but a trade removes "
            "as many of each",
            own, others);

    if (!can_shift(before)) {
        turn->shift.kind = PNP_SHIFT_PASS;
        if (memcmp(before.sizes, position.sizes, before.count * sizeof(int)) == 0)
            return NULL;
        return g_strdup("no heap has two stones to shift, so the player must pass");
    }

    turn->shifted = pnp_heaps_copy(&match->arena, position);
    turn->after = pnp_heaps_copy(&match->arena, position);
    turn->score[turn->player] +=
        POINTS_FOR_OPPONENT * traded[1 - turn->player] + POINTS_FOR_GREY * traded[PNP_GREY];
    return g_strdup(own == 0 ? find_shift(before, position, &turn->shift) : find_trade(before, traded, turn));
}
