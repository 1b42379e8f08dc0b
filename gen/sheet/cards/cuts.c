/* Joins the edges of pieces into cuts, and finds the fewest lines that part cuts from the pieces in their
 * way. */
#include "sheet/cards/cuts.h"

static GArray *stretches_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(PnpCutStretch));
}

static PnpCutStretch *stretch_at(const GArray *stretches, guint index)
{
    return &g_array_index(stretches, PnpCutStretch, index);
}

static int by_line(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(((const PnpCutStretch *)a)->at, ((const PnpCutStretch *)b)->at);
}

static int by_start(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(((const PnpCutStretch *)a)->from, ((const PnpCutStretch *)b)->from);
}

GArray *pnp_stretches_covered(const GArray *rects, gboolean level, double at, double by)
{
    GArray *covered = stretches_new();
    for (guint i = 0; i < rects->len; i++) {
        PnpRect rect = pnp_rect_grow(pnp_rect_along(g_array_index(rects, PnpRect, i), level), by);
        PnpCutStretch stretch = {level, at, rect.y, rect.y + rect.height};
        if (at > rect.x && at < rect.x + rect.width)
            g_array_append_val(covered, stretch);
    }
    g_array_sort(covered, by_start);
    return covered;
}

/* The edges of one direction, line by line. Those of one line get the very same position. */
static GArray *list_edges(const GArray *straight, gboolean level)
{
    GArray *edges = stretches_new();
    for (guint i = 0; i < straight->len; i++) {
        PnpRect rect = pnp_rect_along(g_array_index(straight, PnpRect, i), level);
        const PnpCutStretch sides[] = {{level, rect.x, rect.y, rect.y + rect.height},
                                       {level, rect.x + rect.width, rect.y, rect.y + rect.height}};
        g_array_append_vals(edges, sides, 2);
    }

    g_array_sort(edges, by_line);
    for (guint i = 1; i < edges->len; i++) {
        if (stretch_at(edges, i)->at - stretch_at(edges, i - 1)->at < PNP_SAME_LINE)
            stretch_at(edges, i)->at = stretch_at(edges, i - 1)->at;
    }

    /* The sort is stable. */
    g_array_sort(edges, by_start);
    g_array_sort(edges, by_line);
    return edges;
}

static gboolean is_parted(const GArray *first, PnpCutStretch cut, PnpCutStretch next)
{
    for (guint i = 0; i < first->len; i++) {
        const PnpCutStretch *parting = stretch_at(first, i);
        if (parting->level != cut.level && parting->at > cut.to - PNP_SAME_LINE &&
            parting->at < next.from + PNP_SAME_LINE)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_crossed(const GArray *crossed, PnpCutStretch cut, PnpCutStretch next)
{
    for (guint i = 0; i < crossed->len; i++) {
        if (stretch_at(crossed, i)->to > cut.to && stretch_at(crossed, i)->from < next.from)
            return TRUE;
    }
    return FALSE;
}

/* The knife runs on over a gap that is too narrow for the marks of two cuts. */
static void join_edges(const GArray *edges, const GArray *pieces, const GArray *first, GArray *cuts)
{
    g_autoptr(GArray) crossed = NULL;
    for (guint i = 0; i < edges->len; i++) {
        PnpCutStretch edge = *stretch_at(edges, i);
        gboolean starts_line = i == 0 || edge.at != stretch_at(edges, i - 1)->at;
        if (starts_line) {
            g_clear_pointer(&crossed, g_array_unref);
            crossed = pnp_stretches_covered(pieces, edge.level, edge.at, -PNP_SAME_LINE);
            g_array_append_val(cuts, edge);
            continue;
        }

        PnpCutStretch *cut = stretch_at(cuts, cuts->len - 1);
        if (edge.from - cut->to < 2 * PNP_TICK_ROOM && !is_crossed(crossed, *cut, edge) &&
            !is_parted(first, *cut, edge))
            cut->to = fmax(cut->to, edge.to);
        else
            g_array_append_val(cuts, edge);
    }
}

/* From each end of a cut to the nearest piece that lies across its line: the knife must stop there. */
static GArray *find_stops(const GArray *cuts, const GArray *pieces, gboolean level)
{
    GArray *stops = stretches_new();
    g_autoptr(GArray) crossed = NULL;
    double line = NAN;
    for (guint i = 0; i < cuts->len; i++) {
        PnpCutStretch cut = *stretch_at(cuts, i);
        if (cut.level != level)
            continue;
        if (crossed == NULL || cut.at != line) {
            g_clear_pointer(&crossed, g_array_unref);
            crossed = pnp_stretches_covered(pieces, level, cut.at, -PNP_SAME_LINE);
            line = cut.at;
        }

        PnpCutStretch before = {level, cut.at, -INFINITY, cut.from},
                      after = {level, cut.at, cut.to, INFINITY};
        for (guint k = 0; k < crossed->len; k++) {
            const PnpCutStretch *piece = stretch_at(crossed, k);
            if (piece->from < cut.from)
                before.from = fmax(before.from, piece->to);
            else
                after.to = fmin(after.to, piece->from);
        }
        if (isfinite(before.from))
            g_array_append_val(stops, before);
        if (isfinite(after.to))
            g_array_append_val(stops, after);
    }
    return stops;
}

/* The stretches, along lines of one direction, that no piece of the sheet reaches into. They may have no
 * length. */
static GArray *find_lanes(const GArray *pieces, gboolean level)
{
    g_autoptr(GArray) taken = stretches_new();
    for (guint i = 0; i < pieces->len; i++) {
        PnpRect rect = pnp_rect_along(g_array_index(pieces, PnpRect, i), level);
        PnpCutStretch stretch = {level, 0, rect.y, rect.y + rect.height};
        g_array_append_val(taken, stretch);
    }
    g_array_sort(taken, by_start);

    GArray *lanes = stretches_new();
    double end = -INFINITY;
    for (guint i = 0; i < taken->len; i++) {
        PnpCutStretch lane = {level, 0, end, stretch_at(taken, i)->from};
        if (i > 0 && lane.to > lane.from - PNP_SAME_LINE)
            g_array_append_val(lanes, lane);
        end = fmax(end, stretch_at(taken, i)->to);
    }
    return lanes;
}

static gboolean lies_in(const PnpCutStretch *lane, const PnpCutStretch *stop)
{
    return lane->from > stop->from - 2 * PNP_SAME_LINE && lane->to < stop->to + 2 * PNP_SAME_LINE;
}

/* Keeps the fewest @lanes that leave one in each stop that has any. Returns how many stops those are. */
static guint choose_lanes(GArray *lanes, const GArray *stops)
{
    gboolean *served = g_new0(gboolean, stops->len + 1);
    guint kept = 0, count = 0;
    for (guint i = 0; i < lanes->len; i++) {
        const PnpCutStretch *lane = stretch_at(lanes, i);
        gboolean is_last_chance = FALSE;
        for (guint k = 0; k < stops->len; k++) {
            const PnpCutStretch *stop = stretch_at(stops, k);
            gboolean has_later = i + 1 < lanes->len && lies_in(stretch_at(lanes, i + 1), stop);
            is_last_chance |= !served[k] && lies_in(lane, stop) && !has_later;
        }
        if (!is_last_chance)
            continue;

        for (guint k = 0; k < stops->len; k++) {
            if (!served[k] && lies_in(lane, stretch_at(stops, k))) {
                served[k] = TRUE;
                count++;
            }
        }
        *stretch_at(lanes, kept++) = *lane;
    }

    g_free(served);
    g_array_set_size(lanes, kept);
    return count;
}

static gboolean has_cut_at(const GArray *cuts, gboolean level, double at)
{
    for (guint i = 0; i < cuts->len; i++) {
        if (stretch_at(cuts, i)->level == level && fabs(stretch_at(cuts, i)->at - at) < PNP_SAME_LINE)
            return TRUE;
    }
    return FALSE;
}

/* A wide lane is cut down its middle, so that both blocks keep their marks. A narrow one has a side that must
 * be cut anyway. */
static PnpCutStretch cut_in_lane(PnpCutStretch lane, const GArray *cuts, PnpRect block)
{
    PnpRect along = pnp_rect_along(block, !lane.level);
    PnpCutStretch cut = {!lane.level, (lane.from + lane.to) / 2, along.y, along.y + along.height};
    if (lane.to - lane.from >= 2 * PNP_TICK_ROOM)
        return cut;

    if (has_cut_at(cuts, cut.level, lane.from))
        cut.at = lane.from;
    else if (has_cut_at(cuts, cut.level, lane.to))
        cut.at = lane.to;
    return cut;
}

/* Parts the sheet in the direction that frees more cuts. */
static void find_order(const GArray *cuts, const GArray *pieces, PnpCutOrder *order)
{
    PnpRect block = PNP_NO_RECT;
    for (guint i = 0; i < pieces->len; i++)
        block = pnp_rect_union(block, g_array_index(pieces, PnpRect, i));

    guint most_freed = 0;
    for (int level = 0; level < 2; level++) {
        g_autoptr(GArray) stops = find_stops(cuts, pieces, level);
        if (stops->len == 0)
            continue;

        order->matters = TRUE;
        g_autoptr(GArray) lanes = find_lanes(pieces, level);
        guint freed = choose_lanes(lanes, stops);
        if (freed <= most_freed)
            continue;

        most_freed = freed;
        g_array_set_size(order->first, lanes->len);
        for (guint i = 0; i < lanes->len; i++)
            *stretch_at(order->first, i) = cut_in_lane(*stretch_at(lanes, i), cuts, block);
    }
}

static GArray *list_cuts(const GArray *straight, const GArray *pieces, const GArray *first)
{
    GArray *cuts = stretches_new();
    for (int level = 0; level < 2; level++) {
        g_autoptr(GArray) edges = list_edges(straight, level);
        join_edges(edges, pieces, first, cuts);
    }
    return cuts;
}

PnpSheetCuts pnp_sheet_cuts_find(const GArray *straight, const GArray *pieces)
{
    PnpSheetCuts found = {.order.first = stretches_new()};
    found.cuts = list_cuts(straight, pieces, found.order.first);
    find_order(found.cuts, pieces, &found.order);

    /* A line that two blocks have in common is two cuts once they are apart. */
    if (found.order.first->len > 0) {
        g_array_unref(found.cuts);
        found.cuts = list_cuts(straight, pieces, found.order.first);
    }
    return found;
}

void pnp_sheet_cuts_clear(PnpSheetCuts *cuts)
{
    g_clear_pointer(&cuts->cuts, g_array_unref);
    g_clear_pointer(&cuts->order.first, g_array_unref);
}
