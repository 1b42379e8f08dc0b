/* Finds the figures of a path that enclose nothing. */
#include "draw/path/path.h"

#include <math.h>

/* Of a figure's length: any less is a rounding error. */
#define LEAST_WIDTH 1e-9

static gboolean lie_in_line(const PnpPoint *points, int count)
{
    PnpPoint way = {0, 0};
    for (int i = 1; i < count; i++) {
        const PnpPoint to = {points[i].x - points[0].x, points[i].y - points[0].y};
        const double squares = way.x * way.x + way.y * way.y;
        if (fabs(way.x * to.y - way.y * to.x) > LEAST_WIDTH * squares)
            return FALSE;
        if (to.x * to.x + to.y * to.y > squares)
            way = to;
    }
    return TRUE;
}

static gboolean has_flat_figure(const PnpPath *path)
{
    for (PnpPath figure = {0}; pnp_path_next_figure(path, &figure);)
        if (lie_in_line(figure.points, figure.point_count))
            return TRUE;
    return FALSE;
}

const PnpPath *pnp_path_without_flats(const PnpPath *path, PnpPath *kept)
{
    if (path->verb_count == 0 || !has_flat_figure(path))
        return path;

    for (PnpPath figure = {0}; pnp_path_next_figure(path, &figure);)
        if (!lie_in_line(figure.points, figure.point_count))
            pnp_path_append(kept, &figure, PNP_IDENTITY);
    return kept;
}
