/* Reads colours and corners from a small rendering of a picture, which serves bitmaps and SVG alike. */
#include "element/rim.h"

#include "render/raster.h"

#include <math.h>

#define DPI 200
#define MOST_SIDE 1000
#define OPAQUE 250
/* A larger share of the shorter side is the picture's shape, such as a round token's, and not a corner. */
#define LARGEST_RADIUS 0.25
/* In pixels: how far inside colours are taken, past a hairline, a scan's fringe or a smoothed corner. */
#define DEPTH 2.5
/* Out of 255. A gradient leaves out the stops that it can do without. */
#define SAME_COLOR 3

struct PnpRim {
    guint8 *rgba;
    int width, height;
    PnpMatrix to_pixels;
    double radii[PNP_CORNERS]; /* in pixels; 0 for a corner that is not both round and clear */
};

static const guint8 *pixel_at(const PnpRim *rim, PnpPoint at)
{
    gsize x = (gsize)CLAMP(at.x, 0, rim->width - 1), y = (gsize)CLAMP(at.y, 0, rim->height - 1);
    return rim->rgba + 4 * (y * rim->width + x);
}

/* From distances to a corner's two sides to pixels, and back. */
static PnpMatrix corner_matrix(const PnpRim *rim, int corner)
{
    PnpPoint way = pnp_corner_way(corner);
    return (PnpMatrix){-way.x, 0, 0, -way.y, way.x > 0 ? rim->width : 0, way.y > 0 ? rim->height : 0};
}

static gboolean is_opaque(const PnpRim *rim, int corner, double x, double y)
{
    return pixel_at(rim, pnp_matrix_point(corner_matrix(rim, corner), (PnpPoint){x, y}))[3] >= OPAQUE;
}

static double measure_corner(const PnpRim *rim, int corner)
{
    double largest = LARGEST_RADIUS * MIN(rim->width, rim->height);
    int clear = 0;
    while (clear < largest && !is_opaque(rim, corner, clear + 0.5, clear + 0.5))
        clear++;

    /* The arc crosses the diagonal at 1 - cos 45 degrees of its radius, and ends on the sides. */
    double radius = clear / (1 - G_SQRT2 / 2);
    gboolean is_round = radius <= largest && is_opaque(rim, corner, radius + DEPTH, DEPTH) &&
                        is_opaque(rim, corner, DEPTH, radius + DEPTH);
    return is_round ? radius : 0;
}

PnpRim *pnp_rim_new(const PnpList *picture, PnpRect area)
{
    double scale = MIN(DPI / 72.0, MOST_SIDE / MAX(area.width, area.height));
    PnpRasterShape shape = {(int)ceil(area.width * scale), (int)ceil(area.height * scale),
                            .transparent = TRUE};
    g_autoptr(GError) error = NULL;
    guint8 *rgba = pnp_raster_paint_rows(picture, area, shape, &error);
    if (rgba == NULL)
        return NULL;

    PnpRim *rim = g_new(PnpRim, 1);
    *rim = (PnpRim){rgba, shape.width, shape.height,
                    .to_pixels = pnp_matrix_between(area, (PnpRect){0, 0, shape.width, shape.height})};
    for (int corner = 0; corner < PNP_CORNERS; corner++)
        rim->radii[corner] = measure_corner(rim, corner);
    return rim;
}

void pnp_rim_free(PnpRim *rim)
{
    g_free(rim->rgba);
    g_free(rim);
}

/* Moves a point that lies in a round corner's square onto the rim of the picture there. */
static PnpPoint find_on_arc(const PnpRim *rim, int corner, PnpPoint pixel)
{
    PnpMatrix matrix = corner_matrix(rim, corner);
    PnpPoint at = pnp_matrix_point(matrix, pixel);
    double radius = rim->radii[corner], middle = radius + DEPTH;
    if (radius == 0 || at.x >= middle || at.y >= middle)
        return pixel;

    PnpPoint center = {middle, middle};
    return pnp_matrix_point(matrix, pnp_point_between(center, at, radius / pnp_point_distance(center, at)));
}

static const guint8 *sample(const PnpRim *rim, PnpPoint pixel)
{
    for (int corner = 0; corner < PNP_CORNERS; corner++)
        pixel = find_on_arc(rim, corner, pixel);
    return pixel_at(rim, (PnpPoint){CLAMP(pixel.x, DEPTH, rim->width - DEPTH),
                                    CLAMP(pixel.y, DEPTH, rim->height - DEPTH)});
}

static gboolean are_alike(const guint8 *a, const guint8 *b)
{
    for (int c = 0; c < 4; c++)
        if (ABS(a[c] - b[c]) > SAME_COLOR)
            return FALSE;
    return TRUE;
}

static void add_stop(GArray *stops, double offset, const guint8 *rgba)
{
    PnpStop stop = {offset, pnp_color_hex((guint32)rgba[0] << 16 | (guint32)rgba[1] << 8 | rgba[2])};
    stop.color.alpha = rgba[3] >= OPAQUE ? 1 : (float)rgba[3] / 255;
    g_array_append_val(stops, stop);
}

/* A stop at each end of each run of like colours. */
static GArray *list_stops(const PnpRim *rim, PnpPoint from, PnpPoint to)
{
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(PnpStop));
    int count = (int)ceil(pnp_point_distance(from, to) - 0.01), run_start = 0;
    const guint8 *run = sample(rim, from);
    add_stop(stops, 0, run);

    for (int i = 1; i < count; i++) {
        const guint8 *color = sample(rim, pnp_point_between(from, to, (i + 0.5) / count));
        if (are_alike(color, run))
            continue;

        if (run_start < i - 1)
            add_stop(stops, (i - 0.5) / count, run);
        add_stop(stops, (i + 0.5) / count, color);
        run = color;
        run_start = i;
    }

    add_stop(stops, 1, run);
    return stops;
}

void pnp_rim_fill(const PnpRim *rim, PnpPoint from, PnpPoint to, const PnpPath *shape, PnpList *list)
{
    g_autoptr(GArray) stops =
        list_stops(rim, pnp_matrix_point(rim->to_pixels, from), pnp_matrix_point(rim->to_pixels, to));
    PnpGradient gradient = {.from = from,
                            .to = pnp_point_distance(from, to) > 0 ? to : (PnpPoint){from.x + 1, from.y},
                            .matrix = PNP_IDENTITY,
                            .stop_count = (int)stops->len,
                            .stops = &g_array_index(stops, PnpStop, 0)};

    if (stops->len == 2 && gradient.stops[0].color.alpha == 0)
        return;

    /* Also for one colour: a press prints a small flat black with one ink, and a picture's with four. */
    pnp_list_add_path(list, shape, &(PnpFill){.gradient = &gradient}, NULL);
}

/* A triangle whose long side is a chord of the arc, so that the picture hides it. */
void pnp_rim_fill_corner(const PnpRim *rim, int corner, PnpList *list)
{
    if (rim->radii[corner] == 0)
        return;

    double side = rim->radii[corner] + DEPTH;
    PnpMatrix matrix = pnp_matrix_then(corner_matrix(rim, corner), pnp_matrix_invert(rim->to_pixels));
    const PnpPoint points[] = {pnp_matrix_point(matrix, (PnpPoint){0, 0}),
                               pnp_matrix_point(matrix, (PnpPoint){side, 0}),
                               pnp_matrix_point(matrix, (PnpPoint){0, side})};

    g_auto(PnpPath) triangle = {0};
    pnp_path_polygon(&triangle, points, G_N_ELEMENTS(points));
    pnp_rim_fill(rim, points[1], points[2], &triangle, list);
}
