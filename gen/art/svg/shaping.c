/* Has Pango shape the letters of a text, and takes the outline of each cluster. */
#include "art/svg/text.h"

#include <hb-ot.h>
#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

/* Pango counts in integers, which a longer line would overflow at this size. */
#define LONGEST_PIECE 500
#define UNITS (PNP_SVG_SHAPING_SIZE * (double)PANGO_SCALE)
/* Where the table OS/2 holds the typographic ascender, and the descender after it. */
#define TYPO_ASCENDER 68

typedef struct {
    const PnpSvgText *text;
    const PnpSvgScope *scope;
    guint first;
    GString *characters;
    PnpMatrix to_text; /* from Cairo's pixels */
    cairo_t *cairo;
    GArray *clusters;
} Piece;

static double find_line_ascent(hb_font_t *font, double otherwise)
{
    hb_blob_t *table = hb_face_reference_table(hb_font_get_face(font), HB_TAG('O', 'S', '/', '2'));
    unsigned size = 0;
    const guint8 *bytes = (const guint8 *)hb_blob_get_data(table, &size);
    double share = otherwise;
    if (size >= TYPO_ASCENDER + 4) {
        const guint8 *at = bytes + TYPO_ASCENDER;
        double up = abs((gint16)(at[0] << 8 | at[1])), down = abs((gint16)(at[2] << 8 | at[3]));
        share = up > 0 ? up / (up + down) : otherwise;
    }
    hb_blob_destroy(table);
    return share;
}

PnpSvgMetrics pnp_svg_font_measure(const PnpSvgScope *scope)
{
    PangoFontDescription *description = pnp_svg_describe_font(scope);
    PangoFont *font = pango_context_load_font(scope->survey->job->fonts->context, description);
    pango_font_description_free(description);
    double size = scope->font_size;
    PnpSvgMetrics metrics = {0.8 * size, 0.2 * size, 0.5 * size, 0.8 * size};
    if (font == NULL)
        return metrics;

    hb_font_t *shaper = pango_font_get_hb_font(font);
    hb_font_extents_t extents;
    hb_position_t x_height = 0;
    if (hb_font_get_h_extents(shaper, &extents)) {
        metrics.ascent = extents.ascender * size / UNITS;
        metrics.descent = -extents.descender * size / UNITS;
    }
    if (hb_ot_metrics_get_position(shaper, HB_OT_METRICS_TAG_X_HEIGHT, &x_height) && x_height > 0)
        metrics.x_height = x_height * size / UNITS;
    metrics.line_ascent = size * find_line_ascent(shaper, 0.8);
    g_object_unref(font);
    return metrics;
}

static void take_path(cairo_t *cairo, PnpPath *out)
{
    cairo_path_t *path = cairo_copy_path(cairo);
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *p = &path->data[i];
        if (p->header.type == CAIRO_PATH_MOVE_TO)
            pnp_path_move(out, p[1].point.x, p[1].point.y);
        else if (p->header.type == CAIRO_PATH_LINE_TO)
            pnp_path_line(out, p[1].point.x, p[1].point.y);
        else if (p->header.type == CAIRO_PATH_CURVE_TO)
            pnp_path_curve(out, (PnpPoint){p[1].point.x, p[1].point.y},
                           (PnpPoint){p[2].point.x, p[2].point.y}, (PnpPoint){p[3].point.x, p[3].point.y});
        else
            pnp_path_close(out);
    }
    cairo_path_destroy(path);
    cairo_new_path(cairo);
}

static gboolean is_missing(PangoFont *font, PangoGlyph glyph)
{
    if (glyph == PANGO_GLYPH_EMPTY)
        return FALSE;
    return font == NULL || (glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 ||
           hb_ot_color_has_png(hb_font_get_face(pango_font_get_hb_font(font)));
}

static void add_cluster(Piece *piece, PangoFont *font, PangoGlyphString *glyphs, int offset)
{
    const char *start = piece->characters->str;
    PnpSvgCluster cluster = {.letter = piece->first + (guint)g_utf8_pointer_to_offset(start, start + offset),
                             .piece = piece->first,
                             .advance =
                                 pango_glyph_string_get_width(glyphs) * piece->scope->font_size / UNITS,
                             .spacing = pnp_svg_get_spacing(piece->scope, "letter-spacing")};
    gunichar character = pnp_svg_letter(piece->text, cluster.letter)->character;
    if (character == ' ' || character == 0xa0)
        cluster.spacing += pnp_svg_get_spacing(piece->scope, "word-spacing");
    if (is_missing(font, glyphs->glyphs[0].glyph) && g_unichar_isgraph(character))
        cluster.missing = character;

    if (font != NULL) {
        cairo_move_to(piece->cairo, 0, 0);
        pango_cairo_glyph_string_path(piece->cairo, font, glyphs);
        take_path(piece->cairo, &cluster.outline);
        pnp_path_transform(&cluster.outline, piece->to_text);
    }
    g_array_append_val(piece->clusters, cluster);
}

static void add_run(Piece *piece, const PangoGlyphItem *run)
{
    const PangoGlyphString *all = run->glyphs;
    for (int first = 0, end = 0; first < all->num_glyphs; first = end) {
        while (end < all->num_glyphs && all->log_clusters[end] == all->log_clusters[first])
            end++;

        PangoGlyphString glyphs = {.num_glyphs = end - first,
                                   .glyphs = all->glyphs + first,
                                   .log_clusters = all->log_clusters + first};
        add_cluster(piece, run->item->analysis.font, &glyphs, run->item->offset + all->log_clusters[first]);
    }
}

static void shape_piece(Piece *piece, gboolean is_spaced)
{
    PangoContext *context = piece->scope->survey->job->fonts->context;
    gboolean is_backward = strcmp(pnp_svg_inherited(piece->scope, "direction", ""), "rtl") == 0;
    pango_context_set_base_dir(context, is_backward ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);

    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font = pnp_svg_describe_font(piece->scope);
    PangoAttrList *attributes = pnp_svg_list_font_attributes(piece->scope, is_spaced);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, piece->characters->str, -1);
    pango_attr_list_unref(attributes);
    pango_font_description_free(font);

    for (const GSList *line = pango_layout_get_lines_readonly(layout); line != NULL; line = line->next)
        for (const GSList *run = ((const PangoLayoutLine *)line->data)->runs; run != NULL; run = run->next)
            add_run(piece, run->data);
    g_object_unref(layout);
}

/* A mark stays with its letter, whatever place it is given. */
static gboolean starts_piece(const PnpSvgLetter *letter, const PnpSvgLetter *first)
{
    gboolean is_placed = !isnan(letter->x) || !isnan(letter->y);
    return letter->span != first->span || letter - first >= LONGEST_PIECE ||
           (is_placed && !g_unichar_ismark(letter->character));
}

static void clear_cluster(gpointer cluster)
{
    pnp_path_clear(&((PnpSvgCluster *)cluster)->outline);
}

GArray *pnp_svg_text_shape(const PnpSvgText *text)
{
    g_autoptr(GString) characters = g_string_new(NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    Piece piece = {text, .characters = characters, .cairo = cairo_create(surface),
                   .clusters = g_array_new(FALSE, FALSE, sizeof(PnpSvgCluster))};
    g_array_set_clear_func(piece.clusters, clear_cluster);

    for (guint end = 0; piece.first < text->letters->len; piece.first = end) {
        const PnpSvgLetter *first = pnp_svg_letter(text, piece.first);
        piece.scope = pnp_svg_span_of(text, piece.first)->scope;
        gboolean is_spaced = pnp_svg_get_spacing(piece.scope, "letter-spacing") != 0 || text->fits->len > 0;
        g_string_truncate(characters, 0);
        do {
            const PnpSvgLetter *letter = pnp_svg_letter(text, end++);
            g_string_append_unichar(characters, letter->character == '\n' ? ' ' : letter->character);
            is_spaced |=
                letter != first && (fabs(letter->dx) > 0 || fabs(letter->dy) > 0 || fabs(letter->rotate) > 0);
        } while (end < text->letters->len && !starts_piece(pnp_svg_letter(text, end), first));

        double zoom = piece.scope->font_size / PNP_SVG_SHAPING_SIZE;
        piece.to_text = (PnpMatrix){zoom, 0, 0, zoom, 0, pnp_svg_find_baseline(piece.scope, text->scope)};
        shape_piece(&piece, is_spaced);
    }

    cairo_destroy(piece.cairo);
    cairo_surface_destroy(surface);
    return piece.clusters;
}
