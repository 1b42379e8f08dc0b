/* Points, rectangles and affine maps. Lengths are points (1/72 in); y runs down. */
#pragma once

#include <glib.h>
#include <math.h>

#define PNP_MM (72.0 / 25.4)
/* Lengths closer than this are the same length. */
#define PNP_EPSILON 1e-4

/* For sorting: -1, 0 or 1, with no tolerance. */
static inline int pnp_compare_numbers(double a, double b)
{
    if (a < b)
        return -1;
    return a > b ? 1 : 0;
}

typedef struct {
    double x, y;
} PnpPoint;
typedef struct {
    double width, height;
} PnpSize;
typedef struct {
    double x, y, width, height;
} PnpRect;
typedef struct {
    double top, right, bottom, left;
} PnpEdges;

/* x' = xx x + xy y + x0; y' = yx x + yy y + y0, in the order that Cairo and PDF write them. */
typedef struct {
    double xx, yx, xy, yy, x0, y0;
} PnpMatrix;

#define PNP_IDENTITY ((PnpMatrix){1, 0, 0, 1, 0, 0})
/* The bounds of nothing: unions ignore it. */
#define PNP_NO_RECT ((PnpRect){0, 0, -1, -1})
/* Larger than anything that is drawn. */
#define PNP_EVERYWHERE ((PnpRect){-1e9, -1e9, 2e9, 2e9})

double pnp_point_distance(PnpPoint a, PnpPoint b);

PnpRect pnp_rect_of_size(PnpSize size);
PnpRect pnp_rect_inset(PnpRect rect, PnpEdges edges);
/* The largest rectangle of @shape's proportions, centred in @box. */
PnpRect pnp_rect_fit(PnpSize shape, PnpRect box);

PnpMatrix pnp_matrix_translate(double x, double y);
PnpMatrix pnp_matrix_scale(double x, double y);
/* Clockwise on the page; exact at multiples of 90. */
PnpMatrix pnp_matrix_rotate(double degrees, PnpPoint about);
PnpMatrix pnp_matrix_between(PnpRect from, PnpRect to);
/* A map that flattens the plane gives the identity. */
PnpMatrix pnp_matrix_invert(PnpMatrix matrix);
gboolean pnp_matrix_is_identity(PnpMatrix matrix);
/* The mean factor by which lengths grow. */
double pnp_matrix_zoom(PnpMatrix matrix);

/* These are asked of every operation of every face, and so are inline. */

/* @from at a @share of 0, and @to at 1. */
static inline PnpPoint pnp_point_between(PnpPoint from, PnpPoint to, double share)
{
    return (PnpPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* The unit vector from one point to another. */
static inline PnpPoint pnp_point_way(PnpPoint from, PnpPoint to)
{
    double length = pnp_point_distance(to, from);
    return (PnpPoint){(to.x - from.x) / length, (to.y - from.y) / length};
}

static inline PnpPoint pnp_rect_center(PnpRect rect)
{
    return (PnpPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* Moves every edge outwards; a negative @by shrinks. */
static inline PnpRect pnp_rect_grow(PnpRect rect, double by)
{
    return (PnpRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline gboolean pnp_rect_is_none(PnpRect rect)
{
    return !(rect.width >= 0 && rect.height >= 0);
}

/* Touching edges do not overlap. */
static inline gboolean pnp_rect_overlaps(PnpRect a, PnpRect b)
{
    return !pnp_rect_is_none(a) && !pnp_rect_is_none(b) && a.x + PNP_EPSILON < b.x + b.width &&
           b.x + PNP_EPSILON < a.x + a.width && a.y + PNP_EPSILON < b.y + b.height &&
           b.y + PNP_EPSILON < a.y + a.height;
}

static inline PnpPoint pnp_matrix_point(PnpMatrix matrix, PnpPoint point)
{
    return (PnpPoint){matrix.xx * point.x + matrix.xy * point.y + matrix.x0,
                      matrix.yx * point.x + matrix.yy * point.y + matrix.y0};
}

/* The bounds of the mapped rectangle. */
static inline PnpRect pnp_matrix_rect(PnpMatrix matrix, PnpRect rect)
{
    if (pnp_rect_is_none(rect))
        return PNP_NO_RECT;

    PnpPoint center = pnp_matrix_point(matrix, pnp_rect_center(rect));
    double width = fabs(matrix.xx) * rect.width + fabs(matrix.xy) * rect.height;
    double height = fabs(matrix.yx) * rect.width + fabs(matrix.yy) * rect.height;
    return (PnpRect){center.x - width / 2, center.y - height / 2, width, height};
}

static inline PnpRect pnp_rect_union(PnpRect a, PnpRect b)
{
    if (pnp_rect_is_none(a))
        return b;
    if (pnp_rect_is_none(b))
        return a;

    double x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (PnpRect){x, y, MAX(a.x + a.width, b.x + b.width) - x, MAX(a.y + a.height, b.y + b.height) - y};
}

/* Returns PNP_NO_RECT where they do not meet. */
static inline PnpRect pnp_rect_intersect(PnpRect a, PnpRect b)
{
    double x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    PnpRect both = {x, y, MIN(a.x + a.width, b.x + b.width) - x, MIN(a.y + a.height, b.y + b.height) - y};
    return pnp_rect_is_none(both) ? PNP_NO_RECT : both;
}

static inline gboolean pnp_rect_contains(PnpRect outer, PnpRect inner)
{
    return pnp_rect_is_none(inner) || (inner.x >= outer.x - PNP_EPSILON && inner.y >= outer.y - PNP_EPSILON &&
                                       inner.x + inner.width <= outer.x + outer.width + PNP_EPSILON &&
                                       inner.y + inner.height <= outer.y + outer.height + PNP_EPSILON);
}

/* Applies @first, then @second. */
static inline PnpMatrix pnp_matrix_then(PnpMatrix first, PnpMatrix second)
{
    PnpPoint origin = pnp_matrix_point(second, (PnpPoint){first.x0, first.y0});
    return (PnpMatrix){first.xx * second.xx + first.yx * second.xy,
                       first.xx * second.yx + first.yx * second.yy,
                       first.xy * second.xx + first.yy * second.xy,
                       first.xy * second.yx + first.yy * second.yy,
                       origin.x,
                       origin.y};
}
