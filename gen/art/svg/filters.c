/* Mends the filters that librsvg lacks or misdraws. */
#include "art/svg/css.h"
#include "art/svg/survey.h"

#include <math.h>
#include <string.h>

/* A blur whose radii come out within this share of what they should be is left alone. */
#define NEAR_ENOUGH 0.05
#define UPRIGHT_ENOUGH 0.01

static void copy_attribute(PnpSvgDocument *document, const PnpSvgNode *from, PnpSvgNode *to, const char *name,
                           const char *fallback)
{
    const char *value = pnp_svg_attribute(from, name);
    pnp_svg_set_attribute(document, to, name, value != NULL ? value : fallback);
}

/* The steps are those by which the standard defines it. The element itself becomes the flood. */
void pnp_svg_mend_drop_shadow(const PnpSvgScope *scope)
{
    static const char *const region[] = {"x", "y", "width", "height", "result"};
    PnpSvgDocument *document = scope->survey->document;
    PnpSvgNode *flood = scope->node, *filter = flood->parent, *after = flood->next;

    PnpSvgNode *source = pnp_svg_add(document, filter, flood, "feOffset");
    copy_attribute(document, flood, source, "in", NULL);
    pnp_svg_set_attribute(document, source, "result", "pnpgen-source");
    copy_attribute(document, flood, pnp_svg_add(document, filter, flood, "feGaussianBlur"), "stdDeviation",
                   "2");

    PnpSvgNode *shape = pnp_svg_add(document, filter, flood, "feOffset");
    copy_attribute(document, flood, shape, "dx", "2");
    copy_attribute(document, flood, shape, "dy", "2");
    pnp_svg_set_attribute(document, shape, "result", "pnpgen-shape");

    pnp_svg_rename(document, flood, "feFlood");
    PnpSvgNode *shadow = pnp_svg_add(document, filter, after, "feComposite");
    pnp_svg_set_attribute(document, shadow, "in2", "pnpgen-shape");
    pnp_svg_set_attribute(document, shadow, "operator", "in");

    PnpSvgNode *both = pnp_svg_add(document, filter, after, "feComposite");
    pnp_svg_set_attribute(document, both, "in", "pnpgen-source");
    for (gsize i = 0; i < G_N_ELEMENTS(region); i++)
        copy_attribute(document, flood, both, region[i], NULL);
}

/* librsvg turns a blur's two radii with the element, as if they were an arrow, so that at 45 degrees one of
 * them is lost. Finds radii that it turns into the right ones, and returns whether those are others. */
static gboolean counter_turn(PnpMatrix m, PnpPoint *radii)
{
    m.x0 = m.y0 = 0;
    PnpPoint wanted = {hypot(m.xx * radii->x, m.xy * radii->y), hypot(m.yx * radii->x, m.yy * radii->y)};
    PnpPoint given = pnp_matrix_point(m, *radii);
    if (fabs(fabs(given.x) - wanted.x) + fabs(fabs(given.y) - wanted.y) <=
        NEAR_ENOUGH * (wanted.x + wanted.y))
        return FALSE;

    PnpPoint found = pnp_matrix_point(pnp_matrix_invert(m), wanted);
    if (found.x * found.y < 0)
        found = pnp_matrix_point(pnp_matrix_invert(m), (PnpPoint){-wanted.x, wanted.y});
    *radii = (PnpPoint){fabs(found.x), fabs(found.y)};
    return found.x * found.y >= 0;
}

/* Returns: (nullable): the value of stdDeviation that @step needs, where that is not its own. */
static const char *find_deviation(const PnpSvgScope *user, const PnpSvgNode *step)
{
    PnpPoint radii = {0, 0};
    const char *text =
        pnp_svg_node_is(step, "feGaussianBlur") ? pnp_svg_attribute(step, "stdDeviation") : NULL;
    const char *rest = text != NULL ? pnp_css_read_number(text, &radii.x) : NULL;
    if (rest == NULL)
        return NULL;
    if (pnp_css_read_number(rest + strspn(rest, PNP_CSS_SPACES ","), &radii.y) == NULL)
        radii.y = radii.x;

    PnpArena *arena = user->survey->arena;
    if (!counter_turn(user->matrix, &radii))
        return NULL;
    return pnp_arena_printf(arena, "%s %s", pnp_css_number_text(arena, radii.x),
                            pnp_css_number_text(arena, radii.y));
}

static void mend_blurs(const PnpSvgScope *user, PnpSvgNode *filter)
{
    PnpSvgSurvey *survey = user->survey;
    gboolean is_wrong = FALSE;
    int count = 0;
    for (const PnpSvgNode *step = filter->first; step != NULL;
         step = pnp_svg_node_after(step, filter), count++)
        is_wrong |= find_deviation(user, step) != NULL;
    survey->visits_left -= is_wrong ? count * PNP_SVG_VISITS_PER_COPY : count;
    if (!is_wrong || survey->visits_left < 0)
        return;

    PnpSvgNode *copy = pnp_svg_copy(survey->document, filter);
    for (PnpSvgNode *step = copy->first; step != NULL; step = step->next) {
        const char *deviation = find_deviation(user, step);
        if (deviation != NULL)
            pnp_svg_set_attribute(survey->document, step, "stdDeviation", deviation);
    }
    pnp_svg_set(survey->document, user->node, "filter",
                pnp_arena_printf(survey->arena, "url(#%s)", pnp_svg_attribute(copy, "id")));
}

/* These functions are meant to work in sRGB, and librsvg applies them to linear light. */
static gboolean changes_tones(const char *filters)
{
    static const char *const calls[] = {"brightness(", "contrast(", "hue-rotate(",
                                        "invert(",     "saturate(", "sepia("};
    for (gsize i = 0; i < G_N_ELEMENTS(calls); i++)
        if (strstr(filters, calls[i]) != NULL)
            return TRUE;
    return FALSE;
}

void pnp_svg_mend_filter(const PnpSvgScope *user)
{
    const char *value = pnp_svg_own(user->node, "filter", "none");
    PnpSvgNode *filter = pnp_svg_follow(user->survey->document, value);

    if (changes_tones(value))
        pnp_svg_doubt(user, "give the shapes those colours themselves",
                      "the SVG's filter '%.60s' gives other middle tones than in a browser", value);
    if (!pnp_svg_node_is(filter, "filter"))
        return;

    if (pnp_svg_link(filter) != NULL && filter->first == NULL)
        pnp_svg_lost(user, "copy its steps into it",
                     "the SVG's filter borrows from another, and is not applied");
    else if (!user->is_resource && *pnp_css_find(value, PNP_CSS_SPACES) == '\0' &&
             g_strcmp0(pnp_svg_attribute(filter, "primitiveUnits"), "objectBoundingBox") != 0)
        mend_blurs(user, filter);
}

static void check_image(const PnpSvgScope *user, const PnpSvgNode *step)
{
    PnpMatrix m = user->matrix;
    const char *link = pnp_svg_link(step);
    if (link == NULL)
        return;

    if (m.xx < 0 || m.yy < 0 || fabs(m.xy) + fabs(m.yx) > UPRIGHT_ENOUGH * pnp_matrix_zoom(m))
        pnp_svg_doubt(user, PNP_SVG_TO_PLAIN,
                      "the SVG's <feImage> may not turn with the object that shows it");
    else if (link[0] == '#')
        pnp_svg_doubt(user, PNP_SVG_TO_PLAIN,
                      "the SVG's <feImage> shows an object, which each viewer places differently");
}

void pnp_svg_check_filters(const PnpSvgScope *user)
{
    g_auto(GStrv) links = pnp_css_split(pnp_svg_own(user->node, "filter", ""), PNP_CSS_SPACES);
    for (char **link = links; *link != NULL && user->survey->visits_left >= 0; link++) {
        PnpSvgNode *filter = pnp_svg_follow(user->survey->document, *link);
        if (!pnp_svg_node_is(filter, "filter"))
            continue;

        for (const PnpSvgNode *step = filter->first; step != NULL; step = step->next) {
            user->survey->visits_left--;
            if (pnp_svg_node_is(step, "feImage"))
                check_image(user, step);
        }
        pnp_svg_check_tiles(user, filter);
    }
}
