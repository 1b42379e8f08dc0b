/* Walks an SVG as it is drawn: through `use`, and into the gradients, clips and filters that are used. What
 * is hidden or unused is never reached, and so never reported. */
#include "art/svg/survey.h"

#include "art/svg/css.h"
#include "art/svg/elements.h"

#include <string.h>

#define DEFAULT_SIDE 100
#define XINCLUDE_SPACE "http://www.w3.org/2001/XInclude"

static void visit(const PnpSvgScope *outer, PnpSvgNode *node);

void pnp_svg_survey_children(const PnpSvgScope *scope)
{
    for (PnpSvgNode *child = scope->node->first; child != NULL; child = child->next)
        if (child->name != NULL)
            visit(scope, child);
}

static void visit_shape(const PnpSvgScope *scope)
{
    g_autofree char *data = pnp_css_unwrap(pnp_svg_own(scope->node, "d", ""), "path");
    if (data != NULL) {
        pnp_svg_set_attribute(scope->survey->document, scope->node, "d", g_strdelimit(data, "\"'", ' '));
        pnp_svg_unset(scope->node, "d");
    }
    if (pnp_svg_survey_leaf(scope, PNP_CSS_SHAPE) && !scope->is_clip)
        pnp_svg_check_markers(scope);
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
    pnp_svg_survey_children(&symbol);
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
        pnp_svg_survey_children(scope);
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
        pnp_svg_survey_children(scope);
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
    gboolean is_clear = !scope.is_clip && pnp_css_is_zero(pnp_svg_own(node, "opacity", "1"));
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

    document->root->is_open = TRUE;
    pnp_svg_survey_children(root);
    pnp_svg_apply_clips(survey);
    pnp_svg_mend_background(root);
    pnp_svg_disarm_tiles(survey);
    pnp_svg_drop_unread_data(survey);
}
