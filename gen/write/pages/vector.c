/* A page as SVG or PDF through Cairo, mended so that equal pages give equal bytes. */
#include "write/pages/formats.h"

#include "art/bitmap/codecs.h"
#include "base/environment.h"
#include "base/length.h"
#include "base/limits.h"
#include "draw/links.h"
#include "render/painter.h"
#include "write/pages/fonts.h"
#include "write/pages/pdf_info.h"
#include "write/pages/tidy.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

#define JPEG_QUALITY 90
/* Pixel art is told as it is in a PNG of this resolution, and enlarged if it has no more pixels than this. */
#define USUAL_DPI 300.0
#define MOST_BLOCKS 65536
/* A grey that no page uses, and how Cairo writes it. */
#define PRIMER_GREY 0.123456
#define PRIMER_TEXT "rgb(12.3456%"

typedef struct {
    PnpPainter painter;
    double max_dpi;
    GHashTable *faces;   /* by PnpFont */
    GHashTable *bitmaps; /* by image and size: Cairo stores a surface once */
} Vector;

static GBytes *find_jpeg(const PnpImage *image, int width, int height, GError **error)
{
    if (width != image->width || height != image->height || image->channels == 4 || image->has_profile ||
        image->is_arithmetic) {
        g_auto(PnpPixels) pixels = {0};
        return pnp_image_decode_for_screen(image, width, height, &pixels, error)
                   ? pnp_pixels_to_jpeg(&pixels, JPEG_QUALITY, error)
                   : NULL;
    }

    g_autoptr(GBytes) file = pnp_image_read_file(image, error);
    return file != NULL ? pnp_jpeg_without_exif(file) : NULL;
}

/* Cairo writes the attached file and never reads these pixels, so the system never has to supply them. */
static cairo_surface_t *new_jpeg_bitmap(const PnpImage *image, int width, int height, GError **error)
{
    GBytes *file = find_jpeg(image, width, height, error);
    if (file == NULL)
        return NULL;

    cairo_surface_t *bitmap = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_status_t status =
        cairo_surface_set_mime_data(bitmap, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data(file, NULL),
                                    g_bytes_get_size(file), (cairo_destroy_func_t)g_bytes_unref, file);
    if (!pnp_cairo_check(status, error)) {
        g_bytes_unref(file);
        g_clear_pointer(&bitmap, cairo_surface_destroy);
    }
    return bitmap;
}

/* Not every viewer can be told to leave pixels square, so each becomes a block of them. Frees @small. */
static cairo_surface_t *enlarge(cairo_surface_t *small)
{
    cairo_surface_t *large = cairo_image_surface_create(
        cairo_image_surface_get_format(small), PNP_BLOCK_SIDE * cairo_image_surface_get_width(small),
        PNP_BLOCK_SIDE * cairo_image_surface_get_height(small));
    cairo_t *cairo = cairo_create(large);
    cairo_scale(cairo, PNP_BLOCK_SIDE, PNP_BLOCK_SIDE);
    cairo_set_source_surface(cairo, small, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);

    cairo_destroy(cairo);
    cairo_surface_destroy(small);
    return large;
}

static gboolean needs_enlarging(const PnpImage *image, PnpMatrix matrix)
{
    return (double)image->width * image->height <= MOST_BLOCKS &&
           MAX(image->width, image->height) < PNP_MAX_BITMAP_SIDE / PNP_BLOCK_SIDE &&
           pnp_image_is_blocky(image,
                               pnp_matrix_then(matrix, pnp_matrix_scale(USUAL_DPI / 72, USUAL_DPI / 72)));
}

static cairo_surface_t *find_bitmap(PnpPainter *painter, const PnpImage *image, PnpMatrix matrix,
                                    GError **error)
{
    Vector *vector = (Vector *)painter;
    PnpMatrix dots = pnp_matrix_scale(image->width, image->height);
    if (vector->max_dpi > 0)
        dots = pnp_matrix_then(matrix, pnp_matrix_scale(vector->max_dpi / 72, vector->max_dpi / 72));
    int width = 0, height = 0;
    pnp_image_size_for(image, dots, &width, &height);
    gboolean enlarged = needs_enlarging(image, matrix);

    g_autofree char *key = g_strdup_printf("%p %d %d %d", (const void *)image, width, height, enlarged);
    cairo_surface_t *bitmap = g_hash_table_lookup(vector->bitmaps, key);
    if (bitmap != NULL)
        return bitmap;

    if (image->format == PNP_IMAGE_JPEG)
        bitmap = new_jpeg_bitmap(image, width, height, error);
    else
        bitmap = pnp_bitmap_from_image(image, width, height, error);
    if (bitmap == NULL)
        return NULL;
    if (enlarged)
        bitmap = enlarge(bitmap);

    /* Without a name, each translucent group would get a copy. */
    char *name = g_strdup(key);
    cairo_surface_set_mime_data(bitmap, CAIRO_MIME_TYPE_UNIQUE_ID, (const guint8 *)name, strlen(name), g_free,
                                name);
    g_hash_table_insert(vector->bitmaps, g_steal_pointer(&key), bitmap);
    return bitmap;
}

static void show_glyphs(PnpPainter *painter, const PnpGlyphRun *run)
{
    Vector *vector = (Vector *)painter;
    cairo_font_face_t *face = g_hash_table_lookup(vector->faces, run->font);
    if (face == NULL) {
        face = pnp_cairo_face_new(run->font, cairo_surface_get_type(cairo_get_target(painter->cairo)) ==
                                                 CAIRO_SURFACE_TYPE_PDF);
        g_hash_table_insert(vector->faces, (gpointer)run->font, face);
    }
    pnp_cairo_show_run(painter->cairo, face, run);
}

/* Finishes and frees @surface. */
static gboolean paint_page(cairo_surface_t *surface, const PnpPage *page, double max_dpi, GError **error)
{
    g_autoptr(GHashTable) faces =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_font_face_destroy);
    g_autoptr(GHashTable) bitmaps =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)cairo_surface_destroy);
    Vector vector = {{cairo_create(surface), .find_bitmap = find_bitmap, .show_glyphs = show_glyphs},
                     max_dpi,
                     faces,
                     bitmaps};

    gboolean painted =
        pnp_painter_paint(&vector.painter, page->list, PNP_IDENTITY, pnp_rect_of_size(page->size), error);
    pnp_painter_clear(&vector.painter);
    cairo_destroy(vector.painter.cairo);

    cairo_surface_finish(surface);
    painted = painted && pnp_cairo_check(cairo_surface_status(surface), error);
    cairo_surface_destroy(surface);
    return painted;
}

/* Cairo keeps the union of all that is drawn, which takes quadratic time over scattered shapes. After one
 * coat over the whole page, that union stays a single rectangle. */
static void add_primer(cairo_surface_t *surface)
{
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, PRIMER_GREY, PRIMER_GREY, PRIMER_GREY);
    cairo_paint(cairo);
    cairo_destroy(cairo);
}

static void remove_primer(GString *svg)
{
    const char *color = strstr(svg->str, PRIMER_TEXT);
    if (color == NULL)
        return;
    const char *start = g_strrstr_len(svg->str, color - svg->str, "<");
    g_string_erase(svg, start - svg->str, strchr(color, '>') + 1 - start);
}

/* Each page is a file of its own, so only links to the web are kept. */
static void add_links(GString *svg, const PnpList *list)
{
    g_autoptr(GArray) links = list != NULL ? pnp_list_collect_links(list) : NULL;
    if (links == NULL)
        return;

    g_autoptr(GString) tags = g_string_new(NULL);
    for (guint i = 0; i < links->len; i++) {
        const PnpLink *link = &g_array_index(links, PnpLink, i);
        if (link->kind != PNP_LINK_TO_WEB)
            continue;

        g_autofree char *address = g_markup_escape_text(link->address, -1);
        g_string_append_printf(tags,
                               "<a xlink:href=\"%s\"><rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" "
                               "fill=\"none\" pointer-events=\"all\"/></a>\n",
                               address, pnp_number_text(link->box.x, 2).text,
                               pnp_number_text(link->box.y, 2).text, pnp_number_text(link->box.width, 2).text,
                               pnp_number_text(link->box.height, 2).text);
    }
    g_string_insert(svg, g_strrstr(svg->str, "</svg>") - svg->str, tags->str);
}

GBytes *pnp_page_to_svg(const PnpPage *page, double max_dpi, GError **error)
{
    PnpSize size = page->size;
    g_autoptr(GString) plain = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(pnp_cairo_append, plain, size.width, size.height);

    add_primer(surface);
    if (!paint_page(surface, page, max_dpi, error))
        return NULL;
    remove_primer(plain);

    /* Cairo draws in points, which it keeps more finely than millimetres; only the outer size is changed. */
    GString *out = g_string_sized_new(plain->len + 64);
    g_string_printf(out,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                    "<!-- pnpgen -->\n" /* by which a later run knows its own pages */
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                    "width=\"%smm\" height=\"%smm\" viewBox=\"0 0 %s %s\" version=\"1.1\"",
                    pnp_number_text(size.width / PNP_MM, 4).text,
                    pnp_number_text(size.height / PNP_MM, 4).text, pnp_number_text(size.width, 4).text,
                    pnp_number_text(size.height, 4).text);
    pnp_svg_append_tidied(out, strchr(strstr(plain->str, "<svg"), '>'));
    add_links(out, page->list);
    return g_string_free_to_bytes(out);
}

GBytes *pnp_page_to_pdf(const PnpPage *page, double max_dpi, GError **error)
{
    g_autoptr(GString) pdf = g_string_new(NULL);
    g_autoptr(GDateTime) date = pnp_run_date();
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(pnp_cairo_append, pdf, page->size.width, page->size.height);

    pnp_pdf_info_set(surface, date);
    if (!paint_page(surface, page, max_dpi, error))
        return NULL;
    pnp_pdf_info_mend(pdf, date);
    return g_string_free_to_bytes(g_steal_pointer(&pdf));
}
