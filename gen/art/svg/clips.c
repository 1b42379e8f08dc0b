/* librsvg joins the shapes of a clip into one path under one rule, and ignores clips on clips. Where that
 * shows, a second clip goes on a group round the element, or a mask takes the clip's place. */
#include "art/svg/survey.h"
#include "art/svg/winding.h"

#include <math.h>
#include <string.h>

#define SHAPES "path rect circle ellipse line polyline polygon"
#define MOST_CLIPS_ON_CLIPS 16
/* More shapes than this are not compared. */
#define MOST_SHAPES 2000

typedef struct {
    GArray *areas; /* PnpSvgArea */
    gboolean has_text;
    int count, clipped;     /* of its children */
    PnpSvgNode *last_child; /* that counts */
} Content;

static PnpSvgNode *find_clip(const PnpSvgDocument *document, const PnpSvgNode *node)
{
    PnpSvgNode *clip = pnp_svg_follow(document, pnp_svg_own(node, "clip-path", NULL));
    return pnp_svg_node_is(clip, "clipPath") ? clip : NULL;
}

static void add_area(const PnpSvgScope *outer, PnpSvgNode *node, Content *content)
{
    PnpSvgScope scope = pnp_svg_enter(outer, node);
    pnp_svg_place(&scope);
    content->has_text |= pnp_svg_node_is(node, "text");

    PnpSvgNode *used = pnp_svg_follow(scope.survey->document, pnp_svg_link(node));
    if (pnp_svg_node_is(node, "use") && pnp_svg_node_is(used, SHAPES " text")) {
        PnpMatrix shift =
            pnp_matrix_translate(pnp_svg_get_length(&scope, "x", 0), pnp_svg_get_length(&scope, "y", 0));
        scope.matrix = pnp_matrix_then(shift, scope.matrix);
        add_area(&scope, used, content);
    } else if (pnp_svg_node_is(node, SHAPES)) {
        PnpSvgArea area = {.even_odd = strcmp(pnp_svg_inherited(&scope, "clip-rule", ""), "evenodd") == 0};
        pnp_svg_outline(&scope, &area.path);
        pnp_path_transform(&area.path, scope.matrix);
        g_array_append_val(content->areas, area);
    }
}

static gboolean is_part(const PnpSvgNode *node)
{
    return pnp_svg_node_is(node, SHAPES " text use") && pnp_svg_is_displayed(node) &&
           strcmp(pnp_svg_own(node, "visibility", ""), "hidden") != 0;
}

static void clear_area(gpointer area)
{
    pnp_path_clear(&((PnpSvgArea *)area)->path);
}

/* The areas are in the units of the clip's children, and only worked out where there are several. */
static Content read_content(const PnpSvgScope *clip, GArray *areas)
{
    Content content = {.areas = areas};
    for (PnpSvgNode *child = clip->node->first; child != NULL; child = child->next) {
        if (is_part(child)) {
            content.count++;
            content.clipped += find_clip(clip->survey->document, child) != NULL ? 1 : 0;
            content.last_child = child;
        }
    }

    PnpSvgScope inside = *clip;
    inside.matrix = PNP_IDENTITY;
    g_array_set_clear_func(areas, clear_area);
    for (PnpSvgNode *child = clip->node->first; child != NULL; child = child->next)
        if (is_part(child) && (content.count > 1 || content.clipped > 0))
            add_area(&inside, child, &content);
    return content;
}

static gboolean has_box_units(const PnpSvgNode *clip)
{
    return g_strcmp0(pnp_svg_attribute(clip, "clipPathUnits"), "objectBoundingBox") == 0;
}

/* A clip on the only shape is then as good as one on the whole. */
static gboolean can_lift(const PnpSvgScope *clip, const Content *content)
{
    const PnpSvgNode *node = clip->node, *child = content->last_child;
    return content->count == 1 && find_clip(clip->survey->document, node) == NULL && !has_box_units(node) &&
           !has_box_units(find_clip(clip->survey->document, child)) &&
           pnp_svg_attribute(node, "transform") == NULL && pnp_svg_attribute(child, "transform") == NULL &&
           !(pnp_svg_node_is(child, "use") &&
             (pnp_svg_attribute(child, "x") != NULL || pnp_svg_attribute(child, "y") != NULL));
}

static void paint_white(PnpSvgDocument *document, PnpSvgNode *node, gboolean even_odd)
{
    static const char *const plain[][2] = {{"fill", "white"}, {"fill-opacity", "1"}, {"stroke", "none"},
                                           {"opacity", "1"},  {"filter", "none"},    {"marker", "none"}};
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
        pnp_svg_set(document, node, plain[i][0], plain[i][1]);
    pnp_svg_set(document, node, "fill-rule", even_odd ? "evenodd" : "nonzero");
}

/* Returns its address. */
static const char *make_mask(const PnpSvgScope *clip, const Content *content)
{
    PnpSvgSurvey *survey = clip->survey;
    PnpSvgDocument *document = survey->document;
    PnpSvgNode *mask = pnp_svg_add(document, document->root, NULL, "mask");
    PnpSvgNode *inside = pnp_svg_add(document, mask, NULL, "g");
    PnpMatrix matrix = PNP_IDENTITY;
    const char *transform = pnp_svg_attribute(clip->node, "transform");
    if (transform != NULL)
        pnp_css_read_transform(transform, clip->font_size, clip->viewport, &matrix);
    pnp_svg_set_attribute(document, inside, "transform", transform);

    PnpRect bounds = PNP_NO_RECT;
    const PnpSvgNode *child = clip->node->first;
    for (guint i = 0; i < content->areas->len; i++, child = child->next) {
        const PnpSvgArea *area = &g_array_index(content->areas, PnpSvgArea, i);
        while (!is_part(child))
            child = child->next;

        /* The child's own clip lies in the child's units, so the outline goes back into those. */
        g_auto(PnpPath) outline = {0};
        PnpMatrix own = PNP_IDENTITY;
        PnpSvgNode *shape = pnp_svg_add(document, inside, NULL, "path");
        if (pnp_svg_attribute(child, "transform") != NULL)
            pnp_css_read_transform(pnp_svg_attribute(child, "transform"), clip->font_size, clip->viewport,
                                   &own);
        pnp_path_append(&outline, &area->path, pnp_matrix_invert(own));
        pnp_svg_set_attribute(document, shape, "transform", pnp_svg_attribute(child, "transform"));
        pnp_svg_set_attribute(document, shape, "d", pnp_svg_path_text(survey->arena, &outline));
        pnp_svg_set(document, shape, "clip-path", pnp_svg_own(child, "clip-path", "none"));
        paint_white(document, shape, area->even_odd);
        bounds = pnp_rect_union(bounds, pnp_matrix_rect(matrix, pnp_path_bounds(&area->path)));
    }

    pnp_svg_set_attribute(document, mask, "maskUnits", "userSpaceOnUse");
    pnp_svg_set_number(document, mask, "x", bounds.x);
    pnp_svg_set_number(document, mask, "y", bounds.y);
    pnp_svg_set_number(document, mask, "width", bounds.width);
    pnp_svg_set_number(document, mask, "height", bounds.height);
    return pnp_svg_give_id(document, mask);
}

void pnp_svg_mend_clip(const PnpSvgScope *clip)
{
    g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(PnpSvgArea));
    Content content = read_content(clip, areas);
    PnpSvgDocument *document = clip->survey->document;
    if (content.clipped > 0 && can_lift(clip, &content)) {
        pnp_svg_set(document, clip->node, "clip-path", pnp_svg_own(content.last_child, "clip-path", "none"));
        pnp_svg_set(document, content.last_child, "clip-path", "none");
        return;
    }

    gboolean is_wrong =
        content.clipped > 0 || (areas->len > 1 && areas->len <= MOST_SHAPES &&
                                !pnp_svg_areas_join((const PnpSvgArea *)areas->data, areas->len));
    if (is_wrong && !has_box_units(clip->node) && !content.has_text && (int)areas->len == content.count)
        clip->node->replacement = make_mask(clip, &content);
    else if (is_wrong)
        pnp_svg_lost(clip, "in your editor, unite the shapes of that clip into one path",
                     "the SVG's clip is not applied as it says");
}

/* librsvg gets a clip in the units of its user's bounds wrong where either is turned. A copy in plain units
 * takes its place. */
static void unbox(const PnpSvgScope *user, PnpSvgNode *clip)
{
    PnpSvgSurvey *survey = user->survey;
    const char *own = pnp_svg_attribute(clip, "transform");
    if (own == NULL && fabs(user->matrix.xy) + fabs(user->matrix.yx) < PNP_EPSILON)
        return;

    PnpRect box;
    if (!pnp_svg_find_bounds(user, &box)) {
        pnp_svg_lost(user, PNP_SVG_TO_PLAIN, "the SVG's clip of a turned object is not applied as it says");
        return;
    }

    for (const PnpSvgNode *node = clip; node != NULL; node = pnp_svg_node_after(node, clip))
        survey->visits_left -= PNP_SVG_VISITS_PER_COPY;
    if (survey->visits_left < 0)
        return;

    PnpSvgNode *copy = pnp_svg_copy(survey->document, clip);
    const char *over_box =
        pnp_css_matrix_text(survey->arena, (PnpMatrix){box.width, 0, 0, box.height, box.x, box.y});
    pnp_svg_set_attribute(survey->document, copy, "clipPathUnits", NULL);
    pnp_svg_set_attribute(survey->document, copy, "transform",
                          pnp_arena_printf(survey->arena, "%s %s", own != NULL ? own : "", over_box));
    pnp_svg_set(survey->document, user->node, "clip-path", pnp_svg_give_id(survey->document, copy));
}

void pnp_svg_note_clipped(const PnpSvgScope *user)
{
    PnpSvgNode *clip = find_clip(user->survey->document, user->node);
    if (clip == NULL || user->is_clip)
        return;

    g_ptr_array_add(user->survey->clipped, user->node);
    if (has_box_units(clip))
        unbox(user, clip);
}

/* The group takes over the element's place, so that both have the same units. */
static void wrap(PnpSvgDocument *document, PnpSvgNode *node, const char *property, const char *link)
{
    static const char *const moved[] = {"id", "transform"};
    PnpSvgNode *group = pnp_svg_add(document, node->parent, node, "g");
    pnp_svg_remove(document, node);
    pnp_svg_node_insert(group, NULL, node);
    pnp_svg_set(document, group, property, link);

    for (gsize i = 0; i < G_N_ELEMENTS(moved); i++) {
        pnp_svg_set_attribute(document, group, moved[i], pnp_svg_attribute(node, moved[i]));
        pnp_svg_set_attribute(document, node, moved[i], NULL);
    }
}

static void apply_clips(PnpSvgSurvey *survey, PnpSvgNode *node)
{
    PnpSvgDocument *document = survey->document;
    const PnpSvgNode *first = find_clip(document, node), *clip = first;
    const char *link = NULL;

    for (int i = 0; clip != NULL && i < MOST_CLIPS_ON_CLIPS && (i == 0 || clip != first); i++) {
        if (clip->replacement != NULL) {
            if (clip == first)
                pnp_svg_set(document, node, "clip-path", "none");
            wrap(document, node, "mask", clip->replacement);
            survey->job->has_effects = TRUE;
        } else if (clip != first) {
            wrap(document, node, "clip-path", link);
        }
        link = pnp_svg_own(clip, "clip-path", NULL);
        clip = find_clip(document, clip);
    }
}

void pnp_svg_apply_clips(PnpSvgSurvey *survey)
{
    for (guint i = 0; i < survey->clipped->len; i++) {
        PnpSvgNode *node = survey->clipped->pdata[i];
        if (node->parent != NULL && pnp_svg_node_is(node, SHAPES " text use image g a switch"))
            apply_clips(survey, node);
    }
}
