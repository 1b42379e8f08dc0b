/* Works the transforms of CSS, and their origin, into the attribute that librsvg reads. */
#include "art/svg/css.h"
#include "art/svg/survey.h"

#include <math.h>
#include <string.h>

/* In the order in which they are applied, from the outside in. */
static const char *const moving[] = {"translate", "rotate", "scale", "transform"};

static const char *get_attribute_name(const PnpSvgNode *node)
{
    if (pnp_svg_node_is(node, "linearGradient radialGradient"))
        return "gradientTransform";
    return pnp_svg_node_is(node, "pattern") ? "patternTransform" : "transform";
}

/* Returns: (transfer full): all of the element's transforms as one list. */
static char *list_transforms(const PnpSvgNode *node)
{
    GString *list = g_string_new(NULL);
    for (gsize i = 0; i + 1 < G_N_ELEMENTS(moving); i++) {
        const char *value = pnp_svg_own(node, moving[i], "none");
        if (strcmp(value, "none") != 0)
            g_string_append_printf(list, "%s(%s)", moving[i], value);
    }

    const char *rest = pnp_svg_own(node, "transform", pnp_svg_attribute(node, get_attribute_name(node)));
    if (rest != NULL && strcmp(rest, "none") != 0)
        g_string_append(list, rest);
    return g_string_free(list, FALSE);
}

static double read_offset(const char *word, double font_size, double whole)
{
    if (pnp_svg_is_among(word, "left top"))
        return 0;
    if (pnp_svg_is_among(word, "right bottom"))
        return whole;
    return strcmp(word, "center") == 0 ? whole / 2 : pnp_css_read_length(word, font_size, whole);
}

/* Holds NAN where it is not understood. */
static PnpPoint read_origin(const PnpSvgScope *scope, PnpRect box)
{
    g_auto(GStrv) words =
        pnp_css_split(pnp_svg_own(scope->node, "transform-origin", "0 0"), PNP_CSS_SPACES ",");
    if (words[0] == NULL)
        return (PnpPoint){NAN, NAN};

    const char *first = words[0], *second = words[1] != NULL ? words[1] : "center";
    gboolean swapped = pnp_svg_is_among(first, "top bottom") || pnp_svg_is_among(second, "left right");
    return (PnpPoint){box.x + read_offset(swapped ? second : first, scope->font_size, box.width),
                      box.y + read_offset(swapped ? first : second, scope->font_size, box.height)};
}

static gboolean find_box(const PnpSvgScope *scope, PnpRect *box)
{
    const char *kind = pnp_svg_own(scope->node, "transform-box", "view-box");
    *box = pnp_rect_of_size(scope->viewport);
    if (strcmp(kind, "view-box") == 0)
        return TRUE;
    if (!pnp_svg_is_among(kind, "fill-box content-box stroke-box border-box") ||
        !pnp_svg_find_bounds(scope, box))
        return FALSE;

    if (pnp_svg_is_among(kind, "stroke-box border-box") &&
        strcmp(pnp_svg_inherited(scope, "stroke", "none"), "none") != 0) {
        double width =
            pnp_css_read_length(pnp_svg_inherited(scope, "stroke-width", "1"), scope->font_size, NAN);
        *box = pnp_rect_grow(*box, width / 2);
    }
    return TRUE;
}

static gboolean find_matrix(const PnpSvgScope *scope, const char *transforms, PnpMatrix *matrix)
{
    PnpRect box;
    if (!find_box(scope, &box) ||
        !pnp_css_read_transform(transforms, scope->font_size, (PnpSize){box.width, box.height}, matrix))
        return FALSE;

    PnpPoint origin = read_origin(scope, box);
    *matrix = pnp_matrix_then(pnp_matrix_then(pnp_matrix_translate(-origin.x, -origin.y), *matrix),
                              pnp_matrix_translate(origin.x, origin.y));
    return isfinite(origin.x + origin.y);
}

static gboolean has_styled_place(const PnpSvgNode *node)
{
    for (gsize i = 0; i < G_N_ELEMENTS(moving); i++)
        if (pnp_svg_find_setting(node, moving[i]) != NULL)
            return TRUE;
    return pnp_svg_find_setting(node, "transform-origin") != NULL ||
           pnp_svg_find_setting(node, "transform-box") != NULL;
}

static void mend(const PnpSvgScope *scope)
{
    PnpSvgNode *node = scope->node;
    PnpSvgSurvey *survey = scope->survey;
    g_autofree char *transforms = list_transforms(node);
    if (transforms[0] == '\0')
        return;

    PnpMatrix matrix;
    if (!find_matrix(scope, transforms, &matrix)) {
        pnp_svg_lost(
            scope, "write it as one matrix() in the attribute 'transform'",
            "the SVG's transform '%.60s', or its origin, is not understood, so a part is out of place",
            transforms);
        return;
    }

    pnp_svg_set_attribute(survey->document, node, get_attribute_name(node),
                          pnp_css_matrix_text(survey->arena, matrix));
    for (gsize i = 0; i < G_N_ELEMENTS(moving); i++)
        pnp_svg_unset(node, moving[i]);

    /* Later versions of librsvg would apply these again. */
    pnp_svg_unset(node, "transform-origin");
    pnp_svg_unset(node, "transform-box");
    pnp_svg_set_attribute(survey->document, node, "transform-origin", NULL);
    pnp_svg_set_attribute(survey->document, node, "transform-box", NULL);
}

void pnp_svg_place(PnpSvgScope *scope)
{
    /* The outermost element's style places it in a web page. */
    if (scope->node->parent != NULL && has_styled_place(scope->node))
        mend(scope);

    PnpMatrix matrix;
    const char *transforms = pnp_svg_attribute(scope->node, get_attribute_name(scope->node));
    if (transforms != NULL && pnp_css_read_transform(transforms, scope->font_size, scope->viewport, &matrix))
        scope->matrix = pnp_matrix_then(matrix, scope->matrix);
}
