/* Holds an element's settings and attributes against the lists of what is drawn right. */
#include "art/svg/elements.h"
#include "art/svg/survey.h"
#include "base/words.h"

#include <string.h>

#define LONGEST_QUOTE 60
/* Shorter names are too easily a letter away from one of SVG's. */
#define SHORTEST_MISSPELLING 6

static const char *phrase_setting(const PnpSvgScope *scope, const PnpSvgSetting *setting)
{
    const PnpCssProperty *property = setting->property;
    PnpArena *arena = scope->survey->arena;
    const char *value = pnp_svg_fill_variables(scope, setting->value);
    if (value == NULL || strcmp(value, "inherit") == 0)
        return value;

    if (pnp_svg_is_among(value, "unset revert") && (property->traits & PNP_CSS_INHERITED))
        return "inherit";
    if (pnp_svg_is_among(value, "initial unset revert"))
        return pnp_css_get_initial(arena, property);
    return pnp_css_phrase(arena, property->form, property->values, value);
}

static void judge_setting(const PnpSvgScope *scope, PnpSvgSetting *setting)
{
    if (setting->property == NULL) {
        setting->is_unknown = !pnp_css_is_harmless(setting->name);
        return;
    }

    setting->is_void = pnp_css_is_void(setting->value);
    const char *value = setting->is_void ? setting->value : phrase_setting(scope, setting);
    setting->is_unknown = value == NULL;
    if (value != NULL && value != setting->value) {
        setting->value = value;
        setting->is_attribute = FALSE;
        scope->survey->document->is_changed = TRUE;
    }
}

/* CSS lets a file give a plain value, and then a better one for the viewers that know it. */
static gboolean has_fallback(const PnpSvgSetting *setting)
{
    for (const PnpSvgSetting *weaker = setting->next; weaker != NULL; weaker = weaker->next)
        if (!weaker->is_unknown && !weaker->is_void && weaker->property == setting->property &&
            weaker->spot.line == setting->spot.line && weaker->spot.column == setting->spot.column)
            return TRUE;
    return FALSE;
}

/* Programs keep data of their own in attributes, so only what looks like SVG's is doubted. */
static gboolean looks_meant(const PnpSvgKind *kind, const char *name)
{
    static const char *const families[] = {"fill-", "stroke-", "font-",   "text-",
                                           "clip-", "mask-",   "marker-", "transform-"};
    if (strlen(name) < SHORTEST_MISSPELLING || strchr(name, ':') != NULL || g_str_has_prefix(name, "data-") ||
        pnp_css_property_find(name) != NULL || pnp_css_is_harmless(name) ||
        pnp_svg_is_among(name, "version result baseProfile filterRes"))
        return FALSE;

    for (gsize i = 0; i < G_N_ELEMENTS(families); i++)
        if (g_str_has_prefix(name, families[i]))
            return TRUE;

    g_auto(GStrv) own = g_strsplit(kind->attributes, " ", -1);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    pnp_css_list_attributes(names);
    for (char **attribute = own; *attribute != NULL; attribute++)
        g_ptr_array_add(names, *attribute);
    g_ptr_array_add(names, NULL);

    g_autofree char *suggestion = pnp_suggest(name, (const char *const *)names->pdata);
    return suggestion != NULL;
}

/* It is reported only if the element shows. */
static void add_doubt(const PnpSvgScope *scope, const char *name, const char *value, gboolean is_known_name)
{
    static const PnpCssProperty any = {"", 0, PNP_CSS_ANYTHING, ""};
    PnpSvgSetting doubt = {scope->node->doubts,
                           name,
                           value,
                           is_known_name ? &any : NULL,
                           scope->node->spot,
                           .is_attribute = TRUE,
                           .is_unknown = TRUE};
    scope->node->doubts = pnp_arena_copy(scope->survey->arena, &doubt, sizeof doubt);
}

static void judge_attribute(const PnpSvgScope *scope, const PnpSvgKind *kind, const char *name,
                            const char *written)
{
    PnpSvgSurvey *survey = scope->survey;
    const PnpSvgAttribute *attribute = pnp_svg_attribute_find(kind, scope->node, name);
    if (attribute == NULL) {
        if (!g_hash_table_contains(survey->idle_names, name) && looks_meant(kind, name))
            add_doubt(scope, name, written, FALSE);
        else
            g_hash_table_add(survey->idle_names, (char *)name);
        return;
    }

    g_autofree char *trimmed = g_strstrip(g_strdup(written));
    if (pnp_css_is_void(trimmed)) {
        pnp_svg_set_attribute(survey->document, scope->node, name, NULL);
        return;
    }

    const char *value = pnp_svg_fill_variables(scope, trimmed);
    if (value != NULL)
        value = pnp_css_phrase(survey->arena, attribute->form, attribute->keywords, value);

    /* The box that the picture is drawn in takes the place of these. */
    gboolean is_outer_box = scope->node->parent == NULL && pnp_svg_is_among(name, "x y width height");
    if (value == NULL && !is_outer_box)
        add_doubt(scope, name, written, TRUE);
    else if (value != NULL && value != trimmed)
        pnp_svg_set_attribute(survey->document, scope->node, name, value);
}

void pnp_svg_judge(const PnpSvgScope *scope)
{
    PnpSvgNode *node = scope->node;
    for (PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next)
        judge_setting(scope, setting);
    for (PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next)
        if (setting->is_unknown && setting->property != NULL && has_fallback(setting))
            setting->is_void = TRUE;

    const PnpSvgKind *kind = pnp_svg_kind_of(node);
    for (const char **attribute = node->attributes; *attribute != NULL; attribute += 2)
        judge_attribute(scope, kind, attribute[0], attribute[1]);

    for (const PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next)
        node->has_doubts |= setting->is_unknown && !setting->is_void;
}

/* @holder is @scope, or lies round it. */
static gboolean bears_on(const PnpSvgSetting *setting, const PnpSvgScope *holder, const PnpSvgScope *scope,
                         unsigned traits)
{
    const PnpCssProperty *property = setting->property;
    if (property == NULL)
        return TRUE;
    if (!(property->traits & traits) || ((property->traits & PNP_CSS_OWN) && holder != scope))
        return FALSE;

    if (property->traits & PNP_CSS_INHERITED)
        return pnp_svg_find_inherited(scope, setting->name) == setting;
    return pnp_svg_find_setting(holder->node, setting->name) == setting;
}

static const char *find_remedy(const PnpSvgSetting *setting)
{
    if (strstr(setting->value, "var(") != NULL)
        return "set the variable in the SVG itself, or give it a fallback, as in var(--name, red)";
    if (strstr(setting->value, "url(") != NULL)
        return "copy what it refers to into the SVG, and refer to that as url(#id)";
    if (setting->property->form == PNP_CSS_COLOR || setting->property->form == PNP_CSS_PAINT)
        return "write the colour as #rrggbb, or choose an RGB colour in your editor";
    return (setting->property->traits & PNP_CSS_DRAWN) == PNP_CSS_TEXT ? PNP_SVG_TO_PATHS : PNP_SVG_TO_PLAIN;
}

static void report(GArray *findings, const PnpSvgSetting *setting)
{
    if (setting->property == NULL) {
        pnp_svg_find(findings, PNP_SVG_DOUBTFUL, setting->spot, "mend its spelling, or remove it",
                     "the SVG's %s '%.60s' is not known, and is left out",
                     setting->is_attribute ? "attribute" : "property", setting->name);
        return;
    }

    /* Such as "stroke-linecap: miter", which every viewer passes over. */
    if (pnp_css_is_keyword(setting->value)) {
        pnp_svg_find(findings, PNP_SVG_DOUBTFUL, setting->spot, "choose a value that it has, or remove it",
                     "the SVG's '%s' cannot be '%s', so that is left out", setting->name, setting->value);
        return;
    }

    g_autofree char *value = pnp_shorten(setting->value, LONGEST_QUOTE);
    pnp_svg_find(findings, PNP_SVG_LOST, setting->spot, find_remedy(setting),
                 "the SVG's '%s: %s' is not understood, so that part is not drawn as it says", setting->name,
                 value);
}

void pnp_svg_report_doubts(const PnpSvgScope *scope, unsigned traits)
{
    for (const PnpSvgScope *holder = scope; holder != NULL; holder = holder->outer) {
        for (; holder->node->doubts != NULL; holder->node->doubts = holder->node->doubts->next)
            report(scope->survey->job->findings, holder->node->doubts);
        if (!holder->node->has_doubts)
            continue;

        for (PnpSvgSetting *setting = holder->node->settings; setting != NULL; setting = setting->next) {
            if (setting->is_unknown && !setting->is_void && bears_on(setting, holder, scope, traits)) {
                report(scope->survey->job->findings, setting);
                setting->is_unknown = FALSE;
            }
        }
    }
}
