/* The outlines, bounds and viewports of an SVG's elements. */
#include "art/svg/css.h"
#include "art/svg/elements.h"
#include "art/svg/survey.h"
#include "base/length.h"

#include <math.h>
#include <string.h>

#define PATH_DECIMALS 6

static PnpRect get_box(const PnpSvgScope *scope)
{
    return (PnpRect){pnp_svg_get_length(scope, "x", 0), pnp_svg_get_length(scope, "y", 0),
                     pnp_svg_get_length(scope, "width", 0), pnp_svg_get_length(scope, "height", 0)};
}

static PnpPoint get_point(const PnpSvgScope *scope, const char *x, const char *y)
{
    return (PnpPoint){pnp_svg_get_length(scope, x, 0), pnp_svg_get_length(scope, y, 0)};
}

static PnpSize get_radii(const PnpSvgScope *scope)
{
    double x = pnp_svg_get_length(scope, "rx", pnp_svg_get_length(scope, "ry", 0));
    return (PnpSize){x, pnp_svg_get_length(scope, "ry", x)};
}

static void add_rect(const PnpSvgScope *scope, PnpPath *path)
{
    PnpRect box = get_box(scope);
    PnpSize radii = get_radii(scope);
    radii = (PnpSize){MIN(radii.width, box.width / 2), MIN(radii.height, box.height / 2)};
    if (!(radii.width > 0 && radii.height > 0)) {
        pnp_path_rect(path, box, 0);
        return;
    }

    double left = box.x + radii.width, right = box.x + box.width - radii.width;
    double top = box.y + radii.height, bottom = box.y + box.height - radii.height;
    const PnpPoint centers[] = {{right, top}, {right, bottom}, {left, bottom}, {left, top}};
    pnp_path_move(path, left, box.y);
    for (int i = 0; i < 4; i++)
        pnp_path_arc(path, centers[i], radii, 90 * (i - 1), 90 * i);
    pnp_path_close(path);
}

static void add_data(const char *start, const char *data, const char *end, PnpPath *path)
{
    g_autofree char *whole = g_strconcat(start, data != NULL ? data : "", end, NULL);
    pnp_path_parse(path, whole, &(int){0});
}

void pnp_svg_outline(const PnpSvgScope *scope, PnpPath *path)
{
    const PnpSvgNode *node = scope->node;
    if (pnp_svg_node_is(node, "path")) {
        add_data("", pnp_svg_attribute(node, "d"), "", path);
    } else if (pnp_svg_node_is(node, "polyline polygon")) {
        add_data("M", pnp_svg_attribute(node, "points"), pnp_svg_node_is(node, "polygon") ? "z" : "", path);
    } else if (pnp_svg_node_is(node, "line")) {
        pnp_path_segment(path, get_point(scope, "x1", "y1"), get_point(scope, "x2", "y2"));
    } else if (pnp_svg_node_is(node, "circle ellipse")) {
        double radius = pnp_svg_get_length(scope, "r", 0);
        PnpSize radii = pnp_svg_node_is(node, "circle") ? (PnpSize){radius, radius} : get_radii(scope);
        pnp_path_arc(path, get_point(scope, "cx", "cy"), radii, 0, 360);
        pnp_path_close(path);
    } else {
        add_rect(scope, path);
    }
}

static gboolean add_bounds(const PnpSvgScope *outer, PnpSvgNode *node, PnpMatrix shift, PnpRect *bounds)
{
    if (node == NULL || node->name == NULL)
        return TRUE;

    PnpSvgScope scope = pnp_svg_enter(outer, node);
    if (!pnp_svg_is_displayed(node))
        return TRUE;

    PnpRect inner;
    scope.matrix = shift;
    pnp_svg_place(&scope);
    if (pnp_svg_node_is(node, "svg symbol") || !pnp_svg_find_bounds(&scope, &inner))
        return FALSE;

    if (!pnp_rect_is_none(inner))
        *bounds = pnp_rect_union(*bounds, pnp_matrix_rect(scope.matrix, inner));
    return TRUE;
}

gboolean pnp_svg_find_bounds(const PnpSvgScope *scope, PnpRect *bounds)
{
    PnpSvgNode *node = scope->node;
    PnpSvgRole role = pnp_svg_kind_of(node)->role;
    *bounds = PNP_NO_RECT;
    if (scope->depth > 2 * PNP_SVG_DEEPEST || scope->survey->visits_left < 0)
        return FALSE;

    if (role == PNP_SVG_SHAPE || role == PNP_SVG_PICTURE) {
        g_auto(PnpPath) outline = {0};
        pnp_svg_outline(scope, &outline);
        *bounds = pnp_path_bounds(&outline);
    } else if (role == PNP_SVG_USE) {
        PnpPoint at = get_point(scope, "x", "y");
        return add_bounds(scope, pnp_svg_follow(scope->survey->document, pnp_svg_link(node)),
                          pnp_matrix_translate(at.x, at.y), bounds);
    } else if (role == PNP_SVG_TEXT) {
        return pnp_svg_find_text_bounds(scope, bounds);
    } else if (role == PNP_SVG_GROUP) {
        for (PnpSvgNode *child = node->first; child != NULL; child = child->next)
            if (!pnp_svg_node_is(child, "symbol") && !add_bounds(scope, child, PNP_IDENTITY, bounds))
                return FALSE;
    }
    return role != PNP_SVG_FLOWED_TEXT && role != PNP_SVG_SWITCH;
}

gboolean pnp_svg_get_view_box(const PnpSvgNode *node, PnpRect *box)
{
    double numbers[4];
    const char *at = pnp_svg_attribute(node, "viewBox");
    for (int i = 0; i < 4 && at != NULL; i++)
        at = pnp_css_read_number(at + strspn(at, PNP_CSS_SPACES ","), &numbers[i]);
    if (at == NULL || numbers[2] <= 0 || numbers[3] <= 0)
        return FALSE;

    *box = (PnpRect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return TRUE;
}

static double find_share(const char *aspect, const char *least, const char *most)
{
    if (strstr(aspect, least) != NULL)
        return 0;
    return strstr(aspect, most) != NULL ? 1 : 0.5;
}

PnpRect pnp_svg_fit(PnpSize shape, PnpRect area, const char *aspect)
{
    aspect = aspect != NULL ? aspect : "";
    if (strstr(aspect, "none") != NULL)
        return area;

    double across = area.width / shape.width, down = area.height / shape.height;
    double zoom = strstr(aspect, "slice") != NULL ? MAX(across, down) : MIN(across, down);
    PnpSize size = {shape.width * zoom, shape.height * zoom};
    return (PnpRect){area.x + (area.width - size.width) * find_share(aspect, "xMin", "xMax"),
                     area.y + (area.height - size.height) * find_share(aspect, "YMin", "YMax"), size.width,
                     size.height};
}

void pnp_svg_enter_view(PnpSvgScope *scope, const PnpSvgNode *view, PnpRect area)
{
    PnpRect box = {0, 0, area.width, area.height};
    PnpMatrix matrix = pnp_matrix_translate(area.x, area.y);
    if (pnp_svg_get_view_box(view, &box))
        matrix = pnp_matrix_between(box, pnp_svg_fit((PnpSize){box.width, box.height}, area,
                                                     pnp_svg_attribute(view, "preserveAspectRatio")));

    scope->matrix = pnp_matrix_then(matrix, scope->matrix);
    scope->viewport = (PnpSize){box.width, box.height};
}

const char *pnp_svg_view_box_text(PnpArena *arena, PnpRect box)
{
    return pnp_arena_printf(arena, "%s %s %s %s", pnp_css_number_text(arena, box.x),
                            pnp_css_number_text(arena, box.y), pnp_css_number_text(arena, box.width),
                            pnp_css_number_text(arena, box.height));
}

gboolean pnp_svg_is_off_page(const PnpSvgScope *scope, PnpRect box)
{
    return !scope->is_resource && !scope->survey->job->is_boundless &&
           !pnp_rect_overlaps(pnp_matrix_rect(scope->matrix, box), pnp_rect_of_size(scope->survey->size));
}

const char *pnp_svg_path_text(PnpArena *arena, const PnpPath *path)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const PnpPoint *point = path->points;
    for (int i = 0; i < path->verb_count; i++) {
        g_string_append_c(text, "MLCZ"[path->verbs[i]]);
        for (int left = pnp_verb_points(path->verbs[i]); left > 0; left--, point++) {
            pnp_append_number(text, point->x, PATH_DECIMALS);
            g_string_append_c(text, ' ');
            pnp_append_number(text, point->y, PATH_DECIMALS);
            g_string_append_c(text, ' ');
        }
    }
    return pnp_arena_strdup(arena, text->str);
}
