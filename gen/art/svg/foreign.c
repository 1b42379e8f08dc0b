/* HTML inside SVG, which is never drawn, and the switches that offer something in its place. */
#include "art/svg/css.h"
#include "art/svg/survey.h"

#include <string.h>

#define FEATURE "http://www.w3.org/TR/SVG11/feature#"
#define DRAWN_FEATURES                                                                                       \
    "BasicFilter BasicGraphicsAttribute BasicPaintAttribute BasicStructure BasicText ConditionalProcessing " \
    "ContainerAttribute Filter Gradient Image Marker Mask OpacityAttribute Pattern SVG SVG-static Shape "    \
    "Structure Style View"
#define REMEDY                                                                                               \
    "export it with plain SVG text (draw.io: turn off Formatted Text and Word Wrap; Mermaid: htmlLabels: "   \
    "false), or as PNG"

/* As librsvg decides it. */
static gboolean meets_conditions(const PnpSvgNode *node)
{
    const char *extensions = pnp_svg_attribute(node, "requiredExtensions");
    const char *features = pnp_svg_attribute(node, "requiredFeatures");
    g_auto(GStrv) list = pnp_css_split(features != NULL ? features : "", PNP_CSS_SPACES);
    for (char **feature = list; *feature != NULL; feature++)
        if (!g_str_has_prefix(*feature, FEATURE) ||
            !pnp_svg_is_among(*feature + strlen(FEATURE), DRAWN_FEATURES))
            return FALSE;
    return extensions == NULL || extensions[0] == '\0';
}

static gboolean is_choice(const PnpSvgNode *node)
{
    return node->name != NULL && node->space == NULL &&
           !pnp_svg_node_is(node, "title desc metadata defs style");
}

static const PnpSvgNode *find_fallback(const PnpSvgNode *node)
{
    do
        node = node->next;
    while (node != NULL && !(is_choice(node) && meets_conditions(node)));
    return node;
}

static char *join_words(const PnpSvgNode *top)
{
    GString *words = g_string_new(NULL);
    for (const PnpSvgNode *node = top; node != NULL; node = pnp_svg_node_after(node, top))
        if (node->text != NULL)
            g_string_append(words, node->text);
    return g_strstrip(g_string_free(words, FALSE));
}

/* draw.io cuts its fallback short where a label has more than one line. */
static void check_fallback(const PnpSvgScope *scope, const PnpSvgNode *fallback)
{
    g_autofree char *shown = join_words(fallback);
    g_autofree char *meant = join_words(scope->node);
    if (g_str_has_suffix(shown, "...") && strstr(meant, "...") == NULL)
        pnp_svg_lost(scope, REMEDY, "the SVG has a label in HTML, and only its start as text: '%.60s'",
                     shown);
    else if (strcmp(shown, "[Not supported by viewer]") == 0)
        pnp_svg_lost(scope, REMEDY, "the SVG has a label in HTML, and only '%s' as text", shown);
}

/* draw.io adds a line that says that the viewer cannot show HTML. */
static gboolean is_notice(const PnpSvgNode *node)
{
    const char *link = pnp_svg_node_is(node, "a") ? pnp_svg_link(node) : NULL;
    return link != NULL && (strstr(link, "svg-export-text-problems") != NULL ||
                            strstr(link, "/solutions/articles/16000042487") != NULL);
}

PnpSvgNode *pnp_svg_choose(const PnpSvgScope *scope, PnpSvgNode *child)
{
    for (; child != NULL; child = child->next) {
        if (child->name == NULL)
            continue;

        if (pnp_svg_node_is(child, "foreignObject")) {
            const PnpSvgNode *fallback = find_fallback(child);
            if (fallback == NULL)
                return child;

            PnpSvgScope inner = pnp_svg_enter(scope, child);
            check_fallback(&inner, fallback);
        } else if (is_choice(child) && meets_conditions(child) && !is_notice(child)) {
            return child;
        }

        /* librsvg would choose it, and draw nothing. */
        if (meets_conditions(child) && !pnp_svg_node_is(child, "defs"))
            pnp_svg_remove(scope->survey->document, child);
    }
    return NULL;
}

static gboolean paints(const PnpSvgNode *node)
{
    const char *style = pnp_svg_attribute(node, "style");
    return (node->name != NULL &&
            pnp_svg_is_among(node->name, "img svg canvas video iframe input button hr")) ||
           (style != NULL && (strstr(style, "background") != NULL || strstr(style, "border:") != NULL));
}

void pnp_svg_survey_foreign(const PnpSvgScope *scope)
{
    gboolean has_paint = FALSE, has_blur = FALSE;
    const PnpSvgNode *top = scope->node;
    for (const PnpSvgNode *node = top->first; node != NULL; node = pnp_svg_node_after(node, top)) {
        const char *style = pnp_svg_attribute(node, "style");
        has_paint |= paints(node);
        has_blur |= style != NULL && strstr(style, "backdrop-filter") != NULL;
    }

    if (pnp_svg_node_has_words(scope->node))
        pnp_svg_lost(scope, REMEDY, "the SVG's HTML text (foreignObject) is not drawn");
    else if (has_paint)
        pnp_svg_lost(scope, PNP_SVG_TO_PLAIN, "what the SVG paints in HTML (foreignObject) is not drawn");
    else if (has_blur)
        pnp_svg_doubt(scope, PNP_SVG_TO_PLAIN, "the SVG's background blur (foreignObject) is not drawn");
}
