/* Fills areas in both ways, and compares the pixels. */
#include "art/svg/winding.h"

#include <cairo.h>
#include <string.h>

#define SIDE 512

static void add_path(cairo_t *cairo, const PnpPath *path)
{
    const PnpPoint *p = path->points;
    for (int i = 0; i < path->verb_count; p += pnp_verb_points(path->verbs[i++])) {
        switch ((PnpVerb)path->verbs[i]) {
        case PNP_MOVE:
            cairo_move_to(cairo, p->x, p->y);
            break;
        case PNP_LINE:
            cairo_line_to(cairo, p->x, p->y);
            break;
        case PNP_CURVE:
            cairo_curve_to(cairo, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
            break;
        case PNP_CLOSE:
            cairo_close_path(cairo);
            break;
        }
    }
}

/* Returns: (transfer full): SIDE by SIDE bytes. */
static guint8 *fill(const PnpSvgArea *areas, guint count, PnpRect bounds, gboolean as_one)
{
    guint8 *pixels = g_malloc0((gsize)SIDE * SIDE);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_A8, SIDE, SIDE, SIDE);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    cairo_scale(cairo, SIDE / bounds.width, SIDE / bounds.height);
    cairo_translate(cairo, -bounds.x, -bounds.y);

    for (guint i = 0; i < count; i++) {
        add_path(cairo, &areas[i].path);
        cairo_set_fill_rule(cairo, areas[i].even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        if (!as_one || i + 1 == count)
            cairo_fill(cairo);
    }

    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return pixels;
}

/* Cairo's ways of filling differ in single pixels along an edge, so it takes a patch of four. */
static gboolean look_alike(const guint8 *a, const guint8 *b)
{
    if (memcmp(a, b, (gsize)SIDE * SIDE) == 0)
        return TRUE;

    for (gsize i = 0; i + SIDE + 1 < (gsize)SIDE * SIDE; i++)
        if (a[i] != b[i] && a[i + 1] != b[i + 1] && a[i + SIDE] != b[i + SIDE] &&
            a[i + SIDE + 1] != b[i + SIDE + 1])
            return FALSE;
    return TRUE;
}

static gboolean is_flat(PnpRect bounds)
{
    return !(bounds.width > PNP_EPSILON && bounds.height > PNP_EPSILON);
}

gboolean pnp_svg_areas_join(const PnpSvgArea *areas, guint count)
{
    PnpRect bounds = PNP_NO_RECT;
    for (guint i = 0; i < count; i++)
        bounds = pnp_rect_union(bounds, pnp_path_bounds(&areas[i].path));
    if (is_flat(bounds))
        return TRUE;

    g_autofree guint8 *apart = fill(areas, count, bounds, FALSE);
    g_autofree guint8 *joined = fill(areas, count, bounds, TRUE);
    return look_alike(apart, joined);
}

gboolean pnp_fills_alike_by_both_rules(const PnpPath *path)
{
    if (path->verb_count >= 2 && memchr(path->verbs + 1, PNP_MOVE, path->verb_count - 1) != NULL)
        return FALSE;

    PnpRect bounds = pnp_path_bounds(path);
    if (is_flat(bounds) || pnp_path_is_rect(path))
        return TRUE;

    g_autofree guint8 *non_zero = fill(&(PnpSvgArea){*path, FALSE}, 1, bounds, TRUE);
    g_autofree guint8 *even_odd = fill(&(PnpSvgArea){*path, TRUE}, 1, bounds, TRUE);
    return look_alike(non_zero, even_odd);
}
