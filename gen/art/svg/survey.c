/* Walks an SVG as it is drawn: through `use`, and into the gradients, clips and filters that are used. What
 * is hidden or unused is never reached, and so never reported. */
#include "art/svg/survey.h"

#include "art/svg/css.h"
#include "art/svg/elements.h"

#include <math.h>
#include <string.h>

#define DEFAULT_SIDE 100
#define MOST_TEMPLATES 16
#define XINCLUDE_SPACE "http://www.w3.org/2001/XInclude"
#define PAINTS "linearGradient radialGradient pattern"

static void visit(const PnpSvgScope *outer, PnpSvgNode *node);

static void visit_children(const PnpSvgScope *scope)
{
    for (PnpSvgNode *child = scope->node->first; child != NULL; child = child->next)
        if (child->name != NULL)
            visit(scope, child);
}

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

    visit_children(&scope);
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

static gboolean is_zero(const char *number)
{
    return pnp_css_read_length(number, 1, 1) <= 0;
}

static gboolean is_painted(const PnpSvgScope *scope, const char *paint, const char *opacity,
                           const char *initial)
{
    return strcmp(pnp_svg_inherited(scope, paint, initial), "none") != 0 &&
           !is_zero(pnp_svg_inherited(scope, opacity, "1"));
}

/* A clip, mask or filter matters only once something shows under it. */
static void follow_effects(const PnpSvgScope *scope)
{
    for (; scope != NULL && !scope->node->has_shown_content; scope = scope->outer) {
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

static void visit_shape(const PnpSvgScope *scope)
{
    g_autofree char *data = pnp_css_unwrap(pnp_svg_own(scope->node, "d", ""), "path");
    if (data != NULL) {
        pnp_svg_set_attribute(scope->survey->document, scope->node, "d", g_strdelimit(data, "\"'", ' '));
        pnp_svg_unset(scope->node, "d");
    }
    pnp_svg_survey_leaf(scope, PNP_CSS_SHAPE);
}

static PnpRect get_area(const PnpSvgScope *scope)
{
    return (PnpRect){pnp_svg_get_length(scope, "x", 0), pnp_svg_get_length(scope, "y", 0),
                     pnp_svg_get_length(scope, "width", scope->viewport.width),
                     pnp_svg_get_length(scope, "height", scope->viewport.height)};
}

/* Returns: (nullable): the element in the file that a `use` or an `feImage` shows. */
static PnpSvgNode *find_used(const PnpSvgScope *scope)
{
    const char *link = pnp_svg_link(scope->node);
    if (link == NULL || link[0] == '\0')
        return NULL;

    PnpSvgNode *used = pnp_svg_follow(scope->survey->document, link);
    if (g_str_has_prefix(link, "data:"))
        pnp_svg_lost(scope, "copy that object into the SVG",
                     "the SVG's <use> of a data: address is not drawn");
    else if (link[0] != '#')
        pnp_svg_refuse_link(scope->survey, link);
    else if (used == NULL)
        pnp_svg_doubt(scope, "remove the clone in your editor, or paste its original into the file",
                      "the SVG shows a copy of '%.60s', which is not in the file", link);
    return used;
}

static void visit_use(PnpSvgScope *scope)
{
    PnpSvgNode *used = find_used(scope);
    if (used == NULL || used->is_open)
        return;

    pnp_svg_report_doubts(scope, 0);
    if (pnp_svg_node_is(used, "symbol svg")) {
        PnpSvgScope viewport = pnp_svg_enter(scope, used);
        pnp_svg_mend_viewport(scope, &viewport);
    }

    if (!pnp_svg_node_is(used, "symbol")) {
        PnpRect area = get_area(scope);
        scope->matrix = pnp_matrix_then(pnp_matrix_translate(area.x, area.y), scope->matrix);
        visit(scope, used);
        return;
    }

    PnpSvgScope symbol = pnp_svg_enter(scope, used);
    pnp_svg_enter_view(&symbol, used, get_area(scope));
    used->is_open = TRUE;
    visit_children(&symbol);
    used->is_open = FALSE;
}

static void visit_switch(const PnpSvgScope *scope)
{
    gboolean needs_language = FALSE;

    /* The reader's language decides between some, so each of those counts. */
    for (PnpSvgNode *child = pnp_svg_choose(scope, scope->node->first); child != NULL;
         child = pnp_svg_choose(scope, child->next)) {
        visit(scope, child);
        if (pnp_svg_attribute(child, "systemLanguage") == NULL)
            return;
        needs_language = TRUE;
    }

    if (needs_language)
        pnp_svg_doubt(scope, "remove 'systemLanguage' from the choice that is to be printed",
                      "a part of the SVG is drawn only where the computer is set to certain languages");
}

static void visit_effect(PnpSvgScope *scope)
{
    const char *link = pnp_svg_link(scope->node);
    pnp_svg_report_doubts(scope, PNP_CSS_EFFECT);
    if (pnp_svg_node_is(scope->node, "feDropShadow"))
        pnp_svg_mend_drop_shadow(scope);
    else if (pnp_svg_node_is(scope->node, "feImage") && link != NULL && link[0] == '#')
        visit_use(scope);
    else if (pnp_svg_node_is(scope->node, "feImage"))
        pnp_svg_survey_picture(scope);
    else
        visit_children(scope);
}

static void visit_unknown(const PnpSvgScope *scope)
{
    const PnpSvgNode *node = scope->node;
    gboolean is_bare = node->attributes[0] == NULL && node->first == NULL;
    if (is_bare || pnp_svg_is_among(pnp_svg_inherited(scope, "visibility", ""), "hidden collapse"))
        return;

    /* With nothing but words in it, it is more likely a remark than a drawing. */
    gboolean is_remark =
        node->attributes[0] == NULL && node->first == node->last && node->first->text != NULL;
    pnp_svg_find(scope->survey->job->findings, is_remark ? PNP_SVG_DOUBTFUL : PNP_SVG_LOST, node->spot,
                 PNP_SVG_TO_PLAIN, "the SVG's <%.60s> is not drawn", node->name);
}

static void visit_content(PnpSvgScope *scope, PnpSvgRole role)
{
    switch (role) {
    case PNP_SVG_UNKNOWN:
        visit_unknown(scope);
        break;
    case PNP_SVG_SILENT:
        break;
    case PNP_SVG_ANIMATION:
        pnp_svg_doubt(scope, "remove the animation, and set the values that should be printed",
                      "the SVG is animated, and is printed as it is before that starts");
        break;
    case PNP_SVG_GROUP:
        if (pnp_svg_node_is(scope->node, "svg"))
            pnp_svg_enter_view(scope, scope->node, get_area(scope));
        visit_children(scope);
        break;
    case PNP_SVG_SWITCH:
        visit_switch(scope);
        break;
    case PNP_SVG_USE:
        visit_use(scope);
        break;
    case PNP_SVG_SHAPE:
        visit_shape(scope);
        for (PnpSvgNode *child = scope->node->first; child != NULL; child = child->next)
            if (child->name != NULL && pnp_svg_kind_of(child)->role == PNP_SVG_ANIMATION)
                visit(scope, child);
        break;
    case PNP_SVG_PICTURE:
        if (pnp_svg_survey_leaf(scope, PNP_CSS_PICTURE))
            pnp_svg_survey_picture(scope);
        break;
    case PNP_SVG_TEXT:
    case PNP_SVG_FLOWED_TEXT:
        pnp_svg_survey_text(scope);
        break;
    case PNP_SVG_FOREIGN:
        if (pnp_svg_survey_leaf(scope, PNP_CSS_PICTURE))
            pnp_svg_survey_foreign(scope);
        break;
    case PNP_SVG_EFFECT:
        visit_effect(scope);
        break;
    }
}

static void visit(const PnpSvgScope *outer, PnpSvgNode *node)
{
    PnpSvgSurvey *survey = outer->survey;
    if (g_strcmp0(node->space, XINCLUDE_SPACE) == 0 && pnp_svg_link(node) != NULL)
        pnp_svg_refuse_link(survey, pnp_svg_link(node));

    PnpSvgRole role = pnp_svg_kind_of(node)->role;
    if (role == PNP_SVG_SILENT || node->is_open || survey->error != NULL || survey->visits_left < 0 ||
        outer->depth > 2 * PNP_SVG_DEEPEST)
        return;

    PnpSvgScope scope = pnp_svg_enter(outer, node);
    gboolean is_clear = !scope.is_clip && is_zero(pnp_svg_own(node, "opacity", "1"));
    if (role != PNP_SVG_EFFECT && (is_clear || !pnp_svg_is_displayed(node)))
        return;

    pnp_svg_place(&scope);
    node->is_open = TRUE;
    visit_content(&scope, role);
    node->is_open = FALSE;
}

static PnpSize find_size(const PnpSvgScope *root)
{
    PnpRect box = {0, 0, DEFAULT_SIDE, DEFAULT_SIDE};
    pnp_svg_get_view_box(root->node, &box);
    PnpSize size = {pnp_svg_get_length(root, "width", 0), pnp_svg_get_length(root, "height", 0)};
    return size.width > 0 && size.height > 0 ? size : (PnpSize){box.width, box.height};
}

void pnp_svg_survey(PnpSvgSurvey *survey)
{
    PnpSvgDocument *document = survey->document;

    if (document->lost_entity.line > 0)
        pnp_svg_find(survey->job->findings, PNP_SVG_LOST, document->lost_entity, "copy it into the SVG",
                     "the file that an entity of the SVG stands for is not read");

    pnp_svg_note_links(survey);
    pnp_svg_unshare(survey);

    PnpSvgScope *root = pnp_svg_enter_in_place(survey, document->root);
    survey->size = find_size(root);
    pnp_svg_place(root);
    pnp_svg_enter_view(root, document->root, pnp_rect_of_size(survey->size));
    pnp_svg_report_doubts(root, 0);

    g_autoptr(GPtrArray) clipped = g_ptr_array_new();
    survey->clipped = clipped;
    document->root->is_open = TRUE;
    visit_children(root);
    pnp_svg_apply_clips(survey);
    survey->clipped = NULL;
    pnp_svg_mend_background(root);
}
