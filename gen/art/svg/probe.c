/* Tries a picture out on librsvg, which leaves out in silence what it cannot read. */
#include "art/svg/source.h"

#include <librsvg/rsvg.h>
#include <string.h>

#define SIDE 32

/* Whether it is a GIF of one pixel, which pages use as a spacer. */
static gboolean is_spacer(const char *uri)
{
    return g_str_has_prefix(uri, "data:image/gif;base64,R0lGODlhAQABA");
}

static gboolean has_ink(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    const guint8 *pixels = cairo_image_surface_get_data(surface);
    gsize size = (gsize)cairo_image_surface_get_stride(surface) * SIDE;
    return pixels != NULL && (pixels[0] != 0 || memcmp(pixels, pixels + 1, size - 1) != 0);
}

gboolean pnp_svg_library_reads(const char *uri)
{
    g_autofree char *text = g_markup_printf_escaped("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 "
                                                    "1'><image width='1' height='1' href='%s'/></svg>",
                                                    uri);
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(text, (gssize)strlen(text), NULL);
    RsvgHandle *handle =
        rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_HANDLE_FLAG_UNLIMITED, NULL, NULL);
    if (handle == NULL)
        return FALSE;

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cairo = cairo_create(surface);
    rsvg_handle_render_document(handle, cairo, &(RsvgRectangle){0, 0, SIDE, SIDE}, NULL);
    cairo_destroy(cairo);
    g_object_unref(handle);

    gboolean drawn = has_ink(surface);
    cairo_surface_destroy(surface);
    return drawn || is_spacer(uri);
}
