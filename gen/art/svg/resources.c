/* Surveys what a shape, a text or a picture is drawn with: gradients, patterns, markers, clips, masks and
 * filters. Each is looked into once. */
#include "art/svg/css.h"
#include "art/svg/elements.h"
#include "art/svg/survey.h"

#include <string.h>

#define MOST_TEMPLATES 16
#define PAINTS "linearGradient radialGradient pattern"

/* Returns: (nullable): the first of a pattern and its templates that has the attribute. */
static const PnpSvgNode *find_template(const PnpSvgScope *scope, const char *name)
{
    const PnpSvgNode *node = scope->node;
    for (int i = 0; node != NULL && i < MOST_TEMPLATES; i++) {
        if (pnp_svg_attribute(node, name) != NULL)
            return node;
        node = pnp_svg_follow(scope->survey->document, pnp_svg_link(node));
    }
    return NULL;
}

static gboolean has_units(const PnpSvgScope *scope, const char *name, const char *units)
{
    const PnpSvgNode *holder = find_template(scope, name);
    return holder != NULL && strcmp(pnp_svg_attribute(holder, name), units) == 0;
}

/* Only the scale matters, for the resolution of the pictures in it. */
static void enter_pattern(PnpSvgScope *scope, const PnpSvgScope *user)
{
    PnpRect box;
    if (!pnp_svg_find_bounds(user, &box))
        box = (PnpRect){0, 0, 1, 1};

    if (pnp_svg_attribute(scope->node, "viewBox") != NULL) {
        PnpSize unit = {box.width, box.height};
        if (has_units(scope, "patternUnits", "userSpaceOnUse"))
            unit = (PnpSize){1, 1};
        else
            scope->viewport = (PnpSize){1, 1};
        pnp_svg_enter_view(scope, scope->node,
                           (PnpRect){0, 0, pnp_svg_get_length(scope, "width", 0) * unit.width,
                                     pnp_svg_get_length(scope, "height", 0) * unit.height});
    } else if (has_units(scope, "patternContentUnits", "objectBoundingBox")) {
        scope->matrix = pnp_matrix_then(pnp_matrix_scale(box.width, box.height), scope->matrix);
    }
}

/* librsvg paints nothing with a gradient whose template is gone, even if it has all that it needs. */
static void drop_template(const PnpSvgScope *scope)
{
    PnpSvgNode *node = scope->node;
    if (node->first == NULL)
        pnp_svg_doubt(scope, "give that object its colour again in your editor",
                      "the SVG takes colours from '%.60s', which is not in the file", pnp_svg_link(node));
    pnp_svg_set_attribute(scope->survey->document, node, pnp_svg_find_link(node->attributes)[0], NULL);
}

static void visit_resource(const PnpSvgScope *user, PnpSvgNode *node, const PnpSvgScope *heir)
{
    PnpSvgSurvey *survey = user->survey;
    if (node->is_shown || heir->depth > 2 * PNP_SVG_DEEPEST)
        return;
    node->is_shown = TRUE;

    PnpSvgScope scope = *pnp_svg_enter_in_place(survey, node);
    scope.depth = heir->depth + 1;
    scope.viewport = user->viewport;
    scope.matrix = heir->matrix;
    scope.is_resource = TRUE;
    scope.is_clip = pnp_svg_node_is(node, "clipPath");
    scope.is_effect = user->is_effect || pnp_svg_node_is(node, "mask filter");
    if (heir == user || find_template(heir, "patternTransform") == node)
        pnp_svg_place(&scope);
    pnp_svg_report_doubts(&scope, PNP_CSS_EFFECT);

    if (pnp_svg_node_is(node, "solidcolor solidColor"))
        pnp_svg_mend_solid_color(&scope);
    if (pnp_svg_node_is(node, "linearGradient radialGradient") &&
        g_ascii_strcasecmp(pnp_svg_own(node, "color-interpolation", ""), "linearRGB") == 0)
        pnp_svg_lost(&scope, "add stops between the colours",
                     "the SVG's gradient is blended in sRGB, not linearly");

    PnpSvgNode *template = pnp_svg_follow(survey->document, pnp_svg_link(node));
    if (pnp_svg_node_is(template, PAINTS) && template != node)
        visit_resource(user, template, &scope);
    else if (pnp_svg_node_is(node, PAINTS) && pnp_svg_link(node) != NULL)
        drop_template(&scope);
    if (pnp_svg_node_is(node, "pattern"))
        enter_pattern(&scope, user);

    pnp_svg_survey_children(&scope);
    if (scope.is_clip)
        pnp_svg_mend_clip(&scope);
}

/* @value may start with a link to an element with one of the @names. */
static void follow(const PnpSvgScope *user, const char *value, const char *names)
{
    const char *hash = g_str_has_prefix(value, "url(") ? strchr(value, '#') : NULL;
    if (hash == NULL || hash != value + strlen("url(") + strspn(value + strlen("url("), PNP_CSS_SPACES "\"'"))
        return;

    PnpSvgNode *node = pnp_svg_follow(user->survey->document, value);
    if (pnp_svg_node_is(node, names))
        visit_resource(user, node, user);
    else if (pnp_svg_node_is(node, "meshgradient meshGradient mesh"))
        pnp_svg_find(user->survey->job->findings, PNP_SVG_LOST, node->spot, PNP_SVG_TO_PLAIN,
                     "the SVG's mesh gradient is not drawn");
    else if (node != NULL && node->space == NULL &&
             (pnp_svg_kind_of(node)->role == PNP_SVG_UNKNOWN || pnp_svg_node_is(node, "hatch")))
        pnp_svg_find(user->survey->job->findings, PNP_SVG_LOST, node->spot, PNP_SVG_TO_PLAIN,
                     "the SVG's <%.60s> is not drawn", node->name);
    else if (g_str_has_suffix(value, ")") && strstr(names, "pattern") != NULL)
        pnp_svg_doubt(user, "give that object its colour again in your editor",
                      "the SVG paints with '%.60s', which is not a gradient or pattern in the file", value);
}

static gboolean is_painted(const PnpSvgScope *scope, const char *paint, const char *opacity,
                           const char *initial)
{
    return strcmp(pnp_svg_inherited(scope, paint, initial), "none") != 0 &&
           !pnp_css_is_zero(pnp_svg_inherited(scope, opacity, "1"));
}

/* A clip, mask or filter matters only once something shows under it. */
static void follow_effects(const PnpSvgScope *scope)
{
    for (; scope != NULL; scope = scope->outer) {
        /* It may have shown before through another `use`, so those round it still count. */
        if (scope->node->has_shown_content)
            continue;

        scope->node->has_shown_content = TRUE;
        follow(scope, pnp_svg_own(scope->node, "clip-path", ""), "clipPath");
        follow(scope, pnp_svg_own(scope->node, "mask", ""), "mask");
        pnp_svg_note_clipped(scope);
        if (pnp_svg_find_setting(scope->node, "filter") == NULL)
            continue;

        g_auto(GStrv) filters = pnp_css_split(pnp_svg_own(scope->node, "filter", ""), PNP_CSS_SPACES);
        for (char **filter = filters; *filter != NULL; filter++)
            follow(scope, *filter, "filter");
        pnp_svg_mend_filter(scope);
        pnp_svg_check_filters(scope);
    }
}

gboolean pnp_svg_survey_leaf(const PnpSvgScope *scope, unsigned kind)
{
    static const char *const markers[] = {"marker-start", "marker-mid", "marker-end"};
    if (pnp_svg_is_among(pnp_svg_inherited(scope, "visibility", ""), "hidden collapse"))
        return FALSE;

    follow_effects(scope);
    if (scope->is_clip || kind == PNP_CSS_PICTURE) {
        pnp_svg_report_doubts(scope, scope->is_clip ? PNP_CSS_CLIP : kind);
        return TRUE;
    }

    gboolean is_filled = is_painted(scope, "fill", "fill-opacity", "black");
    gboolean is_stroked = is_painted(scope, "stroke", "stroke-opacity", "none");
    if (is_filled)
        follow(scope, pnp_svg_inherited(scope, "fill", ""), PAINTS " solidcolor solidColor");
    if (is_stroked)
        follow(scope, pnp_svg_inherited(scope, "stroke", ""), PAINTS " solidcolor solidColor");
    for (gsize i = 0; kind == PNP_CSS_SHAPE && i < G_N_ELEMENTS(markers); i++)
        follow(scope, pnp_svg_inherited(scope, markers[i], ""), "marker");

    if (is_filled || is_stroked)
        pnp_svg_report_doubts(scope,
                              kind | (is_filled ? PNP_CSS_FILL : 0) | (is_stroked ? PNP_CSS_STROKE : 0));
    if (is_stroked && pnp_svg_node_is(scope->node, "path rect circle ellipse line polyline polygon text"))
        pnp_svg_mend_stroke(scope);
    return is_filled || is_stroked;
}
