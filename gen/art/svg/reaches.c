/* Finds how far the parts of a file can paint at most, so that each of its views need not draw all of them.
 * It knows only plain shapes, groups and viewports; anything else may paint anywhere. */
#include "art/svg/elements.h"
#include "art/svg/sprites.h"
#include "art/svg/survey.h"

#include <math.h>
#include <string.h>

#define UNFORESEEN                                                                                           \
    "filter marker-start marker-mid marker-end transform transform-origin translate rotate scale "           \
    "vector-effect d"
#define LENGTHS "x y width height cx cy r rx ry x1 y1 x2 y2 stroke-width stroke-miterlimit"
#define USUAL_MITER_LIMIT 4

typedef struct {
    PnpMatrix matrix; /* to the root's units */
    double stroke_width, miter_limit;
} State;

static gboolean is_plain(const char *name, const char *value)
{
    if (!pnp_svg_is_among(name, LENGTHS))
        return TRUE;

    const char *unit = pnp_css_read_number(value, &(double){0});
    return unit != NULL && (unit[0] == '\0' || strcmp(unit, "px") == 0);
}

static double read_own(const PnpSvgNode *node, const char *name, double inherited)
{
    const char *value = pnp_svg_own(node, name, NULL);
    return value != NULL ? pnp_css_read_length(value, 0, 0) : inherited;
}

/* Returns FALSE where it is not plain. */
static gboolean inherit(const PnpSvgNode *node, State *state)
{
    for (const PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next) {
        if (pnp_svg_is_among(setting->name, UNFORESEEN) && strcmp(setting->value, "none") != 0)
            return FALSE;
        if (node->parent != NULL || g_str_has_prefix(setting->name, "stroke"))
            if (!is_plain(setting->name, setting->value))
                return FALSE;
    }

    state->stroke_width = read_own(node, "stroke-width", state->stroke_width);
    state->miter_limit = read_own(node, "stroke-miterlimit", state->miter_limit);
    return TRUE;
}

static gboolean enter(const PnpSvgNode *node, State *state)
{
    for (const char **at = node->attributes; *at != NULL; at += 2)
        if (!is_plain(at[0], at[1]))
            return FALSE;

    PnpMatrix own = PNP_IDENTITY;
    const char *transform = pnp_svg_attribute(node, "transform");
    if (transform != NULL &&
        !(pnp_css_is_plain_transform(transform) && pnp_css_read_transform(transform, 0, (PnpSize){0}, &own)))
        return FALSE;

    state->matrix = pnp_matrix_then(own, state->matrix);
    return inherit(node, state);
}

static gboolean is_window(const PnpSvgNode *node)
{
    return pnp_svg_node_is(node, "svg") && pnp_svg_attribute(node, "width") != NULL &&
           pnp_svg_attribute(node, "height") != NULL && pnp_svg_find_setting(node, "overflow") == NULL;
}

static PnpRect reach_of_outline(const PnpSvgNode *node, const State *state)
{
    g_auto(PnpPath) outline = {0};
    pnp_svg_outline(&(PnpSvgScope){.node = (PnpSvgNode *)node}, &outline);
    if (outline.point_count == 0)
        return PNP_EVERYWHERE;

    double pen = fabs(state->stroke_width) / 2 * MAX(state->miter_limit, 2);
    return pnp_matrix_rect(state->matrix, pnp_rect_grow(pnp_path_bounds(&outline), pen));
}

static PnpRect note_children(GHashTable *reaches, const PnpSvgNode *group, State state);

static PnpRect find_reach(GHashTable *reaches, const PnpSvgNode *node, State state)
{
    PnpSvgRole role = pnp_svg_kind_of(node)->role;
    if (role == PNP_SVG_SILENT && node->space == NULL)
        return PNP_NO_RECT;
    if (!enter(node, &state))
        return PNP_EVERYWHERE;

    if (pnp_svg_node_is(node, "g"))
        return note_children(reaches, node, state);
    return role == PNP_SVG_SHAPE || is_window(node) ? reach_of_outline(node, &state) : PNP_EVERYWHERE;
}

static PnpRect note_children(GHashTable *reaches, const PnpSvgNode *group, State state)
{
    PnpRect all = PNP_NO_RECT;
    for (const PnpSvgNode *child = group->first; child != NULL; child = child->next) {
        if (child->name == NULL)
            continue;

        PnpRect reach = find_reach(reaches, child, state);
        g_hash_table_insert(reaches, (PnpSvgNode *)child, g_memdup2(&reach, sizeof reach));
        all = pnp_rect_union(all, reach);
    }
    return all;
}

GHashTable *pnp_svg_find_reaches(const PnpSvgDocument *document)
{
    GHashTable *reaches = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    State state = {PNP_IDENTITY, 1, USUAL_MITER_LIMIT};
    if (inherit(document->root, &state))
        note_children(reaches, document->root, state);
    return reaches;
}
