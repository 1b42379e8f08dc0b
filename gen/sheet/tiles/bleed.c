/* At a seam a tile's bleed is its neighbour's art; at the board's rim it is a mirror image. */
#include "sheet/tiles/bleed.h"

#include "draw/map.h"

/* An image starts this far under the face, or viewers that smooth edges would show a hairline. */
#define UNDERLAP (0.1 * PNP_MM)

/* A stretch of the face along one axis, and the map that lays it where it is to show. */
typedef struct {
    double start, length;
    double scale, shift;
} Stretch;

enum { BEFORE, INSIDE, AFTER, STRETCH_COUNT };

/* The window runs from @from to @to, and what it shows of the face from @low to @high. */
static void find_stretches(double from, double to, double low, double high, Stretch *stretches)
{
    double inside = high - low;
    double before = low - from > PNP_EPSILON ? MIN(low - from + UNDERLAP, inside) : 0;
    double after = to - high > PNP_EPSILON ? MIN(to - high + UNDERLAP, inside) : 0;
    stretches[BEFORE] = (Stretch){low, before, -1, 2 * low + UNDERLAP};
    stretches[INSIDE] = (Stretch){low, inside, 1, 0};
    stretches[AFTER] = (Stretch){high - after, after, -1, 2 * high - UNDERLAP};
}

void pnp_tile_add_with_bleed(PnpList *list, PnpList *face, PnpMatrix matrix, PnpRect window, PnpRect trim)
{
    PnpRect inside = pnp_rect_intersect(window, trim);
    g_autoptr(PnpList) shown = pnp_list_crop(face, inside);
    Stretch across[STRETCH_COUNT], down[STRETCH_COUNT];
    find_stretches(window.x, window.x + window.width, inside.x, inside.x + inside.width, across);
    find_stretches(window.y, window.y + window.height, inside.y, inside.y + inside.height, down);

    for (int row = BEFORE; row < STRETCH_COUNT; row++) {
        for (int column = BEFORE; column < STRETCH_COUNT; column++) {
            Stretch x = across[column], y = down[row];
            if ((row == INSIDE && column == INSIDE) || x.length == 0 || y.length == 0)
                continue;

            PnpMatrix mirror = {x.scale, 0, 0, y.scale, x.shift, y.shift};
            pnp_list_add_cropped(list, shown, pnp_matrix_then(mirror, matrix),
                                 (PnpRect){x.start, y.start, x.length, y.length});
        }
    }
    pnp_list_add_clipped(list, shown, matrix, inside);
}
