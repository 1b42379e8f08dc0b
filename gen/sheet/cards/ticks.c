/* For each line that cuts lie on, takes the stretches that pieces block from those that want a mark. */
#include "sheet/cards/ticks.h"

#include "sheet/furniture.h"

#include <math.h>

/* From a piece to a mark's centre line or end: its halo stays off the piece. */
#define CLEARANCE (PNP_MARK_HALO_WIDTH / 2 + 0.075 * PNP_MM)
#define SHORTEST (0.15 * PNP_MM)
#define SAME_LINE (0.01 * PNP_MM)

/* A stretch of the upright line at @at. Level lines are handled with x and y swapped. */
typedef struct {
    double at, from, to;
} Stretch;

typedef struct {
    const GArray *pieces;
    gboolean level;
    PnpRect limit;
    PnpPath *path;
} Pass;

static PnpRect seen(PnpRect rect, gboolean level)
{
    return level ? (PnpRect){rect.y, rect.x, rect.height, rect.width} : rect;
}

static int by_line(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(((const Stretch *)a)->at, ((const Stretch *)b)->at);
}

static int by_start(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(((const Stretch *)a)->from, ((const Stretch *)b)->from);
}

static GArray *find_blocked(const Pass *pass, double at)
{
    GArray *blocked = g_array_new(FALSE, FALSE, sizeof(Stretch));
    for (guint i = 0; i < pass->pieces->len; i++) {
        PnpRect piece = seen(g_array_index(pass->pieces, PnpRect, i), pass->level);
        if (at > piece.x - CLEARANCE && at < piece.x + piece.width + CLEARANCE) {
            Stretch stretch = {at, piece.y - CLEARANCE, piece.y + piece.height + CLEARANCE};
            g_array_append_val(blocked, stretch);
        }
    }
    g_array_sort(blocked, by_start);
    return blocked;
}

static gboolean add_mark(const Pass *pass, double at, double from, double to)
{
    from = fmax(from, pass->limit.y);
    to = fmin(to, pass->limit.y + pass->limit.height);
    if (to - from < SHORTEST)
        return FALSE;

    if (pass->level)
        pnp_path_segment(pass->path, (PnpPoint){from, at}, (PnpPoint){to, at});
    else
        pnp_path_segment(pass->path, (PnpPoint){at, from}, (PnpPoint){at, to});
    return TRUE;
}

static gboolean add_unblocked(const Pass *pass, Stretch wanted, const GArray *blocked)
{
    gboolean marked = FALSE;
    for (guint i = 0; i < blocked->len && wanted.from < wanted.to; i++) {
        Stretch block = g_array_index(blocked, Stretch, i);
        marked |= add_mark(pass, wanted.at, wanted.from, fmin(wanted.to, block.from));
        wanted.from = fmax(wanted.from, block.to);
    }
    return add_mark(pass, wanted.at, wanted.from, wanted.to) || marked;
}

/* Joins the stretches of one line that touch, and marks each of the results. */
static gboolean mark_line(const Pass *pass, GArray *stretches)
{
    g_array_sort(stretches, by_start);
    Stretch joined = g_array_index(stretches, Stretch, 0);
    g_autoptr(GArray) blocked = find_blocked(pass, joined.at);

    gboolean all_marked = TRUE;
    for (guint i = 1; i < stretches->len; i++) {
        Stretch next = g_array_index(stretches, Stretch, i);
        if (next.from > joined.to) {
            all_marked &= add_unblocked(pass, joined, blocked);
            joined.from = next.from;
        }
        joined.to = fmax(joined.to, next.to);
    }
    return add_unblocked(pass, joined, blocked) && all_marked;
}

static gboolean mark_lines(const Pass *pass, const GArray *cut, double reach)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Stretch));
    for (guint i = 0; i < cut->len; i++) {
        PnpRect rect = seen(g_array_index(cut, PnpRect, i), pass->level);
        double from = rect.y - reach, to = rect.y + rect.height + reach;
        const Stretch sides[] = {{rect.x, from, to}, {rect.x + rect.width, from, to}};
        g_array_append_vals(edges, sides, 2);
    }
    g_array_sort(edges, by_line);

    gboolean all_marked = TRUE;
    for (guint i = 0; i < edges->len;) {
        g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Stretch));
        double at = g_array_index(edges, Stretch, i).at;
        for (; i < edges->len && g_array_index(edges, Stretch, i).at - at < SAME_LINE; i++)
            g_array_append_val(line, g_array_index(edges, Stretch, i));
        all_marked &= mark_line(pass, line);
    }
    return all_marked;
}

gboolean pnp_ticks_append(const GArray *cut, const GArray *pieces, double reach, PnpRect limit, PnpPath *path)
{
    Pass upright = {pieces, FALSE, limit, path};
    Pass level = {pieces, TRUE, seen(limit, TRUE), path};
    gboolean all_marked = mark_lines(&upright, cut, reach);
    all_marked &= mark_lines(&level, cut, reach);
    return all_marked;
}
