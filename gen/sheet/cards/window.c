/* Shares out the space between pieces, so that no bleed covers a neighbour. */
#include "sheet/cards/window.h"

#include <math.h>
#include <string.h>

#define MAX_CORNERS 8
#define CROWDED 2000 /* pieces on a sheet */

typedef struct {
    const PnpPattern *pattern;
    const PnpSlot *slots;
    PnpWindow *windows;
    gboolean diagonal; /* the pass for neighbours that meet only at a corner */
} Sharing;

/* Negative where they overlap along that axis. */
static PnpPoint clearance(PnpRect a, PnpRect b)
{
    return (PnpPoint){fmax(a.x - b.x - b.width, b.x - a.x - a.width),
                      fmax(a.y - b.y - b.height, b.y - a.y - a.height)};
}

static void stop_halfway(double *start, double *length, double own_start, double own_length, double distance,
                         gboolean after)
{
    double end = *start + *length, half = fmax(distance, 0) / 2;
    if (after)
        end = fmin(end, own_start + own_length + half);
    else
        *start = fmax(*start, own_start - half);
    *length = end - *start;
}

/* Top left, top right, bottom left and bottom right are 0 to 3. */
static unsigned corner_towards(PnpPoint from, PnpPoint to)
{
    unsigned column = to.x > from.x ? 1 : 0;
    unsigned row = to.y > from.y ? 1 : 0;
    return 2 * row + column;
}

static void give_way(const Sharing *sharing, int index, int neighbor)
{
    PnpRect own = sharing->slots[index].rect, other = sharing->slots[neighbor].rect;
    PnpWindow *window = &sharing->windows[index];
    PnpPoint from = pnp_rect_center(own), to = pnp_rect_center(other), step = sharing->pattern->step;
    if (step.x > 0 && fabs(fabs(to.x - from.x) - step.x) + fabs(fabs(to.y - from.y) - step.y) < PNP_EPSILON) {
        window->slants |= 1U << corner_towards(from, to);
        return;
    }

    PnpPoint apart = clearance(own, other);
    if ((fmin(apart.x, apart.y) > -PNP_EPSILON) != sharing->diagonal)
        return;

    double widest = fmax(apart.x, apart.y);
    PnpRect claimed = pnp_rect_grow(other, fmax(fmin(apart.x, apart.y), 0) / 2 - PNP_EPSILON);
    if (sharing->diagonal && !pnp_rect_overlaps(window->rect, claimed))
        return;

    if (apart.x >= apart.y)
        stop_halfway(&window->rect.x, &window->rect.width, own.x, own.width, widest, to.x > from.x);
    else
        stop_halfway(&window->rect.y, &window->rect.height, own.y, own.height, widest, to.y > from.y);
}

static int higher_first(gconstpointer a, gconstpointer b, gpointer data)
{
    const PnpSlot *slots = data;
    return pnp_compare_numbers(slots[*(const int *)a].rect.y, slots[*(const int *)b].rect.y);
}

/* Returns: (transfer full): the slots' indices. Those at one height keep their order. */
static int *order_from_top(PnpSlot *slots, int count)
{
    GArray *order = g_array_sized_new(FALSE, FALSE, sizeof(int), (guint)count);
    for (int i = 0; i < count; i++)
        g_array_append_val(order, i);
    g_array_sort_with_data(order, higher_first, slots);
    return (int *)g_array_free(order, FALSE);
}

static void share_space(const Sharing *sharing, const int *order, int count, double reach)
{
    for (int i = 0; i < count; i++) {
        PnpRect own = sharing->slots[order[i]].rect;
        for (int j = i + 1; j < count && sharing->slots[order[j]].rect.y < own.y + own.height + reach; j++) {
            PnpRect other = sharing->slots[order[j]].rect;
            if (other.x < own.x + own.width + reach && own.x < other.x + other.width + reach) {
                give_way(sharing, order[i], order[j]);
                give_way(sharing, order[j], order[i]);
            }
        }
    }
}

PnpWindow *pnp_windows_new(const PnpPattern *pattern, int count, double bleed, PnpRect limit)
{
    PnpSlot *slots = &g_array_index(pattern->slots, PnpSlot, 0);
    /* Bleed that is wider than the pieces would make neighbours of nearly all pairs on a crowded sheet. */
    if (count > CROWDED)
        bleed = fmin(bleed, fmin(slots[0].rect.width, slots[0].rect.height));

    Sharing sharing = {pattern, slots, g_new0(PnpWindow, count), FALSE};
    for (int i = 0; i < count; i++)
        sharing.windows[i].rect = pnp_rect_intersect(pnp_rect_grow(slots[i].rect, bleed), limit);
    g_autofree int *order = order_from_top(slots, count);

    /* Neighbours side by side come first: they mostly shield those at the corners. */
    share_space(&sharing, order, count, 2 * bleed + PNP_EPSILON);
    sharing.diagonal = TRUE;
    share_space(&sharing, order, count, 2 * bleed + PNP_EPSILON);
    return sharing.windows;
}

/* Keeps the part of a convex figure that lies behind the line through @through. Returns its corner count. */
static int cut_off(PnpPoint *corners, int count, PnpPoint through, PnpPoint normal)
{
    PnpPoint kept[2 * MAX_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        PnpPoint a = corners[i], b = corners[(i + 1) % count];
        double over_a = (a.x - through.x) * normal.x + (a.y - through.y) * normal.y;
        double over_b = (b.x - through.x) * normal.x + (b.y - through.y) * normal.y;
        if (over_a <= 0)
            kept[kept_count++] = a;
        if (over_a * over_b < 0) {
            double share = over_a / (over_a - over_b);
            kept[kept_count++] = (PnpPoint){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)};
        }
    }

    kept_count = MIN(kept_count, MAX_CORNERS);
    memcpy(corners, kept, sizeof *kept * (gsize)kept_count);
    return kept_count;
}

void pnp_window_append(PnpWindow window, const PnpPattern *pattern, PnpSlot slot, PnpPath *path)
{
    PnpRect rect = window.rect;
    PnpPoint center = pnp_rect_center(slot.rect);
    PnpPoint corners[MAX_CORNERS] = {{rect.x, rect.y},
                                     {rect.x + rect.width, rect.y},
                                     {rect.x + rect.width, rect.y + rect.height},
                                     {rect.x, rect.y + rect.height}};

    int count = 4;
    for (unsigned corner = 0; corner < 4; corner++) {
        double x = corner % 2 == 1 ? 1 : -1;
        double y = corner >= 2 ? 1 : -1;
        PnpPoint halfway = {center.x + x * pattern->step.x / 2, center.y + y * pattern->step.y / 2};
        if (window.slants & 1U << corner)
            count = cut_off(corners, count, halfway, (PnpPoint){x * pattern->slant.x, y * pattern->slant.y});
    }
    pnp_path_polygon(path, corners, count);
}
