/* Finds where an object's ink lies. librsvg's bounds are exact, but count what is clipped away or unpainted,
 * and not what a filter adds. So pixels decide, and the bounds refine each side on which both agree. */
#include "art/svg/sprites.h"
#include "art/svg/survey.h"

#include <librsvg/rsvg.h>
#include <math.h>

#define SIDE 512
#define MOST_LOOKS 6
/* Shares of a side that a look adds at each end. */
#define MARGIN 0.05
#define SPREAD 2
/* Ink that spans less of a look than this is looked at more closely. */
#define LEAST_SHARE 0.6

static const RsvgRectangle viewport = {0, 0, SIDE, SIDE};
static const PnpRect pixels = {0, 0, SIDE, SIDE};

/* Returns: (transfer full) (nullable): the square @area of @source. */
static RsvgHandle *open_area(GBytes *source, PnpRect area)
{
    g_auto(PnpArena) arena = {0};
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%s'>",
                    pnp_svg_view_box_text(&arena, area));
    g_string_append_len(text, g_bytes_get_data(source, NULL), (gssize)g_bytes_get_size(source));
    g_string_append(text, "</svg>");

    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(text->str, (gssize)text->len, NULL);
    RsvgHandle *handle =
        rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_HANDLE_FLAG_UNLIMITED, NULL, NULL);
    if (handle != NULL)
        rsvg_handle_set_dpi(handle, PNP_SVG_DPI);
    return handle;
}

static PnpRect from_library(RsvgRectangle box)
{
    return box.width + box.height > 0 ? (PnpRect){box.x, box.y, box.width, box.height} : PNP_NO_RECT;
}

/* The ink rectangle lacks pictures, and the logical one strokes. */
static PnpRect find_bounds(RsvgHandle *handle)
{
    RsvgRectangle ink = {0}, logical = {0};
    rsvg_handle_get_geometry_for_layer(handle, NULL, &viewport, &ink, &logical, NULL);
    return pnp_rect_union(from_library(ink), from_library(logical));
}

static PnpRect scan(const guint32 *row)
{
    int left = SIDE, right = 0, top = SIDE, bottom = 0;
    for (int y = 0; y < SIDE; y++, row += SIDE) {
        int first = 0, end = SIDE;
        while (first < SIDE && row[first] == 0)
            first++;
        if (first == SIDE)
            continue;

        while (row[end - 1] == 0)
            end--;
        left = MIN(left, first);
        right = MAX(right, end);
        top = MIN(top, y);
        bottom = y + 1;
    }
    return right > 0 ? (PnpRect){left, top, right - left, bottom - top} : (PnpRect){0};
}

static PnpRect find_painted(RsvgHandle *handle)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cairo = cairo_create(surface);
    rsvg_handle_render_document(handle, cairo, &viewport, NULL);
    cairo_destroy(cairo);

    cairo_surface_flush(surface);
    const guint32 *data = (const guint32 *)cairo_image_surface_get_data(surface);
    PnpRect painted = data != NULL ? scan(data) : (PnpRect){0};
    cairo_surface_destroy(surface);
    return painted;
}

static double refine_side(double painted, double bound)
{
    return fabs(painted - bound) < 1.25 ? bound : painted;
}

static PnpRect refine(PnpRect painted, PnpRect bounds)
{
    double left = refine_side(painted.x, bounds.x), top = refine_side(painted.y, bounds.y);
    double right = refine_side(painted.x + painted.width, bounds.x + bounds.width);
    double bottom = refine_side(painted.y + painted.height, bounds.y + bounds.height);
    return right > left && bottom > top ? (PnpRect){left, top, right - left, bottom - top} : painted;
}

/* A square, since librsvg misplaces text that is stretched. */
static PnpRect widen(PnpRect rect, double share)
{
    PnpPoint center = pnp_rect_center(rect);
    return pnp_rect_grow((PnpRect){center.x, center.y, 0, 0}, MAX(rect.width, rect.height) * (0.5 + share));
}

/* Where it is worth looking first. */
static PnpRect guess_area(GBytes *source, PnpRect page)
{
    RsvgHandle *handle = open_area(source, page);
    PnpRect bounds = handle != NULL ? find_bounds(handle) : (PnpRect){0};
    g_clear_object(&handle);

    if (!(bounds.width + bounds.height > 0 && isfinite(bounds.width + bounds.height)))
        return page;
    return widen(pnp_matrix_rect(pnp_matrix_between(pixels, page), pnp_rect_grow(bounds, 0.1)), MARGIN);
}

gboolean pnp_svg_find_ink(GBytes *source, PnpSize page, gboolean may_spread, PnpRect *ink)
{
    PnpRect area = widen(guess_area(source, widen(pnp_rect_of_size(page), 0)), may_spread ? SPREAD : 0);
    gboolean found = FALSE;

    for (int look = 0; look < MOST_LOOKS; look++) {
        RsvgHandle *handle = open_area(source, area);
        if (handle == NULL)
            break;
        PnpRect painted = find_painted(handle), bounds = find_bounds(handle);
        g_object_unref(handle);
        if (painted.width == 0)
            break;

        found = TRUE;
        PnpMatrix to_page = pnp_matrix_between(pixels, area);
        *ink = pnp_matrix_rect(to_page, refine(painted, bounds));
        if (!pnp_rect_contains(pnp_rect_grow(pixels, -1), painted))
            area = widen(area, 1);
        else if (MAX(painted.width, painted.height) < LEAST_SHARE * SIDE)
            area = widen(pnp_matrix_rect(to_page, pnp_rect_grow(painted, 1)), MARGIN);
        else
            break;
    }
    return found;
}
