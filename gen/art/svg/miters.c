/* Looks at every corner of a flattened path. */
#include "art/svg/miters.h"

#include <math.h>

/* Curves are followed to within the path's size over this. */
#define FINENESS 2000

/* Whether the corner at @b is mitred under one of @limit and our fixed limit, and bevelled under the other.
 */
static gboolean corner_differs(PnpPoint a, PnpPoint b, PnpPoint c, double limit)
{
    double angle = atan2(a.y - b.y, a.x - b.x) - atan2(c.y - b.y, c.x - b.x);
    double sine = fabs(sin(angle / 2));
    return (sine * limit >= 1) != (sine * PNP_MITER_LIMIT >= 1);
}

/* Adds @point to @figure, and returns whether the corner before it differs. */
static gboolean go_on_to(GArray *figure, PnpPoint point, double limit)
{
    const PnpPoint *points = (const PnpPoint *)figure->data;
    guint count = figure->len;
    if (count > 0 && points[count - 1].x == point.x && points[count - 1].y == point.y)
        return FALSE;

    gboolean differs = count > 1 && corner_differs(points[count - 2], points[count - 1], point, limit);
    g_array_append_val(figure, point);
    return differs;
}

/* Closing makes a corner at the last point and another at the first. */
static gboolean close_figure(GArray *figure, double limit)
{
    for (guint i = 0; i < MIN(2, figure->len); i++)
        if (go_on_to(figure, g_array_index(figure, PnpPoint, i), limit))
            return TRUE;
    return FALSE;
}

gboolean pnp_miter_limit_matters(const PnpPath *path, double limit)
{
    g_auto(PnpPath) flat = {0};
    PnpRect bounds = pnp_path_bounds(path);
    pnp_path_flatten(path, MAX(bounds.width + bounds.height, PNP_EPSILON) / FINENESS, &flat);

    g_autoptr(GArray) figure = g_array_new(FALSE, FALSE, sizeof(PnpPoint));
    const PnpPoint *next = flat.points;
    for (int i = 0; i < flat.verb_count; i++) {
        if (flat.verbs[i] == PNP_MOVE)
            g_array_set_size(figure, 0);

        if (flat.verbs[i] == PNP_CLOSE) {
            if (close_figure(figure, limit))
                return TRUE;
        } else {
            if (go_on_to(figure, *next, limit))
                return TRUE;
            next++;
        }
    }
    return FALSE;
}
