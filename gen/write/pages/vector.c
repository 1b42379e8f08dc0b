/* A page as SVG or PDF through Cairo, mended so that equal pages give equal bytes. */
#include "write/pages/formats.h"

#include "base/environment.h"
#include "base/length.h"
#include "base/limits.h"
#include "draw/links.h"
#include "write/pages/bitmaps.h"
#include "write/pages/fonts.h"
#include "write/pages/pdf_info.h"
#include "write/pages/tidy.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

/* A grey that no page uses, and how Cairo writes it. */
#define PRIMER_GREY 0.123456
#define PRIMER_TEXT "rgb(12.3456%"

typedef struct {
    PnpPainter painter;
    GHashTable *faces; /* by PnpFont */
    PnpPageBitmaps *bitmaps;
} Vector;

static cairo_surface_t *find_bitmap(PnpPainter *painter, const PnpImage *image, PnpMatrix matrix,
                                    GError **error)
{
    return pnp_page_bitmaps_find(((Vector *)painter)->bitmaps, image, matrix, error);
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
static gboolean paint_page(cairo_surface_t *surface, const PnpPage *page, PnpPageBitmaps *bitmaps,
                           GError **error)
{
    g_autoptr(GHashTable) faces =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_font_face_destroy);
    Vector vector = {
        {cairo_create(surface), .find_bitmap = find_bitmap, .show_glyphs = show_glyphs}, faces, bitmaps};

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

PnpPageFile *pnp_page_to_svg(const PnpPage *page, double max_dpi, GError **error)
{
    PnpSize size = page->size;
    g_autoptr(GString) plain = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(pnp_cairo_append, plain, size.width, size.height);

    g_autoptr(PnpPageBitmaps) bitmaps = pnp_page_bitmaps_new(max_dpi, TRUE);
    add_primer(surface);
    if (!paint_page(surface, page, bitmaps, error))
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
    return pnp_page_bitmaps_embed(bitmaps, out, error);
}

PnpPageFile *pnp_page_to_pdf(const PnpPage *page, double max_dpi, GError **error)
{
    g_autoptr(GString) pdf = g_string_new(NULL);
    g_autoptr(GDateTime) date = pnp_run_date();
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(pnp_cairo_append, pdf, page->size.width, page->size.height);

    g_autoptr(PnpPageBitmaps) bitmaps = pnp_page_bitmaps_new(max_dpi, FALSE);
    pnp_pdf_info_set(surface, date);
    if (!paint_page(surface, page, bitmaps, error))
        return NULL;
    pnp_pdf_info_mend(pdf, date);
    return pnp_page_file_new(g_string_free_to_bytes(g_steal_pointer(&pdf)));
}
