/* Every drawing operation in Cairo's terms. Between operations the context's matrix is the identity. */
#include "render/painter.h"

#include "base/sanitizers.h"
#include "draw/gradient.h"
#include "draw/stroke.h"
#include "render/letters.h"
#include "text/font/font.h"

#include <math.h>

/* A thinner rectangle is a rule, whose weight matters more than its edges. In pixels. */
#define LEAST_SNAPPED_SIDE 4
/* In font sizes. A wider stroke reaches right across the dot of an i. */
#define THICK_OUTLINE 0.15
/* In points: how far the lines that stand for a curve may stray from it. */
#define VECTOR_TOLERANCE 0.02

/* A glyph's outline at size 1. */
typedef struct {
    const PnpFont *font;
    guint32 glyph;
    PnpPath path;
} Outline;

static void paint_list(PnpPainter *painter, const PnpList *list, PnpMatrix matrix, PnpRect visible);

static cairo_matrix_t to_cairo(PnpMatrix m)
{
    return (cairo_matrix_t){m.xx, m.yx, m.xy, m.yy, m.x0, m.y0};
}

static void set_matrix(cairo_t *cairo, PnpMatrix matrix)
{
    cairo_matrix_t converted = to_cairo(matrix);
    cairo_set_matrix(cairo, &converted);
}

static gboolean is_flat(PnpMatrix m)
{
    return !isnormal(m.xx * m.yy - m.xy * m.yx);
}

static gboolean is_upright(PnpMatrix m)
{
    return (m.xy == 0 && m.yx == 0) || (m.xx == 0 && m.yy == 0);
}

/* The nudge makes two sums for one edge agree where it lies in the middle of a pixel. */
static double snap(double coordinate)
{
    return floor(coordinate + 0.501);
}

static PnpRect snap_rect(PnpRect rect)
{
    double x = snap(rect.x), y = snap(rect.y);
    return (PnpRect){x, y, snap(rect.x + rect.width) - x, snap(rect.y + rect.height) - y};
}

/* Changes @matrix so that it takes @rect onto whole pixels, where that is wanted and possible. */
static gboolean snap_matrix(gboolean in_pixels, PnpRect rect, PnpMatrix *matrix)
{
    PnpRect device = pnp_matrix_rect(*matrix, rect);
    if (!in_pixels || !is_upright(*matrix) || MIN(device.width, device.height) < LEAST_SNAPPED_SIDE)
        return FALSE;
    *matrix = pnp_matrix_then(*matrix, pnp_matrix_between(device, snap_rect(device)));
    return TRUE;
}

void pnp_cairo_add_path(cairo_t *cairo, const PnpPath *path, PnpMatrix matrix)
{
    const PnpPoint *points = path->points;
    for (int i = 0; i < path->verb_count; i++) {
        if (path->verbs[i] == PNP_CLOSE) {
            cairo_close_path(cairo);
            continue;
        }

        PnpPoint a = pnp_matrix_point(matrix, *points++);
        if (path->verbs[i] == PNP_MOVE) {
            cairo_move_to(cairo, a.x, a.y);
        } else if (path->verbs[i] == PNP_LINE) {
            cairo_line_to(cairo, a.x, a.y);
        } else {
            PnpPoint b = pnp_matrix_point(matrix, *points++);
            PnpPoint c = pnp_matrix_point(matrix, *points++);
            cairo_curve_to(cairo, a.x, a.y, b.x, b.y, c.x, c.y);
        }
    }
}

/* Adds an area to fill or to clip to. */
static void add_area(const PnpPainter *painter, const PnpPath *path, PnpMatrix matrix, gboolean even_odd)
{
    g_auto(PnpPath) kept = {0};
    path = pnp_path_without_flats(path, &kept);
    if (pnp_path_is_rect(path))
        snap_matrix(painter->pixels, pnp_path_bounds(path), &matrix);
    pnp_cairo_add_path(painter->cairo, path, matrix);
    cairo_set_fill_rule(painter->cairo, even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
}

static void set_color(cairo_t *cairo, PnpColor color)
{
    PnpColor rgb = pnp_color_to_rgb(color);
    cairo_set_source_rgba(cairo, rgb.value[0], rgb.value[1], rgb.value[2], color.alpha);
}

static void set_gradient(cairo_t *cairo, const PnpGradient *given, PnpMatrix matrix)
{
    g_auto(PnpArena) arena = {0};
    const PnpGradient widened = pnp_gradient_widen_ends(given, &arena), *gradient = &widened;

    PnpPoint from = gradient->from, to = gradient->to;
    cairo_pattern_t *pattern = gradient->radial
                                   ? cairo_pattern_create_radial(from.x, from.y, gradient->from_radius, to.x,
                                                                 to.y, gradient->to_radius)
                                   : cairo_pattern_create_linear(from.x, from.y, to.x, to.y);

    for (const PnpStop *stop = gradient->stops; stop < gradient->stops + gradient->stop_count; stop++) {
        PnpColor rgb = pnp_color_to_rgb(stop->color);
        cairo_pattern_add_color_stop_rgba(pattern, stop->offset, rgb.value[0], rgb.value[1], rgb.value[2],
                                          stop->color.alpha);
    }

    cairo_matrix_t inverse = to_cairo(pnp_matrix_invert(pnp_matrix_then(gradient->matrix, matrix)));
    cairo_pattern_set_matrix(pattern, &inverse);
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
}

/* Cairo leaves holes in a stroke that is wider than a bend of its curve, but none along straight lines. */
static void flatten_path(cairo_t *cairo, gboolean in_pixels)
{
    const double tolerance = cairo_get_tolerance(cairo);
    cairo_set_tolerance(cairo, in_pixels ? tolerance : VECTOR_TOLERANCE);
    cairo_path_t *flat = cairo_copy_path_flat(cairo);
    cairo_set_tolerance(cairo, tolerance);

    cairo_new_path(cairo);
    cairo_append_path(cairo, flat);
    cairo_path_destroy(flat);
}

static void stroke_path(cairo_t *cairo, const PnpStroke *stroke, PnpMatrix matrix)
{
    double dashes[PNP_MAX_DASHES], period = 0;
    for (int i = 0; i < stroke->dash_count; i++) {
        dashes[i] = MAX(0, stroke->dashes[i]);
        period += dashes[i];
    }

    set_color(cairo, stroke->color);
    set_matrix(cairo, matrix);
    cairo_set_line_width(cairo, stroke->width);
    cairo_set_line_cap(cairo, (cairo_line_cap_t)stroke->cap);
    cairo_set_line_join(cairo, (cairo_line_join_t)stroke->join);
    cairo_set_miter_limit(cairo, PNP_MITER_LIMIT);
    cairo_set_dash(cairo, dashes, period > 0 ? stroke->dash_count : 0, 0);
    cairo_stroke(cairo);
    cairo_identity_matrix(cairo);
}

static void paint_shape(PnpPainter *painter, const PnpOp *op, PnpMatrix matrix)
{
    const PnpFill *fill = &op->shape.fill;
    if (fill->gradient != NULL || fill->color.alpha > 0) {
        if (fill->gradient != NULL)
            set_gradient(painter->cairo, fill->gradient, matrix);
        else
            set_color(painter->cairo, fill->color);
        add_area(painter, &op->shape.path, matrix, fill->even_odd);
        cairo_fill(painter->cairo);
    }

    if (op->shape.stroke.width > 0 && op->shape.stroke.color.alpha > 0) {
        PnpStroke stroke = op->shape.stroke;
        g_auto(PnpPath) spelled = {0};
        pnp_cairo_add_path(painter->cairo, pnp_stroke_spell_out(&op->shape.path, &stroke, &spelled), matrix);
        stroke_path(painter->cairo, &stroke, matrix);
    }
}

static guint hash_outline(gconstpointer key)
{
    const Outline *outline = key;
    return g_direct_hash(outline->font) + outline->glyph;
}

static gboolean equal_outlines(gconstpointer first, gconstpointer second)
{
    const Outline *a = first, *b = second;
    return a->font == b->font && a->glyph == b->glyph;
}

static void free_outline(gpointer outline)
{
    pnp_path_clear(&((Outline *)outline)->path);
    g_free(outline);
}

static const PnpPath *find_outline(PnpPainter *painter, const PnpFont *font, guint32 glyph)
{
    if (painter->outlines == NULL)
        painter->outlines = g_hash_table_new_full(hash_outline, equal_outlines, free_outline, NULL);

    Outline key = {font, glyph, {0}}, *outline = g_hash_table_lookup(painter->outlines, &key);
    if (outline == NULL) {
        outline = g_memdup2(&key, sizeof key);
        pnp_font_append_glyph(font, glyph, 1, (PnpPoint){0, 0}, &outline->path);
        g_hash_table_add(painter->outlines, outline);
    }
    return &outline->path;
}

static void add_outlines(PnpPainter *painter, const PnpGlyphRun *run, PnpMatrix matrix)
{
    for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++) {
        PnpMatrix place = {run->size, 0, 0, run->size, run->origin.x + glyph->x, run->origin.y + glyph->y};
        pnp_cairo_add_path(painter->cairo, find_outline(painter, run->font, glyph->id),
                           pnp_matrix_then(place, matrix));
    }
}

static void paint_glyphs(PnpPainter *painter, const PnpGlyphRun *run, PnpMatrix matrix)
{
    cairo_t *cairo = painter->cairo;
    if (run->outline_width > 0 && run->outline_color.alpha > 0) {
        add_outlines(painter, run, matrix);
        if (run->outline_width > THICK_OUTLINE * run->size)
            flatten_path(cairo, painter->pixels);
        stroke_path(cairo, &(PnpStroke){run->outline_color, run->outline_width, .join = PNP_JOIN_ROUND},
                    matrix);
    }

    if (run->color.alpha <= 0)
        return;
    set_color(cairo, run->color);
    if (painter->show_glyphs != NULL) {
        set_matrix(cairo, matrix);
        painter->show_glyphs(painter, run);
        cairo_identity_matrix(cairo);
    } else {
        add_outlines(painter, run, matrix);
        cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING);
        cairo_fill(cairo);
    }
}

static void paint_run(PnpPainter *painter, const PnpOp *op, PnpMatrix matrix, PnpRect visible)
{
    g_autoptr(PnpList) coat = painter->show_glyphs != NULL ? pnp_letters_in_one_coat(op) : NULL;
    if (coat != NULL)
        paint_list(painter, coat, matrix, visible);
    else
        paint_glyphs(painter, &op->run, matrix);
}

void pnp_image_size_for(const PnpImage *image, PnpMatrix matrix, int *width, int *height)
{
    *width = (int)CLAMP(round(hypot(matrix.xx, matrix.yx)), 1, MIN(image->width, PNP_MAX_BITMAP_SIDE - 1));
    *height = (int)CLAMP(round(hypot(matrix.xy, matrix.yy)), 1, MIN(image->height, PNP_MAX_BITMAP_SIDE - 1));
}

gboolean pnp_image_is_blocky(const PnpImage *image, PnpMatrix matrix)
{
    return image->format != PNP_IMAGE_JPEG && hypot(matrix.xx, matrix.yx) >= PNP_BLOCK_SIDE * image->width &&
           hypot(matrix.xy, matrix.yy) >= PNP_BLOCK_SIDE * image->height;
}

static void paint_picture(PnpPainter *painter, const PnpImage *image, PnpMatrix matrix)
{
    const PnpRect unit = {0, 0, 1, 1};
    cairo_t *cairo = painter->cairo;
    if (is_flat(matrix))
        return;

    gboolean snapped = snap_matrix(painter->pixels, unit, &matrix);
    cairo_surface_t *bitmap = painter->find_bitmap(painter, image, matrix, &painter->error);
    if (bitmap == NULL)
        return;

    double width = cairo_image_surface_get_width(bitmap), height = cairo_image_surface_get_height(bitmap);
    PnpMatrix m = pnp_matrix_then(pnp_matrix_scale(1 / width, 1 / height), matrix);

    cairo_save(cairo);
    set_matrix(cairo, m);
    cairo_set_source_surface(cairo, bitmap, 0, 0);
    if (painter->pixels) {
        gboolean exact = snapped && fabs(fabs(m.xx + m.yx) - 1) + fabs(fabs(m.xy + m.yy) - 1) < 1e-9;
        gboolean crisp = exact || pnp_image_is_blocky(image, matrix);
        cairo_pattern_set_filter(cairo_get_source(cairo),
                                 crisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD); /* or its edges would fade */
        cairo_rectangle(cairo, 0, 0, width, height);
        cairo_fill(cairo);
    } else {
        cairo_paint(cairo);
    }

    cairo_restore(cairo);
}

static void paint_group(PnpPainter *painter, const PnpOp *op, PnpMatrix matrix, PnpRect visible)
{
    cairo_t *cairo = painter->cairo;
    matrix = pnp_matrix_then(op->group.matrix, matrix);
    cairo_save(cairo);

    if (op->group.clip != NULL) {
        add_area(painter, op->group.clip, matrix, FALSE);
        cairo_clip(cairo);
    }
    if (op->group.opacity < 1) {
        PnpRect area = snap_rect(pnp_rect_grow(visible, 1)); /* keeps the layer small */
        cairo_rectangle(cairo, area.x, area.y, area.width, area.height);
        cairo_clip(cairo);
        cairo_push_group(cairo);
    }

    paint_list(painter, op->group.list, matrix, visible);
    if (op->group.opacity < 1) {
        cairo_pop_group_to_source(cairo);
        cairo_paint_with_alpha(cairo, op->group.opacity);
    }

    pnp_expect_library_leak(TRUE);
    cairo_restore(cairo);
    pnp_expect_library_leak(FALSE);
}

static PnpRect find_shown(const PnpOp *op, PnpMatrix matrix, PnpRect visible)
{
    return pnp_rect_intersect(pnp_rect_grow(pnp_matrix_rect(matrix, op->bounds), 1), visible);
}

static void paint_list(PnpPainter *painter, const PnpList *list, PnpMatrix matrix, PnpRect visible)
{
    if (is_flat(matrix))
        return;

    for (const PnpOp *op = list->first; op != NULL && painter->error == NULL; op = op->next) {
        PnpRect shown = find_shown(op, matrix, visible);
        if (pnp_rect_is_none(shown))
            continue;

        switch (op->kind) {
        case PNP_OP_PATH:
            paint_shape(painter, op, matrix);
            break;
        case PNP_OP_GLYPHS:
            paint_run(painter, op, matrix, shown);
            break;
        case PNP_OP_IMAGE:
            paint_picture(painter, op->picture.image, pnp_matrix_then(op->picture.matrix, matrix));
            break;
        case PNP_OP_GROUP:
            paint_group(painter, op, matrix, shown);
            break;
        }
    }
}

void pnp_list_find_painted_pictures(const PnpList *list, PnpMatrix matrix, PnpRect visible,
                                    PnpPictureVisitor visit, gpointer data)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        if (op->kind != PNP_OP_IMAGE && op->kind != PNP_OP_GROUP)
            continue;

        PnpRect shown = find_shown(op, matrix, visible);
        PnpMatrix own =
            pnp_matrix_then(op->kind == PNP_OP_IMAGE ? op->picture.matrix : op->group.matrix, matrix);
        if (pnp_rect_is_none(shown) || is_flat(own))
            continue;

        if (op->kind == PNP_OP_GROUP) {
            pnp_list_find_painted_pictures(op->group.list, own, shown, visit, data);
        } else {
            snap_matrix(TRUE, (PnpRect){0, 0, 1, 1}, &own);
            visit(op->picture.image, own, shown, data);
        }
    }
}

gboolean pnp_painter_paint(PnpPainter *painter, const PnpList *list, PnpMatrix matrix, PnpRect visible,
                           GError **error)
{
    paint_list(painter, list, matrix, visible);
    if (painter->error == NULL)
        return pnp_cairo_check(cairo_status(painter->cairo), error);
    g_propagate_error(error, g_steal_pointer(&painter->error));
    return FALSE;
}

void pnp_painter_clear(PnpPainter *painter)
{
    g_clear_pointer(&painter->outlines, g_hash_table_unref);
}
