/* Mends strokes: dots with square caps, widths that do not scale, and dashes in a path's own lengths. */
#include "art/svg/css.h"
#include "art/svg/survey.h"
#include "art/svg/track.h"

#include <math.h>
#include <string.h>

/* Of the picture's longer side: too short to see, but long enough for Cairo to tell its direction. */
#define DOT_LENGTH (1 / 4096.0)
/* A map whose axes differ by less than this share keeps a stroke even. */
#define EVEN_ENOUGH 0.02

static gboolean is_same(PnpPoint a, PnpPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* Returns: a view of the figure that starts at a verb and a point. */
static PnpPath view_figure(const PnpPath *path, int verb, int point)
{
    PnpPath figure = {.verbs = path->verbs + verb, .points = path->points + point};
    do
        figure.point_count += pnp_verb_points(figure.verbs[figure.verb_count++]);
    while (verb + figure.verb_count < path->verb_count && figure.verbs[figure.verb_count] != PNP_MOVE);
    return figure;
}

static gboolean is_dot(const PnpPath *figure)
{
    for (int i = 1; i < figure->point_count; i++)
        if (!is_same(figure->points[i], figure->points[0]))
            return FALSE;
    return figure->verb_count > 1;
}

static void set_outline(const PnpSvgScope *scope, const PnpPath *path)
{
    PnpSvgSurvey *survey = scope->survey;
    pnp_svg_rename(survey->document, scope->node, "path");
    pnp_svg_set_attribute(survey->document, scope->node, "d", pnp_svg_path_text(survey->arena, path));
}

/* SVG draws a figure of no length as an upright square. Cairo draws nothing, and PDF leaves it open. */
static void mend_dots(const PnpSvgScope *scope)
{
    g_auto(PnpPath) path = {0};
    g_auto(PnpPath) mended = {0};
    pnp_svg_outline(scope, &path);
    PnpSize whole = scope->survey->size;
    double half = DOT_LENGTH * MAX(whole.width, whole.height) / pnp_matrix_zoom(scope->matrix) / 2;

    gboolean has_dots = FALSE;
    for (int verb = 0, point = 0; verb < path.verb_count;) {
        PnpPath figure = view_figure(&path, verb, point);
        PnpPoint at = figure.points[0];
        if (is_dot(&figure)) {
            pnp_path_segment(&mended, (PnpPoint){at.x - half, at.y}, (PnpPoint){at.x + half, at.y});
            has_dots = TRUE;
        } else {
            pnp_path_append(&mended, &figure, PNP_IDENTITY);
        }
        verb += figure.verb_count;
        point += figure.point_count;
    }

    if (has_dots && isfinite(half))
        set_outline(scope, &mended);
}

static void scale_lengths(const PnpSvgScope *scope, const char *name, const char *fallback, double factor)
{
    g_auto(GStrv) parts = pnp_css_split(pnp_svg_inherited(scope, name, fallback), PNP_CSS_SPACES ",");
    g_autoptr(GString) scaled = g_string_new(NULL);
    double whole = hypot(scope->viewport.width, scope->viewport.height) / G_SQRT2;

    for (char **part = parts; *part != NULL; part++) {
        double length = pnp_css_read_length(*part, scope->font_size, whole) * factor;
        if (!isfinite(length))
            return;
        g_string_append_printf(scaled, "%s ", pnp_css_number_text(scope->survey->arena, length));
    }
    pnp_svg_set(scope->survey->document, scope->node, name, scaled->str);
}

static void scale_dashes(const PnpSvgScope *scope, double factor)
{
    scale_lengths(scope, "stroke-dasharray", "none", factor);
    scale_lengths(scope, "stroke-dashoffset", "0", factor);
}

static gboolean is_even(PnpMatrix m)
{
    double zoom = pnp_matrix_zoom(m);
    return fabs(hypot(m.xx, m.yx) - hypot(m.xy, m.yy)) <= EVEN_ENOUGH * zoom &&
           fabs(m.xx * m.xy + m.yx * m.yy) <= EVEN_ENOUGH * zoom * zoom;
}

static gboolean refers_to_anything(const PnpSvgScope *scope)
{
    static const char *const names[] = {"fill",       "stroke",    "marker-start", "marker-mid",
                                        "marker-end", "clip-path", "mask",         "filter"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        gboolean is_inherited = pnp_css_property_find(names[i])->traits & PNP_CSS_INHERITED;
        const char *value =
            is_inherited ? pnp_svg_inherited(scope, names[i], "") : pnp_svg_own(scope->node, names[i], "");
        if (strstr(value, "url(") != NULL)
            return TRUE;
    }
    return FALSE;
}

/* Gives the shape in the whole picture's pixels, under a transform that undoes those round it. */
static void unscale_shape(const PnpSvgScope *scope)
{
    g_auto(PnpPath) path = {0};
    pnp_svg_outline(scope, &path);
    pnp_path_transform(&path, scope->matrix);
    set_outline(scope, &path);
    pnp_svg_set_attribute(scope->survey->document, scope->node, "transform",
                          pnp_css_matrix_text(scope->survey->arena, pnp_matrix_invert(scope->outer->matrix)));
}

static void mend_fixed_width(const PnpSvgScope *scope)
{
    if (is_even(scope->matrix)) {
        scale_lengths(scope, "stroke-width", "1", 1 / pnp_matrix_zoom(scope->matrix));
        scale_dashes(scope, 1 / pnp_matrix_zoom(scope->matrix));
    } else if (!pnp_svg_node_is(scope->node, "text") && !refers_to_anything(scope)) {
        unscale_shape(scope);
    } else {
        pnp_svg_lost(scope, "convert the stroke to a path in your editor (Inkscape: Path > Stroke to Path)",
                     "the SVG's 'non-scaling-stroke' is stretched with its shape");
    }
    pnp_svg_set(scope->survey->document, scope->node, "vector-effect", "none");
}

static void mend_path_length(const PnpSvgScope *scope, double stated)
{
    g_auto(PnpPath) path = {0};
    g_auto(PnpSvgTrack) track = {0};
    pnp_svg_outline(scope, &path);
    pnp_svg_track_init(&track, &path);
    scale_dashes(scope, track.length / stated);
    pnp_svg_set_attribute(scope->survey->document, scope->node, "pathLength", NULL);
}

void pnp_svg_mend_stroke(const PnpSvgScope *scope)
{
    double stated = pnp_svg_get_length(scope, "pathLength", 0);
    if (stated > 0 && strcmp(pnp_svg_inherited(scope, "stroke-dasharray", "none"), "none") != 0)
        mend_path_length(scope, stated);

    if (pnp_svg_node_is(scope->node, "path line polyline polygon") &&
        strcmp(pnp_svg_inherited(scope, "stroke-linecap", ""), "square") == 0)
        mend_dots(scope);

    if (strcmp(pnp_svg_own(scope->node, "vector-effect", ""), "non-scaling-stroke") == 0)
        mend_fixed_width(scope);
}
