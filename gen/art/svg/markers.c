/* Names the markers that librsvg draws otherwise than editors do. */
#include "art/svg/survey.h"

#include <string.h>

#define MARKER_REMEDY "convert the markers to paths in your editor (Inkscape: Path > Stroke to Path)"

static gboolean has_marker(const PnpSvgScope *shape, const char *property)
{
    return pnp_svg_node_is(pnp_svg_follow(shape->survey->document, pnp_svg_inherited(shape, property, "")),
                           "marker");
}

static gboolean has_open_figure_before_another(const PnpSvgScope *shape)
{
    g_auto(PnpPath) path = {0};
    pnp_svg_outline(shape, &path);
    for (int i = 1; i < path.verb_count; i++)
        if (path.verbs[i] == PNP_MOVE && path.verbs[i - 1] != PNP_CLOSE)
            return TRUE;
    return FALSE;
}

void pnp_svg_check_markers(const PnpSvgScope *shape)
{
    gboolean has_middle = has_marker(shape, "marker-mid");
    if (!has_middle && !has_marker(shape, "marker-start") && !has_marker(shape, "marker-end"))
        return;

    if (pnp_svg_node_is(shape->node, "rect circle ellipse"))
        pnp_svg_doubt(shape, MARKER_REMEDY, "the markers on the SVG's <%s> are not drawn", shape->node->name);
    else if (has_middle && has_open_figure_before_another(shape))
        pnp_svg_doubt(shape, MARKER_REMEDY,
                      "the markers are missing or turned where the SVG's path breaks off and starts again");
}
