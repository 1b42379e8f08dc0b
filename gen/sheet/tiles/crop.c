/* Crops a cutter's paths to a tile. */
#include "sheet/tiles/crop.h"

#define FLATNESS (0.02 * PNP_MM)

/* Narrows the share of a line, from @shares[0] to @shares[1], to what lies between @low and @high. */
static void narrow(double from, double to, double low, double high, double shares[2])
{
    if (from == to) {
        if (from < low - PNP_EPSILON || from > high + PNP_EPSILON)
            shares[1] = -1;
        return;
    }

    double a = (low - from) / (to - from), b = (high - from) / (to - from);
    shares[0] = MAX(shares[0], MIN(a, b));
    shares[1] = MIN(shares[1], MAX(a, b));
}

static void crop_line(PnpPoint from, PnpPoint to, PnpRect region, PnpMatrix matrix, PnpPath *out)
{
    double shares[2] = {0, 1};
    narrow(from.x, to.x, region.x, region.x + region.width, shares);
    narrow(from.y, to.y, region.y, region.y + region.height, shares);
    if (shares[1] <= shares[0])
        return;

    PnpPoint ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = pnp_matrix_point(
            matrix, (PnpPoint){from.x + shares[i] * (to.x - from.x), from.y + shares[i] * (to.y - from.y)});

    const PnpPoint *pen = out->point_count > 0 ? &out->points[out->point_count - 1] : NULL;
    gboolean starts_anew = pen == NULL || out->verbs[out->verb_count - 1] != PNP_LINE ||
                           ABS(pen->x - ends[0].x) + ABS(pen->y - ends[0].y) > PNP_EPSILON;
    if (starts_anew)
        pnp_path_move(out, ends[0].x, ends[0].y);
    pnp_path_line(out, ends[1].x, ends[1].y);
}

void pnp_tile_crop_path(const PnpPath *path, PnpRect region, PnpMatrix matrix, PnpPath *out)
{
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(path, FLATNESS, &flat);

    PnpPoint start = {0, 0}, pen = {0, 0};
    for (int i = 0, point = 0; i < flat.verb_count; i++) {
        PnpPoint next = flat.verbs[i] == PNP_CLOSE ? start : flat.points[point++];
        if (flat.verbs[i] == PNP_MOVE)
            start = next;
        else
            crop_line(pen, next, region, matrix, out);
        pen = next;
    }
}
