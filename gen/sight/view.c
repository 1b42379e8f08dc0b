/* Mixes the layers' paints as a back end would, but for single points. */
#include "sight/view.h"

#include "art/bitmap/image.h"
#include "draw/path/meet.h"
#include "text/font/font.h"

#include <math.h>

/* Through more paint than this, nothing can be read. */
#define HIDING_ALPHA 0.97
/* Hue alone tells colours apart only between these lightnesses: yellow on white is as poor as blue on black.
 */
#define DARKEST_HUE 0.15
#define LIGHTEST_HUE 0.8
#define HUE_WEIGHT 0.35

PnpRect pnp_glyph_bounds(const PnpGlyphRun *run, int index)
{
    const PnpGlyph *glyph = &run->glyphs[index];
    hb_glyph_extents_t extents;
    if (!hb_font_get_glyph_extents(run->font->font, glyph->id, &extents) || extents.width == 0)
        return PNP_NO_RECT;

    double scale = run->size / run->font->units_per_em;
    return (PnpRect){run->origin.x + glyph->x + extents.x_bearing * scale,
                     run->origin.y + glyph->y - extents.y_bearing * scale, extents.width * scale,
                     -extents.height * scale};
}

double pnp_layer_letter_size(const PnpLayer *layer)
{
    return layer->op->run.size / pnp_matrix_zoom(layer->from_face);
}

static PnpColor mix(PnpColor from, PnpColor to, double share)
{
    for (int i = 0; i < 3; i++)
        from.value[i] += (float)share * (to.value[i] - from.value[i]);
    from.alpha += (float)share * (to.alpha - from.alpha);
    return from;
}

static PnpColor lay_over(PnpColor upper, PnpColor lower)
{
    float alpha = upper.alpha + lower.alpha * (1 - upper.alpha);
    PnpColor both = alpha > 0 ? mix(lower, upper, upper.alpha / alpha) : lower;
    both.alpha = alpha;
    return both;
}

static double find_offset(const PnpGradient *gradient, PnpPoint point)
{
    point = pnp_matrix_point(pnp_matrix_invert(gradient->matrix), point);
    if (gradient->radial) /* as if its circles had one centre */
        return (pnp_point_distance(point, gradient->to) - gradient->from_radius) /
               MAX(gradient->to_radius - gradient->from_radius, PNP_EPSILON);

    PnpPoint way = {gradient->to.x - gradient->from.x, gradient->to.y - gradient->from.y};
    return ((point.x - gradient->from.x) * way.x + (point.y - gradient->from.y) * way.y) /
           MAX(way.x * way.x + way.y * way.y, PNP_EPSILON * PNP_EPSILON);
}

static PnpColor sample_gradient(const PnpGradient *gradient, PnpPoint point)
{
    double offset = find_offset(gradient, point);
    const PnpStop *after = gradient->stops + 1;
    while (after->offset < offset && after < gradient->stops + gradient->stop_count - 1)
        after++;

    const PnpStop *before = after - 1;
    double share = (offset - before->offset) / MAX(after->offset - before->offset, PNP_EPSILON);
    return mix(pnp_color_to_rgb(before->color), pnp_color_to_rgb(after->color), CLAMP(share, 0, 1));
}

/* Varnish, foil and whatever else overprints leave what is under them as it is. */
static PnpColor as_paint(PnpColor color)
{
    return color.overprint ? PNP_NO_COLOR : pnp_color_to_rgb(color);
}

static PnpColor sample_shape(const PnpLayer *layer, PnpPoint point)
{
    const PnpPath *path = &layer->op->shape.path;
    const PnpFill *fill = &layer->op->shape.fill;
    const PnpStroke *stroke = &layer->op->shape.stroke;

    PnpColor color = PNP_NO_COLOR;
    gboolean is_filled = fill->gradient != NULL || fill->color.alpha > 0;
    if (is_filled && (layer->is_even || pnp_path_fills(path, fill->even_odd, point)))
        color = fill->gradient != NULL ? sample_gradient(fill->gradient, point) : as_paint(fill->color);

    gboolean is_solid = stroke->width > 0 && stroke->dash_count == 0;
    if (is_solid && !layer->is_even && pnp_path_passes(path, point, stroke->width / 2))
        color = lay_over(as_paint(stroke->color), color);
    return color;
}

static PnpColor sample_letters(const PnpGlyphRun *run, PnpPoint point)
{
    for (int i = 0; i < run->glyph_count; i++) {
        if (!pnp_rect_contains(pnp_glyph_bounds(run, i), (PnpRect){point.x, point.y, 0, 0}))
            continue;

        g_auto(PnpPath) outline = {0};
        PnpPoint at = {run->origin.x + run->glyphs[i].x, run->origin.y + run->glyphs[i].y};
        pnp_font_append_glyph(run->font, run->glyphs[i].id, run->size, at, &outline);
        if (pnp_path_fills(&outline, FALSE, point))
            return as_paint(run->color);
    }
    return PNP_NO_COLOR;
}

/* Returns FALSE where the colour is not known; its alpha is then the least that it has. */
static gboolean sample_picture(const PnpFaceView *view, const PnpOp *op, PnpPoint point, gboolean is_above,
                               PnpColor *color)
{
    const PnpImage *image = op->picture.image;
    point = pnp_matrix_point(pnp_matrix_invert(op->picture.matrix), point);
    if (point.x < 0 || point.x > 1 || point.y < 0 || point.y > 1)
        return TRUE;

    color->alpha = image->has_alpha ? 0 : 1;

    /* A frame may hide text, and serves many cards. A large painting is not unpacked only for its contrast.
     */
    if (is_above ? !image->has_alpha : !pnp_thumbnail_is_cheap(image))
        return FALSE;
    return pnp_thumbnails_sample(view->thumbnails, image, point, color);
}

static gboolean sample_layer(const PnpFaceView *view, int index, PnpPoint on_face, PnpColor *color)
{
    const PnpLayer *layer = &view->layers->all[index];
    const PnpOp *op = layer->op;
    PnpPoint point = pnp_matrix_point(layer->from_face, on_face);
    *color = PNP_NO_COLOR;
    if (!pnp_rect_contains(op->bounds, (PnpRect){point.x, point.y, 0, 0}) ||
        !pnp_layer_reaches(layer, on_face))
        return TRUE;

    gboolean known = TRUE;
    switch (op->kind) {
    case PNP_OP_PATH:
        *color = sample_shape(layer, point);
        break;
    case PNP_OP_GLYPHS:
        if (pnp_layer_letter_size(layer) >= view->least_letter)
            *color = sample_letters(&op->run, point);
        break;
    case PNP_OP_IMAGE:
        known = sample_picture(view, op, point, index < view->layers->above, color);
        break;
    case PNP_OP_GROUP:
        break;
    }
    color->alpha *= (float)layer->opacity;
    return known;
}

PnpSample pnp_view_sample(const PnpFaceView *view, PnpPoint point)
{
    const PnpLayers *layers = view->layers;
    PnpSample sample = {.is_known = TRUE};
    PnpColor color;

    for (int i = 0; i < layers->above; i++) {
        sample.is_known &= sample_layer(view, i, point, &color);
        sample.veil = lay_over(sample.veil, color);
        if (sample.veil.alpha >= HIDING_ALPHA) {
            sample.cover = &layers->all[i];
            return sample;
        }
    }

    for (int i = layers->above; i < layers->count && sample.ground.alpha < 1; i++) {
        sample.is_known &= sample_layer(view, i, point, &color);
        sample.ground = lay_over(sample.ground, color);
    }
    if (layers->lacks_some && sample.ground.alpha < 1)
        sample.is_known = FALSE;

    sample.ground = lay_over(sample.ground, PNP_WHITE);
    return sample;
}

double pnp_colors_contrast(PnpColor first, PnpColor second)
{
    first = pnp_color_to_rgb(first);
    second = pnp_color_to_rgb(second);
    double a = pnp_color_lightness(first), b = pnp_color_lightness(second), hue = 0;
    for (int i = 0; i < 3; i++)
        hue = MAX(hue, fabsf(first.value[i] - second.value[i]));

    gboolean hue_tells = MIN(a, b) > DARKEST_HUE && MAX(a, b) < LIGHTEST_HUE;
    return MAX(fabs(a - b), hue_tells ? HUE_WEIGHT * hue : 0);
}

double pnp_sample_contrast(const PnpSample *sample, PnpColor ink)
{
    PnpColor inked = lay_over(pnp_color_to_rgb(ink), sample->ground);
    return pnp_colors_contrast(lay_over(sample->veil, inked), lay_over(sample->veil, sample->ground));
}

/* Of lightness or of alpha. */
typedef struct {
    double least, most;
} Range;

typedef struct {
    Range lightness, alpha;
} Paints;

static void widen(Range *range, double value)
{
    range->least = MIN(range->least, value);
    range->most = MAX(range->most, value);
}

static void add_paint(Paints *paints, PnpColor color)
{
    widen(&paints->alpha, color.alpha);
    if (color.alpha > 0)
        widen(&paints->lightness, pnp_color_lightness(color));
}

static Paints list_paints(const PnpLayer *layer)
{
    const PnpOp *op = layer->op;
    Paints paints = {{1, 0}, {layer->is_even ? 1 : 0, 0}};

    switch (op->kind) {
    case PNP_OP_PATH:
        for (int i = 0; op->shape.fill.gradient != NULL && i < op->shape.fill.gradient->stop_count; i++)
            add_paint(&paints, op->shape.fill.gradient->stops[i].color);
        if (op->shape.fill.gradient == NULL)
            add_paint(&paints, op->shape.fill.color);
        if (!layer->is_even)
            add_paint(&paints, op->shape.stroke.color);
        return paints;
    case PNP_OP_GLYPHS:
        add_paint(&paints, op->run.color);
        return paints;
    case PNP_OP_IMAGE:
    case PNP_OP_GROUP:
        break;
    }
    return (Paints){{0, 1}, {0, 1}};
}

double pnp_layers_least_contrast(const PnpLayers *layers, PnpColor ink)
{
    Range ground = {layers->lacks_some ? 0 : 1, 1};
    for (int i = layers->count - 1; i >= layers->above; i--) {
        Paints paints = list_paints(&layers->all[i]);
        double thin = paints.alpha.least * layers->all[i].opacity,
               thick = paints.alpha.most * layers->all[i].opacity;
        double darker = paints.lightness.least - ground.least, lighter = paints.lightness.most - ground.most;

        ground.least += MIN(thin * darker, thick * darker);
        ground.most += MAX(thin * lighter, thick * lighter);
    }

    double lightness = pnp_color_lightness(ink);
    return ink.alpha * MAX(0, MAX(ground.least - lightness, lightness - ground.most));
}
