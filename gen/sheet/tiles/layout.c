/* Cuts a board into the fewest tiles that fit the paper, and places each on its page. */
#include "sheet/tiles/layout.h"

#include "sheet/furniture.h"

#include <math.h>

/* A page must advance over the board by at least this much. */
#define MIN_STEP (10 * PNP_MM)
#define BLEED (1.5 * PNP_MM)
/* It comes before marks and captions: a careful cut strays by less. */
#define LEAST_BLEED (0.6 * PNP_MM)
/* Bleed beyond the least leaves this much for a mark and a neighbour's name. */
#define NAME_ROOM (2.5 * PNP_MM)
#define MARK_ROOM (5.5 * PNP_MM)
#define PANEL_THICKNESS (16 * PNP_MM)
#define MIN_PANEL_THICKNESS (1.9 * PNP_MM)

/* What a page holds along one axis. Each tile but the last gives up room for a flap. */
typedef struct {
    double length;
    double last, other;
} Reach;

static int count_even(Reach reach)
{
    return 1 + (int)MAX(0, ceil((reach.length - reach.last - PNP_EPSILON) / reach.other));
}

/* Appends the cuts that part a stretch evenly, as far as the flaps allow. */
static void cut_evenly(GArray *cuts, double start, Reach reach)
{
    int count = count_even(reach);
    double step = MIN(reach.length / count, reach.other);
    for (int i = 1; i < count; i++) {
        double at = start + i * step;
        g_array_append_val(cuts, at);
    }
}

/* Cuts as early as can be, from the far end backwards: the indices, last cut first, of the fewest of
 * @allowed that will do. NULL where none will. */
static GArray *find_earliest(PnpCuts allowed, Reach reach)
{
    g_autoptr(GArray) earliest = g_array_new(FALSE, FALSE, sizeof(int));
    double end = reach.length, room = reach.last;
    int index = allowed.count;
    while (end > room + PNP_EPSILON) {
        int before = index;
        while (index > 0 && end - allowed.at[index - 1] <= room + PNP_EPSILON)
            index--;
        if (index == before)
            return NULL;

        g_array_append_val(earliest, index);
        end = allowed.at[index];
        room = reach.other;
    }
    return g_steal_pointer(&earliest);
}

/* Appends the fewest of @allowed that will do, chosen so that the tiles are about equal. */
static gboolean cut_among(GArray *cuts, PnpCuts allowed, Reach reach)
{
    g_autoptr(GArray) earliest = find_earliest(allowed, reach);
    if (earliest == NULL)
        return FALSE;

    double start = 0;
    for (int left = (int)earliest->len; left > 0; left--) {
        double ideal = start + (reach.length - start) / (left + 1);
        int index = g_array_index(earliest, int, left - 1);
        while (index + 1 < allowed.count && allowed.at[index + 1] - start <= reach.other + PNP_EPSILON &&
               fabs(allowed.at[index + 1] - ideal) < fabs(allowed.at[index] - ideal) - PNP_EPSILON)
            index++;
        start = allowed.at[index];
        g_array_append_val(cuts, start);
    }
    return TRUE;
}

/* Parts the stretch from @start on the fewest sheets, and returns whether it cut only in @gaps. */
static gboolean cut_freely(GArray *cuts, double start, Reach reach, PnpCuts gaps)
{
    g_autoptr(GArray) inside = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; i < gaps.count; i++) {
        double at = gaps.at[i] - start;
        if (at > PNP_EPSILON && at < reach.length - PNP_EPSILON)
            g_array_append_val(inside, at);
    }

    if (!cut_among(chosen, (PnpCuts){(const double *)inside->data, (int)inside->len}, reach) ||
        (int)chosen->len >= count_even(reach)) {
        cut_evenly(cuts, start, reach);
        return FALSE;
    }

    for (guint i = 0; i < chosen->len; i++) {
        double at = start + g_array_index(chosen, double, i);
        g_array_append_val(cuts, at);
    }
    return TRUE;
}

/* The board's own seams, with more in each stretch between them that is too long. */
static GArray *subdivide(PnpCuts seams, PnpCuts gaps, Reach reach, gboolean *in_gaps)
{
    GArray *allowed = g_array_new(FALSE, FALSE, sizeof(double));
    double start = 0;
    for (int i = 0; i < seams.count; i++) {
        *in_gaps &= cut_freely(allowed, start, (Reach){seams.at[i] - start, reach.other, reach.other}, gaps);
        start = seams.at[i];
        g_array_append_val(allowed, start);
    }

    reach.length -= start;
    *in_gaps &= cut_freely(allowed, start, reach, gaps);
    return allowed;
}

static PnpTileAxis cut_axis(Reach reach, PnpCuts seams, PnpCuts gaps)
{
    PnpTileAxis axis = {0};
    GArray *cuts = g_array_new(FALSE, TRUE, sizeof(double));
    gboolean in_gaps = TRUE;
    g_array_set_size(cuts, 1); /* the board's edge, at 0 */

    if (seams.count == 0) {
        in_gaps = cut_freely(cuts, 0, reach, gaps);
    } else if (!cut_among(cuts, seams, reach)) {
        g_autoptr(GArray) allowed = subdivide(seams, gaps, reach, &in_gaps);
        if (!cut_among(cuts, (PnpCuts){(const double *)allowed->data, (int)allowed->len}, reach))
            g_array_append_vals(cuts, allowed->data, allowed->len);
        axis.added_seams = TRUE;
    }

    axis.through_cells = !in_gaps && gaps.count > 0;
    axis.count = (int)cuts->len;
    g_array_append_val(cuts, reach.length);
    axis.at = (double *)g_array_free(cuts, FALSE);
    return axis;
}

static gboolean tile_one_way(PnpTiling *tiling, const PnpPart *part, const PnpSheetOptions *options,
                             gboolean wide, gboolean two_sided)
{
    *tiling =
        (PnpTiling){.overlap = options->overlap, .frame = pnp_sheet_frame_plain(options, wide, two_sided)};
    tiling->printable = pnp_sheet_frame_layout_area(&tiling->frame);

    Reach x = {part->size.width, tiling->printable.width, tiling->printable.width - options->overlap};
    Reach y = {part->size.height, tiling->printable.height, tiling->printable.height - options->overlap};
    if ((x.length > x.last + PNP_EPSILON && x.other < MIN_STEP) ||
        (y.length > y.last + PNP_EPSILON && y.other < MIN_STEP))
        return FALSE;

    x.other = MAX(x.other, MIN_STEP);
    y.other = MAX(y.other, MIN_STEP);
    tiling->x = cut_axis(x, part->seams_x, part->gaps_x);
    tiling->y = cut_axis(y, part->seams_y, part->gaps_y);
    return TRUE;
}

static double panel_thickness(PnpRect panel)
{
    return MIN(panel.width, panel.height);
}

/* The first of an axis's longest stretches. */
static int find_longest(const PnpTileAxis *axis)
{
    int longest = 0;
    for (int i = 1; i < axis->count; i++) {
        if (axis->at[i + 1] - axis->at[i] > axis->at[longest + 1] - axis->at[longest] + PNP_EPSILON)
            longest = i;
    }
    return longest;
}

/* Of the tightest page; enough is as good as more. */
static double least_panel(const PnpTiling *tiling)
{
    g_assert(tiling->x.count > 0);

    int column = find_longest(&tiling->x), row = find_longest(&tiling->y);
    PnpRect panel = pnp_tiling_place(tiling, row * tiling->x.count + column).panel;
    return MIN(panel_thickness(panel), PNP_BAND_THICKNESS);
}

static gboolean adds_seams(const PnpTiling *tiling)
{
    return tiling->x.added_seams || tiling->y.added_seams;
}

static int count_axes_through_cells(const PnpTiling *tiling)
{
    int count = 0;
    if (tiling->x.through_cells)
        count++;
    if (tiling->y.through_cells)
        count++;
    return count;
}

static gboolean is_better(const PnpTiling *a, const PnpTiling *b)
{
    if (adds_seams(a) != adds_seams(b))
        return adds_seams(b);
    if (pnp_tiling_count(a) != pnp_tiling_count(b))
        return pnp_tiling_count(a) < pnp_tiling_count(b);
    if (count_axes_through_cells(a) != count_axes_through_cells(b))
        return count_axes_through_cells(a) < count_axes_through_cells(b);
    return least_panel(a) - least_panel(b) > PNP_EPSILON;
}

gboolean pnp_tiling_find(PnpTiling *tiling, const PnpPart *part, const PnpSheetOptions *options,
                         gboolean two_sided)
{
    gboolean found = tile_one_way(tiling, part, options, options->orientation == PNP_LANDSCAPE, two_sided);
    g_auto(PnpTiling) wide = {0};
    if (options->orientation != PNP_ORIENTATION_AUTO || !tile_one_way(&wide, part, options, TRUE, two_sided))
        return found;

    if (!found || is_better(&wide, tiling)) {
        PnpTiling upright = *tiling;
        *tiling = wide;
        wide = upright;
    }
    return TRUE;
}

void pnp_tiling_clear(PnpTiling *tiling)
{
    g_clear_pointer(&tiling->x.at, g_free);
    g_clear_pointer(&tiling->y.at, g_free);
}

int pnp_tiling_count(const PnpTiling *tiling)
{
    return tiling->x.count * tiling->y.count;
}

PnpRect pnp_tiling_region(const PnpTiling *tiling, int tile)
{
    const double *x = tiling->x.at + tile % tiling->x.count, *y = tiling->y.at + tile / tiling->x.count;
    return (PnpRect){x[0], y[0], x[1] - x[0], y[1] - y[0]};
}

/* How the @slack along one axis is shared: what lies before the tile, the marks' room, and the panel. */
typedef struct {
    double before, marks, panel;
} Shares;

static Shares share_slack(double slack, gboolean with_panel)
{
    Shares shares = {slack / 2, MIN(slack / 2, MARK_ROOM), 0};
    if (!with_panel || slack < 2 * LEAST_BLEED + MIN_PANEL_THICKNESS)
        return shares;

    /* Room that is too short for a tick is of more use to the panel. */
    double spare = slack - PNP_BAND_THICKNESS, for_ticks = LEAST_BLEED + PNP_TILE_SHORTEST_TICK;
    shares.marks = spare >= 2 * for_ticks ? CLAMP(spare / 4, for_ticks, MARK_ROOM) : LEAST_BLEED;
    shares.panel = MIN(PANEL_THICKNESS, slack - 2 * shares.marks);
    shares.before = MIN(slack / 2, slack - shares.marks - shares.panel);
    return shares;
}

static double share_bleed(double room)
{
    return MIN(room, CLAMP(room - NAME_ROOM, LEAST_BLEED, BLEED));
}

/* A flap has room for bleed where the page has none. */
static double bleed_after(double room, double flap)
{
    return MAX(share_bleed(room), MIN(BLEED, flap));
}

PnpTilePlace pnp_tiling_place(const PnpTiling *tiling, int tile)
{
    PnpRect region = pnp_tiling_region(tiling, tile), page = tiling->printable;
    int column = tile % tiling->x.count, row = tile / tiling->x.count;
    PnpSize cut = {region.width, region.height};
    if (column < tiling->x.count - 1)
        cut.width += tiling->overlap;
    if (row < tiling->y.count - 1)
        cut.height += tiling->overlap;

    PnpSize slack = {MAX(page.width - cut.width, 0), MAX(page.height - cut.height, 0)};
    gboolean below = slack.height >= MIN(slack.width, PANEL_THICKNESS + MARK_ROOM);
    Shares x = share_slack(slack.width, !below), y = share_slack(slack.height, below);

    PnpTilePlace place = {.cut = {page.x + x.before, page.y + y.before, cut.width, cut.height},
                          .panel = PNP_NO_RECT};
    place.art = (PnpRect){place.cut.x, place.cut.y, region.width, region.height};
    place.bleed =
        pnp_rect_inset(place.art, (PnpEdges){.top = -share_bleed(y.marks),
                                             .right = -bleed_after(x.marks, cut.width - region.width),
                                             .bottom = -bleed_after(y.marks, cut.height - region.height),
                                             .left = -share_bleed(x.marks)});
    place.clear = pnp_rect_inset(place.cut, (PnpEdges){-y.marks, -x.marks, -y.marks, -x.marks});

    if (y.panel > 0)
        place.panel = (PnpRect){page.x, place.clear.y + place.clear.height, page.width, y.panel};
    if (x.panel > 0)
        place.panel = (PnpRect){place.clear.x + place.clear.width, page.y, x.panel, page.height};
    return place;
}
