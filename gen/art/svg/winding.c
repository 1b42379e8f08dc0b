/* Fills a path by one rule and rubs it out by the other, so that only the difference is left. */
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
        case PNP_LINE:
            cairo_line_to(cairo, p->x, p->y);
            break;
        case PNP_CURVE:
            cairo_curve_to(cairo, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
            break;
        case PNP_CLOSE:
            break;
        }
    }
}

static gboolean is_blank(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    const guint8 *pixels = cairo_image_surface_get_data(surface);
    gsize size = (gsize)cairo_image_surface_get_stride(surface) * SIDE;
    return pixels != NULL && pixels[0] == 0 && memcmp(pixels, pixels + 1, size - 1) == 0;
}

gboolean pnp_fills_alike_by_both_rules(const PnpPath *path)
{
    if (path->verb_count >= 2 && memchr(path->verbs + 1, PNP_MOVE, path->verb_count - 1) != NULL)
        return FALSE;

    PnpRect bounds = pnp_path_bounds(path);
    if (bounds.width < PNP_EPSILON || bounds.height < PNP_EPSILON || pnp_path_is_rect(path))
        return TRUE;

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, SIDE, SIDE);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    cairo_scale(cairo, SIDE / bounds.width, SIDE / bounds.height);
    cairo_translate(cairo, -bounds.x, -bounds.y);
    add_path(cairo, path);
    cairo_fill_preserve(cairo);

    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
    cairo_fill(cairo);
    cairo_destroy(cairo);

    gboolean alike = is_blank(surface);
    cairo_surface_destroy(surface);
    return alike;
}
