/* Guards feTile. librsvg ends the process when the tile has no pixel on the page, so it gets to see only
 * those whose tile surely has one. */
#include "art/svg/css.h"
#include "art/svg/survey.h"

#include <math.h>
#include <string.h>

/* Of the picture's longer side: how far in a tile must reach, as our bounds are not quite librsvg's. */
#define PAGE_MARGIN 0.002

/* Where the steps of a filter draw, for one user. Rectangles are in the whole picture's pixels. */
typedef struct {
    PnpRect whole, last;
    GHashTable *results; /* a PnpRect for each name */
    PnpSvgScope units;   /* of the steps */
} Regions;

/* Returns FALSE where the units are those of a box that is not known. */
static gboolean enter_units(const PnpSvgScope *user, gboolean by_box, PnpSvgScope *units)
{
    PnpRect box;
    *units = *user;
    if (!by_box)
        return TRUE;
    if (!pnp_svg_find_bounds(user, &box) || !(box.width > 0 && box.height > 0))
        return FALSE;

    units->matrix = pnp_matrix_then((PnpMatrix){box.width, 0, 0, box.height, box.x, box.y}, user->matrix);
    units->viewport = (PnpSize){1, 1};
    return TRUE;
}

static PnpRect read_region(PnpSvgScope units, PnpSvgNode *node, PnpRect usual)
{
    units.node = node;
    PnpRect region = {pnp_svg_get_length(&units, "x", usual.x), pnp_svg_get_length(&units, "y", usual.y),
                      pnp_svg_get_length(&units, "width", usual.width),
                      pnp_svg_get_length(&units, "height", usual.height)};
    return region.width > 0 && region.height > 0 ? pnp_matrix_rect(units.matrix, region) : PNP_NO_RECT;
}

static gboolean find_whole(const PnpSvgScope *user, PnpSvgNode *filter, PnpRect *whole)
{
    PnpSvgScope units;
    if (!enter_units(user, g_strcmp0(pnp_svg_attribute(filter, "filterUnits"), "userSpaceOnUse") != 0,
                     &units))
        return FALSE;

    PnpSize view = units.viewport;
    *whole = read_region(
        units, filter, (PnpRect){-0.1 * view.width, -0.1 * view.height, 1.2 * view.width, 1.2 * view.height});
    return TRUE;
}

static PnpRect find_input(const Regions *regions, const PnpSvgNode *step, const char *attribute)
{
    const char *name = pnp_svg_attribute(step, attribute);
    if (name == NULL)
        return regions->last;

    const PnpRect *result = g_hash_table_lookup(regions->results, name);
    if (result != NULL)
        return *result;
    return g_ascii_isupper(name[0]) ? regions->whole : regions->last; /* such as SourceGraphic */
}

static PnpRect find_inputs(const Regions *regions, const PnpSvgNode *step)
{
    if (pnp_svg_node_is(step, "feFlood feImage feTurbulence feTile"))
        return regions->whole;
    if (pnp_svg_node_is(step, "feBlend feComposite feDisplacementMap"))
        return pnp_rect_union(find_input(regions, step, "in"), find_input(regions, step, "in2"));

    PnpRect merged = PNP_NO_RECT;
    for (const PnpSvgNode *child = step->first; child != NULL; child = child->next)
        if (pnp_svg_node_is(child, "feMergeNode"))
            merged = pnp_rect_union(merged, find_input(regions, child, "in"));
    return pnp_rect_is_none(merged) ? find_input(regions, step, "in") : merged;
}

/* On a turned object, the sides that a step leaves out come from boxes round boxes, which we cannot match. */
static gboolean is_uncertain(const Regions *regions, const PnpSvgNode *step)
{
    static const char *const sides[] = {"x", "y", "width", "height"};
    gsize stated = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
        stated += pnp_svg_attribute(step, sides[i]) != NULL ? 1 : 0;

    PnpMatrix m = regions->units.matrix;
    return stated > 0 && stated < G_N_ELEMENTS(sides) && (m.xy != 0 || m.yx != 0);
}

/* Returns whether it surely has an area. */
static gboolean add_step(Regions *regions, PnpSvgNode *step)
{
    PnpRect usual = pnp_matrix_rect(pnp_matrix_invert(regions->units.matrix), find_inputs(regions, step));
    PnpRect region = read_region(regions->units, step, usual);
    if (is_uncertain(regions, step) || !pnp_rect_overlaps(region, regions->whole))
        return FALSE;

    regions->last = pnp_rect_intersect(region, regions->whole);
    const char *name = pnp_svg_attribute(step, "result");
    if (name != NULL)
        g_hash_table_insert(regions->results, (char *)name, g_memdup2(&regions->last, sizeof(PnpRect)));
    return TRUE;
}

/* Every step up to the last tile counts: one that fails leaves an earlier result in its place. */
static gboolean steps_show(Regions *regions, PnpSvgNode *filter)
{
    gboolean show = TRUE;
    for (PnpSvgNode *step = filter->first; step != NULL; step = step->next) {
        if (pnp_svg_node_is(step, "feTile") && !show)
            return FALSE;
        if (step->name != NULL && g_str_has_prefix(step->name, "fe"))
            show = show && add_step(regions, step);
    }
    return TRUE;
}

/* librsvg applies the filter of such an element in other units than those of its scope. */
static gboolean moves_its_content(const PnpSvgScope *user)
{
    if (pnp_svg_node_is(user->node, "use"))
        return pnp_svg_get_length(user, "x", 0) != 0 || pnp_svg_get_length(user, "y", 0) != 0;
    return pnp_svg_node_is(user->node, "svg symbol");
}

/* Whether librsvg's page and the user's place on it are known. */
static gboolean has_sure_place(const PnpSvgScope *user)
{
    const PnpSvgSurvey *survey = user->survey;
    const PnpSvgNode *root = survey->document->root;
    PnpRect box;
    gboolean has_size = pnp_svg_get_view_box(root, &box) ||
                        (pnp_css_read_length(pnp_svg_attribute(root, "width"), 1, NAN) > 0 &&
                         pnp_css_read_length(pnp_svg_attribute(root, "height"), 1, NAN) > 0);
    return has_size && !user->is_resource && !survey->shares_uses && !moves_its_content(user) &&
           *pnp_css_find(pnp_svg_own(user->node, "filter", ""), PNP_CSS_SPACES) == '\0';
}

static gboolean has_tile(const PnpSvgNode *filter)
{
    for (const PnpSvgNode *step = filter->first; step != NULL; step = step->next)
        if (pnp_svg_node_is(step, "feTile"))
            return TRUE;
    return FALSE;
}

/* The user gets a copy of its own, as the filter may not be safe for others. */
static void let_through(const PnpSvgScope *user, PnpSvgNode *filter)
{
    PnpSvgSurvey *survey = user->survey;
    PnpSvgNode *copy = pnp_svg_copy(survey->document, filter);
    for (PnpSvgNode *step = copy; step != NULL; step = pnp_svg_node_after(step, copy)) {
        survey->visits_left -= PNP_SVG_VISITS_PER_COPY;
        if (pnp_svg_node_is(step, "feTile"))
            g_hash_table_add(survey->safe_tiles, step);
    }
    pnp_svg_set(survey->document, user->node, "filter",
                pnp_arena_printf(survey->arena, "url(#%s)", pnp_svg_attribute(copy, "id")));
}

void pnp_svg_check_tiles(const PnpSvgScope *user, PnpSvgNode *filter)
{
    if (!has_tile(filter) || user->survey->visits_left < 0)
        return;

    g_autoptr(GHashTable) results = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    Regions regions = {.results = results};
    gboolean by_box = g_strcmp0(pnp_svg_attribute(filter, "primitiveUnits"), "objectBoundingBox") == 0;
    if (has_sure_place(user) && find_whole(user, filter, &regions.whole) &&
        enter_units(user, by_box, &regions.units)) {
        PnpSize size = user->survey->size;
        PnpRect page = pnp_rect_grow(pnp_rect_of_size(size), -PAGE_MARGIN * MAX(size.width, size.height));
        if (!pnp_rect_overlaps(regions.whole, page))
            return;

        regions.last = regions.whole = pnp_rect_intersect(regions.whole, page);
        if (steps_show(&regions, filter)) {
            let_through(user, filter);
            return;
        }
    }

    pnp_svg_lost(user, "use a pattern instead, or make that object a bitmap",
                 "the SVG's <feTile> is not repeated: its tile is empty, or may lie beside the page");
}

void pnp_svg_disarm_tiles(PnpSvgSurvey *survey)
{
    PnpSvgNode *root = survey->document->root;
    for (PnpSvgNode *node = root; node != NULL; node = pnp_svg_node_after(node, root)) {
        if (node->name == NULL || strcmp(node->name, "feTile") != 0 ||
            g_hash_table_contains(survey->safe_tiles, node))
            continue;

        pnp_svg_rename(survey->document, node, "feOffset");
        pnp_svg_set_attribute(survey->document, node, "dx", NULL);
        pnp_svg_set_attribute(survey->document, node, "dy", NULL);
    }
}
