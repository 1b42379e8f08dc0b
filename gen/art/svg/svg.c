/* Has librsvg draw an SVG file: into Cairo's plain SVG, which becomes a display list, or else into pixels. */
#include "art/svg/svg.h"

#include "art/bitmap/surface.h"
#include "art/svg/source.h"
#include "art/svg/stand_ins.h"
#include "art/svg/trace.h"
#include "base/sanitizers.h"

#include <cairo-svg.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <stdatomic.h>

/* The longer side of a list. Cairo keeps 1/256 of a unit, which is 0.004 mm in a picture of half a metre. */
#define FRAME_SIDE 512
/* Among more pictures than this, finding the original of each would be slow. */
#define MOST_ORIGINALS 32
/* The source of a list is kept up to this size, so that an icon can be looked at when it is tinted. */
#define LARGEST_KEPT (1 << 20)

/* Our own name, as only later versions of librsvg let g_autoptr() free a handle. */
typedef RsvgHandle Handle;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Handle, g_object_unref)

/* With no base address, librsvg opens nothing but "data:". */
static Handle *open_handle(GBytes *source, PnpColor ink, GError **error)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(source);
    g_autoptr(Handle) handle =
        rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_HANDLE_FLAG_UNLIMITED, NULL, error);
    if (handle == NULL)
        return NULL;

    rsvg_handle_set_dpi(handle, PNP_SVG_DPI);
    g_autofree char *css = g_strdup_printf(":root:not([color]) {color: #%06x}", pnp_color_to_hex(ink));
    if (!rsvg_handle_set_stylesheet(handle, (const guint8 *)css, strlen(css), error))
        return NULL;
    return g_steal_pointer(&handle);
}

static gboolean measure(Handle *handle, PnpSize *size, GError **error)
{
    RsvgRectangle box = {0};
    gboolean has_view_box = FALSE;
    if (!rsvg_handle_get_intrinsic_size_in_pixels(handle, &box.width, &box.height)) {
        rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, &has_view_box, &box);
        if (!has_view_box) {
            const RsvgRectangle viewport = {0, 0, 100, 100};
            if (!rsvg_handle_get_geometry_for_layer(handle, NULL, &viewport, &box, NULL, error))
                return FALSE;
            box.width += box.x;
            box.height += box.y;
        }
    }

    *size = (PnpSize){box.width * 72 / PNP_SVG_DPI, box.height * 72 / PNP_SVG_DPI};
    if (size->width > PNP_EPSILON && size->height > PNP_EPSILON && isfinite(size->width + size->height))
        return TRUE;

    g_set_error_literal(error, PNP_FAILURE, 0,
                        "the SVG has no size: it needs a viewBox, or a width and a height");
    return FALSE;
}

static gboolean render(const PnpSvg *svg, Handle *handle, cairo_surface_t *surface, PnpSize size,
                       GError **error)
{
    const RsvgRectangle viewport = {0, 0, svg->size.width * PNP_SVG_DPI / 72,
                                    svg->size.height * PNP_SVG_DPI / 72};
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, size.width / viewport.width, size.height / viewport.height);

    gboolean done = pnp_cairo_check(cairo_status(cairo), error) &&
                    rsvg_handle_render_document(handle, cairo, &viewport, error);
    cairo_destroy(cairo);
    return done;
}

static gboolean trace(PnpSvg *svg, Handle *handle, PnpSvgImages images, GError **error)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        pnp_cairo_append, plain, ceil(svg->frame.width), ceil(svg->frame.height));

    pnp_expect_library_leak(TRUE);
    gboolean done = render(svg, handle, surface, (PnpSize){svg->frame.width, svg->frame.height}, error);
    pnp_expect_library_leak(FALSE);

    cairo_surface_finish(surface);
    gboolean traceable = done && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);

    if (traceable)
        svg->list = pnp_svg_trace(plain, svg->frame, images);
    return done;
}

/* Returns whether that gave a list. */
static gboolean trace_with_stand_ins(PnpSvg *svg, GBytes *source)
{
    g_autoptr(GBytes) rewritten = pnp_svg_with_stand_ins(source, svg->images);
    g_autoptr(Handle) handle =
        rewritten != NULL ? open_handle(rewritten, pnp_color_hex(PNP_SVG_INK), NULL) : NULL;
    if (handle != NULL)
        trace(svg, handle, (PnpSvgImages){.stood_in = svg->images}, NULL);

    if (svg->list == NULL)
        g_ptr_array_set_size(svg->images, 0);
    return svg->list != NULL;
}

/* Finds the size, and the list if there can be one. */
static gboolean load(PnpSvg *svg, GBytes *source, const PnpSvgJob *job, GError **error)
{
    g_autoptr(Handle) handle = open_handle(source, pnp_color_hex(PNP_SVG_INK), error);
    if (handle == NULL || !measure(handle, &svg->size, error))
        return FALSE;
    svg->frame = pnp_rect_fit(svg->size, (PnpRect){0, 0, FRAME_SIDE, FRAME_SIDE});
    svg->frame.x = svg->frame.y = 0;

    if (job->pictures->len == 0 || job->has_effects)
        return trace(svg, handle, (PnpSvgImages){0}, error);
    if (pnp_svg_needs_stand_ins() && trace_with_stand_ins(svg, source))
        return TRUE;
    return trace(svg, handle, (PnpSvgImages){.embedded = svg->images}, error);
}

static void free_image(gpointer data)
{
    PnpImage *image = data;
    g_bytes_unref(image->memory);
    g_free(image);
}

/* Cairo hands every picture back as a plain PNG. Where its size tells which it was, the original file is
 * taken instead: a JPEG is far smaller, and a profile is kept. */
static void restore_original(PnpImage *image, const GPtrArray *pictures)
{
    PnpImage original = {0}, header;
    for (guint i = 0; i < pictures->len; i++) {
        GBytes *file = pictures->pdata[i];
        if (!pnp_image_open(&header, NULL, file, NULL) || header.width != image->width ||
            header.height != image->height)
            continue;
        if (original.memory != NULL && !g_bytes_equal(original.memory, file))
            return;
        original = header;
        original.memory = file;
    }

    if (original.memory != NULL) {
        g_bytes_unref(image->memory);
        g_bytes_ref(original.memory);
        *image = original;
    }
}

/* Pango complains of fonts that librsvg asks it for, also for text that does not show or comes out right.
 * What matters of that is among the findings. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
    for (gsize i = 0; i < count; i++)
        if (strcmp(fields[i].key, "GLIB_DOMAIN") == 0 && fields[i].length < 0 &&
            pnp_svg_is_among(fields[i].value, "Pango librsvg GdkPixbuf") && !(level & G_LOG_LEVEL_ERROR))
            return G_LOG_WRITER_HANDLED;
    return g_log_writer_default(level, fields, count, data);
}

static void quieten_libraries(void)
{
    static atomic_flag is_done = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&is_done))
        g_log_set_writer_func(write_log, NULL, NULL);
}

/* Of @file and @object, one is NULL. */
static gboolean open_svg(PnpSvg *svg, const char *path, GBytes *file, const PnpSvgObject *object,
                         PnpStamps *files, PnpShelf *shelf, GError **error)
{
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_auto(PnpSvgFonts) fonts = {.own_paths = svg->font_paths, .used_files = files};
    *svg = (PnpSvg){path, .font_paths = svg->font_paths, .images = g_ptr_array_new_with_free_func(free_image),
                    .findings = pnp_svg_findings_new(), .placed = pnp_svg_placed_new()};

    quieten_libraries();
    PnpSvgJob job = {path, files, &fonts, svg->findings, pictures, .placed = svg->placed};
    g_autoptr(GBytes) source = object != NULL ? pnp_svg_object_prepare(&job, object, error)
                                              : pnp_svg_source_prepare(&job, file, error);
    svg->has_text = job.has_text;
    svg->needs_fonts = fonts.map != NULL;
    svg->lacks_font = fonts.lacks_one;
    if (source == NULL)
        return FALSE;

    svg->source_bytes = g_bytes_get_size(source);
    svg->font_folders = svg->needs_fonts ? pnp_svg_fonts_stamp(&fonts) : NULL;
    gboolean done = load(svg, source, &job, error);
    if (svg->list == NULL)
        g_ptr_array_set_size(svg->images, 0);
    if (svg->list == NULL || g_bytes_get_size(source) <= LARGEST_KEPT)
        svg->source = g_steal_pointer(&source);
    else
        g_array_set_size(svg->placed, 0);

    for (guint i = 0; i < svg->images->len; i++) {
        PnpImage *image = svg->images->pdata[i];
        if (pictures->len <= MOST_ORIGINALS)
            restore_original(image, pictures);
        image->path = path;
        image->shelf = shelf;
    }
    return done;
}

gboolean pnp_svg_open(PnpSvg *svg, const char *path, GBytes *file, PnpStamps *files, PnpShelf *shelf,
                      GError **error)
{
    return open_svg(svg, path, file, NULL, files, shelf, error);
}

gboolean pnp_svg_open_object(PnpSvg *svg, const char *path, const PnpSvgObject *object, PnpStamps *files,
                             PnpShelf *shelf, GError **error)
{
    return open_svg(svg, path, NULL, object, files, shelf, error);
}

void pnp_svg_clear(PnpSvg *svg)
{
    g_clear_pointer(&svg->list, pnp_list_unref);
    g_clear_pointer(&svg->images, g_ptr_array_unref);
    g_clear_pointer(&svg->source, g_bytes_unref);
    g_clear_pointer(&svg->findings, g_array_unref);
    g_clear_pointer(&svg->font_folders, pnp_stamps_free);
    g_clear_pointer(&svg->placed, g_array_unref);
}

gboolean pnp_svg_paint(const PnpSvg *svg, PnpColor ink, int width, int height, PnpPixels *pixels,
                       GError **error)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);

    g_auto(PnpSvgFonts) fonts = {.own_paths = svg->font_paths};
    if (svg->needs_fonts)
        pnp_svg_fonts_begin(&fonts);
    Handle *handle = open_handle(svg->source, ink, error);
    gboolean done = handle != NULL && render(svg, handle, surface, (PnpSize){width, height}, error);
    g_clear_object(&handle);

    if (done) {
        cairo_surface_flush(surface);
        *pixels = pnp_pixels_alloc(width, height, 3, TRUE);
        pnp_bitmap_unpack((const guint32 *)cairo_image_surface_get_data(surface), (gsize)width * height,
                          pixels->color, pixels->alpha);
    } else {
        g_prefix_error(error, "cannot draw the picture '%s': ", svg->path);
    }
    cairo_surface_destroy(surface);
    return done;
}
