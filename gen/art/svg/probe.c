/* Tries things out on librsvg: whether it reads a picture, and whether a change to a file shows. */
#include "art/svg/source.h"

#include <librsvg/rsvg.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 32
#define COMPARED_SIDE 512
/* A clip along an edge changes the pixels on that edge by a quarter at most, and none beside it. */
#define EDGE_STEP 80
#define AREA_STEP 8
#define AREA_SIDE 3

/* Whether it is a GIF of one pixel, which pages use as a spacer. */
static gboolean is_spacer(const char *uri)
{
    return g_str_has_prefix(uri, "data:image/gif;base64,R0lGODlhAQABA");
}

static gboolean has_ink(cairo_surface_t *surface)
{
    const guint8 *pixels = cairo_image_surface_get_data(surface);
    gsize size = (gsize)cairo_image_surface_get_stride(surface) * SIDE;
    return pixels != NULL && (pixels[0] != 0 || memcmp(pixels, pixels + 1, size - 1) != 0);
}

/* Returns: (transfer full) (nullable). */
static cairo_surface_t *draw(GBytes *source, int side)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(source);
    RsvgHandle *handle =
        rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_HANDLE_FLAG_UNLIMITED, NULL, NULL);
    if (handle == NULL)
        return NULL;

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cairo = cairo_create(surface);
    rsvg_handle_set_dpi(handle, PNP_SVG_DPI);
    gboolean done = rsvg_handle_render_document(handle, cairo, &(RsvgRectangle){0, 0, side, side}, NULL);
    cairo_destroy(cairo);
    g_object_unref(handle);

    cairo_surface_flush(surface);
    if (!done || cairo_image_surface_get_data(surface) == NULL)
        g_clear_pointer(&surface, cairo_surface_destroy);
    return surface;
}

gboolean pnp_svg_library_reads(const char *uri)
{
    char *text = g_markup_printf_escaped("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 "
                                         "1'><image width='1' height='1' href='%s'/></svg>",
                                         uri);
    g_autoptr(GBytes) source = g_bytes_new_take(text, strlen(text));
    cairo_surface_t *surface = draw(source, SIDE);
    if (surface == NULL)
        return FALSE;

    gboolean drawn = has_ink(surface);
    cairo_surface_destroy(surface);
    return drawn || is_spacer(uri);
}

static int find_step(const guint8 *a, const guint8 *b, int x, int y)
{
    int step = 0, at = 4 * (y * COMPARED_SIDE + x);
    for (int c = 0; c < 4; c++)
        step = MAX(step, abs(a[at + c] - b[at + c]));
    return step;
}

static gboolean differs_over_area(const guint8 *a, const guint8 *b, int x, int y)
{
    for (int i = 0; i < AREA_SIDE * AREA_SIDE; i++)
        if (find_step(a, b, x + i % AREA_SIDE, y + i / AREA_SIDE) <= AREA_STEP)
            return FALSE;
    return TRUE;
}

static gboolean differ(const guint8 *a, const guint8 *b)
{
    for (int y = 0; y + AREA_SIDE <= COMPARED_SIDE; y++)
        for (int x = 0; x + AREA_SIDE <= COMPARED_SIDE; x++)
            if (find_step(a, b, x, y) > EDGE_STEP || differs_over_area(a, b, x, y))
                return TRUE;
    return FALSE;
}

gboolean pnp_svg_library_tells_apart(GBytes *first, GBytes *second)
{
    cairo_surface_t *a = draw(first, COMPARED_SIDE), *b = draw(second, COMPARED_SIDE);
    gboolean apart =
        a != NULL && b != NULL && differ(cairo_image_surface_get_data(a), cairo_image_surface_get_data(b));

    cairo_surface_destroy(a);
    cairo_surface_destroy(b);
    return apart;
}
