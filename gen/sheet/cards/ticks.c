/* Carries each cut on as far as there is room, and marks the cut itself at an end where that is too little.
 */
#include "sheet/cards/ticks.h"

#include "sheet/furniture.h"

/* From a piece to a mark's centre line or end: its halo stays off the piece. */
#define CLEARANCE (PNP_MARK_HALO_WIDTH / 2 + 0.075 * PNP_MM)
#define SHORTEST_DRAWN (0.15 * PNP_MM)
/* Two millimetres, and what a printer may lose of them. */
#define SHORTEST_FOUND (2.15 * PNP_MM)
#define FINE_LENGTH (2.5 * PNP_MM)

/* The marks of one cut, while they are added. */
typedef struct {
    PnpCutStretch cut;
    PnpRect limit; /* along the cut */
    gboolean has_start, has_end;
    PnpTicks *ticks;
} Marking;

/* The mark of a cut on the very margin moves in by half its width, so that all of it prints. */
static void add_segment(const Marking *marking, double from, double to, double width, PnpPath *path)
{
    PnpRect limit = marking->limit;
    double at = fmin(fmax(marking->cut.at, limit.x + width / 2), limit.x + limit.width - width / 2);
    if (marking->cut.level)
        pnp_path_segment(path, (PnpPoint){from, at}, (PnpPoint){to, at});
    else
        pnp_path_segment(path, (PnpPoint){at, from}, (PnpPoint){at, to});
}

static void add_tick(Marking *marking, double from, double to)
{
    if (to - from < SHORTEST_DRAWN)
        return;

    add_segment(marking, from, to, PNP_MARK_WIDTH, &marking->ticks->beyond);
    marking->has_start |= to - from >= SHORTEST_FOUND && to <= marking->cut.from;
    marking->has_end |= to - from >= SHORTEST_FOUND && from >= marking->cut.to;
}

/* A mark beyond a first cut would go with the other block. */
static PnpCutStretch find_wanted(const Marking *marking, double reach, const GArray *first)
{
    PnpCutStretch cut = marking->cut, wanted = cut;
    wanted.from = fmax(cut.from - reach, marking->limit.y);
    wanted.to = fmin(cut.to + reach, marking->limit.y + marking->limit.height);

    for (guint i = 0; i < first->len; i++) {
        PnpCutStretch parting = g_array_index(first, PnpCutStretch, i);
        if (parting.level == cut.level)
            continue;
        if (parting.at < cut.from + PNP_SAME_LINE)
            wanted.from = fmax(wanted.from, parting.at);
        else
            wanted.to = fmin(wanted.to, parting.at);
    }
    return wanted;
}

static void add_ticks(Marking *marking, PnpCutStretch wanted, const GArray *blocked)
{
    for (guint i = 0; i < blocked->len && wanted.from < wanted.to; i++) {
        PnpCutStretch block = g_array_index(blocked, PnpCutStretch, i);
        add_tick(marking, wanted.from, fmin(wanted.to, block.from));
        wanted.from = fmax(wanted.from, block.to);
    }
    add_tick(marking, wanted.from, wanted.to);
}

static void add_fine_marks(const Marking *marking)
{
    PnpCutStretch cut = marking->cut;
    double length = fmin(FINE_LENGTH, cut.to - cut.from);
    if (!marking->has_start)
        add_segment(marking, cut.from, cut.from + length, PNP_FINE_WIDTH, &marking->ticks->on_cuts);
    if (!marking->has_end)
        add_segment(marking, cut.to - length, cut.to, PNP_FINE_WIDTH, &marking->ticks->on_cuts);
}

/* An outline that is drawn round its piece would fall into the margin there. */
static gboolean lies_on_margin(const Marking *marking)
{
    PnpRect limit = marking->limit;
    return fmin(marking->cut.at - limit.x, limit.x + limit.width - marking->cut.at) < PNP_MARK_WIDTH;
}

PnpTicks pnp_ticks_find(const PnpSheetCuts *cuts, const PnpTickRoom *room)
{
    PnpTicks ticks = {0};
    g_autoptr(GArray) blocked = NULL;
    PnpCutStretch last = {0};
    for (guint i = 0; i < cuts->cuts->len; i++) {
        PnpCutStretch cut = g_array_index(cuts->cuts, PnpCutStretch, i);
        if (blocked == NULL || cut.level != last.level || cut.at != last.at) {
            g_clear_pointer(&blocked, g_array_unref);
            blocked = pnp_stretches_covered(room->obstacles, cut.level, cut.at, CLEARANCE);
        }
        last = cut;

        Marking marking = {.cut = cut, .limit = pnp_rect_along(room->limit, cut.level), .ticks = &ticks};
        if (room->reach > 0)
            add_ticks(&marking, find_wanted(&marking, room->reach, cuts->order.first), blocked);
        if (room->reach > 0 || lies_on_margin(&marking))
            add_fine_marks(&marking);
    }
    return ticks;
}

void pnp_ticks_clear(PnpTicks *ticks)
{
    pnp_path_clear(&ticks->beyond);
    pnp_path_clear(&ticks->on_cuts);
}
