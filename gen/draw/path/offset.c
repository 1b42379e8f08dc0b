/* Figures that follow another one: moved outwards, widened, or with rounded corners. */
#include "draw/path/cross.h"

#include <math.h>

/* A turn with a lower cosine makes a sharp corner. */
#define SHARP_COSINE (-0.6)
/* In lengths of the offset. */
#define LONGEST_LOOP 8

static void offset_corner(PnpPoint corner, PnpPoint in, PnpPoint out, double by, GArray *corners)
{
    double cosine = in.x * out.x + in.y * out.y;
    if (cosine > SHARP_COSINE) {
        double reach = by / (1 + cosine);
        PnpPoint mitre = {corner.x + (in.y + out.y) * reach, corner.y - (in.x + out.x) * reach};
        g_array_append_val(corners, mitre);
        return;
    }

    /* A sharp corner's mitre would reach far out, so it is cut square. */
    double past = (in.x * out.y - in.y * out.x) * by >= 0 ? fabs(by) : -fabs(by);
    PnpPoint ends[] = {{corner.x + in.y * by + in.x * past, corner.y - in.x * by + in.y * past},
                       {corner.x + out.y * by - out.x * past, corner.y - out.x * by - out.y * past}};
    g_array_append_vals(corners, ends, 2);
}

/* Where the edge that leaves the corner @first crosses one of the next few: that one's corner, or 0. */
static guint find_loop(const GArray *corners, guint first, double reach, PnpPoint *crossing)
{
    const PnpPoint *p = &g_array_index(corners, PnpPoint, 0);
    guint count = corners->len;
    double travelled = 0, share = 0;
    for (guint step = 2; step + 2 < count && travelled < reach; step++) {
        PnpPoint from = p[(first + step) % count], to = p[(first + step + 1) % count];
        travelled += pnp_point_distance(p[(first + step - 1) % count], from);
        if (travelled < reach && pnp_lines_cross(p[first], p[(first + 1) % count], from, to, &share)) {
            *crossing = pnp_point_between(p[first], p[(first + 1) % count], share);
            return step;
        }
    }
    return 0;
}

/* A bend that is tighter than the offset turns inside out, as a small loop. */
static void drop_loops(GArray *corners, double by)
{
    for (guint i = 0; i < corners->len; i++) {
        PnpPoint crossing;
        guint looped = find_loop(corners, i, LONGEST_LOOP * fabs(by), &crossing);
        if (looped == 0)
            continue;

        guint here = MIN(looped, corners->len - i - 1);
        g_array_remove_range(corners, i + 1, here);
        g_array_insert_val(corners, i + 1, crossing);
        g_array_remove_range(corners, 0, looped - here);
        i -= looped - here;
    }
}

void pnp_path_offset(const PnpPath *path, double by, PnpPath *out)
{
    g_auto(PnpPath) flat = {0};
    int count = pnp_path_list_corners(path, &flat);
    const PnpPoint *p = flat.points;
    if (count < 3)
        return;

    double outwards = pnp_path_area(path) >= 0 ? by : -by;
    gboolean turns_back = FALSE;
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(PnpPoint));
    for (int i = 0; i < count; i++) {
        PnpPoint in = pnp_point_way(p[(i + count - 1) % count], p[i]);
        guint first = corners->len;
        offset_corner(p[i], in, pnp_point_way(p[i], p[(i + 1) % count]), outwards, corners);

        const PnpPoint *moved = &g_array_index(corners, PnpPoint, first);
        /* In a sharp corner the edges pass each other. Outside a narrow gap that is wanted: a line reaches
         * its end. */
        turns_back |= by < 0 && corners->len > first + 1;
        turns_back |= first > 0 && (moved->x - moved[-1].x) * in.x + (moved->y - moved[-1].y) * in.y < 0;
    }

    if (turns_back)
        drop_loops(corners, by);
    pnp_path_polygon(out, (const PnpPoint *)(void *)corners->data, (int)corners->len);
}

void pnp_path_widen(const PnpPath *figure, double width, PnpPath *out)
{
    g_auto(PnpPath) flat = {0};
    int count = pnp_path_list_corners(figure, &flat);
    const PnpPoint *p = flat.points;
    if (count < 2)
        return;

    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(PnpPoint));
    for (int step = 0; step < 2 * count; step++) {
        int way = step < count ? 1 : -1, i = step < count ? step : 2 * count - 1 - step;
        gboolean starts = step % count == 0, ends = step % count == count - 1;
        PnpPoint in = starts ? pnp_point_way(p[i], p[i + way]) : pnp_point_way(p[i - way], p[i]);
        offset_corner(p[i], in, ends ? in : pnp_point_way(p[i], p[i + way]), width / 2, corners);
    }
    pnp_path_polygon(out, (const PnpPoint *)(void *)corners->data, (int)corners->len);
}

static void round_corner(PnpPath *path, PnpPoint before, PnpPoint corner, PnpPoint after, double radius)
{
    PnpPoint in = pnp_point_way(before, corner), out = pnp_point_way(corner, after);
    double turn = acos(CLAMP(in.x * out.x + in.y * out.y, -1, 1));
    double room = MIN(pnp_point_distance(before, corner), pnp_point_distance(corner, after)) / 2;
    double setback = MIN(radius * tan(turn / 2), room);
    PnpPoint start = {corner.x - in.x * setback, corner.y - in.y * setback};
    PnpPoint end = {corner.x + out.x * setback, corner.y + out.y * setback};

    pnp_path_line(path, start.x, start.y);
    if (setback < PNP_EPSILON)
        return;

    /* Handles at this share of the way to the corner make an arc of a circle. */
    double pull = 4.0 / 3 * tan(turn / 4) / tan(turn / 2);
    pnp_path_curve(path, pnp_point_between(start, corner, pull), pnp_point_between(end, corner, pull), end);
}

void pnp_path_rounded(PnpPath *path, const PnpPath *polygon, double radius)
{
    g_auto(PnpPath) copy = {0}, rounded = {0};
    int count = pnp_path_list_corners(polygon, &copy);
    const PnpPoint *p = copy.points;
    if (count < 3)
        return;

    for (int i = 0; i < count; i++)
        round_corner(&rounded, p[(i + count - 1) % count], p[i], p[(i + 1) % count], radius);
    pnp_path_close(&rounded);
    pnp_path_append(path, &rounded, PNP_IDENTITY);
}
