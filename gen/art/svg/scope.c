/* What an element inherits. */
#include "art/svg/survey.h"

#include <math.h>
#include <string.h>

/* librsvg's own figures. */
#define DEFAULT_FONT_SIZE 12
#define MEDIUM_FONT_SIZE 16
#define FONT_SIZE_STEP 1.2

static double read_font_size(const char *value, double outer)
{
    static const char *const steps[] = {"xx-small", "x-small", "small",   "medium",
                                        "large",    "x-large", "xx-large"};
    if (value == NULL)
        return outer;

    for (int i = 0; i < (int)G_N_ELEMENTS(steps); i++)
        if (strcmp(value, steps[i]) == 0)
            return MEDIUM_FONT_SIZE * pow(FONT_SIZE_STEP, i - 3);
    if (pnp_svg_is_among(value, "larger smaller"))
        return value[0] == 'l' ? outer * FONT_SIZE_STEP : outer / FONT_SIZE_STEP;

    double size = pnp_css_read_length(value, outer, outer);
    return size >= 0 && size < G_MAXFLOAT ? size : outer;
}

PnpSvgScope pnp_svg_enter(const PnpSvgScope *outer, PnpSvgNode *node)
{
    PnpSvgScope scope = *outer;
    scope.node = node;
    scope.outer = outer->node != NULL ? outer : NULL;
    scope.depth++;
    scope.survey->visits_left--;

    if (!node->is_judged && node->space == NULL)
        pnp_svg_judge(&scope);
    node->is_judged = TRUE;
    scope.font_size = read_font_size(pnp_svg_own(node, "font-size", NULL), outer->font_size);
    return scope;
}

PnpSvgScope *pnp_svg_enter_in_place(PnpSvgSurvey *survey, PnpSvgNode *node)
{
    const PnpSvgScope outside = {survey, .font_size = DEFAULT_FONT_SIZE, .viewport = survey->size,
                                 .matrix = PNP_IDENTITY};
    PnpSvgScope scope =
        pnp_svg_enter(node->parent != NULL ? pnp_svg_enter_in_place(survey, node->parent) : &outside, node);
    return pnp_arena_copy(survey->arena, &scope, sizeof scope);
}

const PnpSvgSetting *pnp_svg_find_inherited(const PnpSvgScope *scope, const char *name)
{
    for (; scope != NULL; scope = scope->outer) {
        const PnpSvgSetting *setting = pnp_svg_find_setting(scope->node, name);
        if (setting != NULL && strcmp(setting->value, "inherit") != 0)
            return setting;
    }
    return NULL;
}

const char *pnp_svg_inherited(const PnpSvgScope *scope, const char *name, const char *fallback)
{
    const PnpSvgSetting *setting = pnp_svg_find_inherited(scope, name);
    return setting != NULL ? setting->value : fallback;
}

gboolean pnp_svg_is_displayed(const PnpSvgNode *node)
{
    return g_ascii_strcasecmp(pnp_svg_own(node, "display", ""), "none") != 0;
}

double pnp_svg_get_length(const PnpSvgScope *scope, const char *name, double fallback)
{
    double whole = hypot(scope->viewport.width, scope->viewport.height) / G_SQRT2;
    if (strchr(name, 'x') != NULL || strcmp(name, "width") == 0)
        whole = scope->viewport.width;
    else if (strchr(name, 'y') != NULL || strcmp(name, "height") == 0)
        whole = scope->viewport.height;

    const char *value = pnp_svg_own(scope->node, name, pnp_svg_attribute(scope->node, name));
    double length = pnp_css_read_length(value, scope->font_size, whole);
    return isfinite(length) ? length : fallback;
}
