/* From the CSS of a text to what Pango is asked for. */
#include "art/svg/css.h"
#include "art/svg/text.h"

#include <math.h>
#include <string.h>

/* The same as librsvg's, so that a text looks alike whoever sets it. */
#define DEFAULT_FAMILY "Times New Roman"
/* In ems. Some fonts state an ascent no higher than their capitals, which would leave a figure off centre. */
#define LEAST_CAP_HEIGHT 0.67
#define SUBSCRIPT_SHIFT (-0.2)
#define SUPERSCRIPT_SHIFT 0.4

static const char *const variants[] = {"font-variant-caps", "font-variant-ligatures", "font-variant-numeric",
                                       "font-variant-position"};

static const struct {
    const char *keyword, *features;
} features[] = {
    {"none", "liga 0,clig 0,calt 0"},
    {"no-common-ligatures", "liga 0,clig 0"},
    {"discretionary-ligatures", "dlig"},
    {"historical-ligatures", "hlig"},
    {"no-contextual", "calt 0"},
    {"all-small-caps", "c2sc"},
    {"lining-nums", "lnum"},
    {"oldstyle-nums", "onum"},
    {"proportional-nums", "pnum"},
    {"tabular-nums", "tnum"},
    {"diagonal-fractions", "frac"},
    {"stacked-fractions", "afrc"},
    {"ordinal", "ordn"},
    {"slashed-zero", "zero"},
    {"sub", "subs"},
    {"super", "sups"},
};

double pnp_svg_get_spacing(const PnpSvgScope *scope, const char *name)
{
    double spacing =
        pnp_css_read_length(pnp_svg_inherited(scope, name, NULL), scope->font_size, scope->font_size);
    return isfinite(spacing) ? spacing : 0;
}

static const char *get_baseline_name(const PnpSvgScope *span)
{
    const char *own = pnp_svg_own(span->node, "alignment-baseline", "auto");
    return pnp_svg_is_among(own, "auto baseline inherit")
               ? pnp_svg_inherited(span, "dominant-baseline", "auto")
               : own;
}

static gboolean is_usual_baseline(const char *name)
{
    return pnp_svg_is_among(name, "auto alphabetic baseline use-script no-change reset-size");
}

static gboolean has_unread_property(const PnpSvgScope *span)
{
    for (const PnpSvgScope *scope = span; scope != NULL; scope = scope->outer)
        for (const PnpSvgSetting *setting = scope->node->settings; setting != NULL; setting = setting->next)
            if (setting->property != NULL && (setting->property->traits & PNP_CSS_TYPESET) &&
                !pnp_css_is_initial(setting->property, setting->value) &&
                pnp_svg_find_inherited(span, setting->name) == setting)
                return TRUE;
    return FALSE;
}

static gboolean has_effect(const PnpSvgNode *span)
{
    static const char *const effects[] = {"clip-path", "mask", "filter"};
    for (gsize i = 0; i < G_N_ELEMENTS(effects); i++)
        if (strcmp(pnp_svg_own(span, effects[i], "none"), "none") != 0)
            return TRUE;
    return pnp_css_read_length(pnp_svg_own(span, "opacity", "1"), 1, 1) < 1;
}

gboolean pnp_svg_style_needs_setting(const PnpSvgScope *span, const PnpSvgScope *text)
{
    for (const PnpSvgScope *scope = span; scope != text; scope = scope->outer)
        if (has_effect(scope->node))
            return TRUE;

    /* librsvg underlines only what says so itself, and only in the short form. */
    const char *lines =
        pnp_svg_inherited(span, "text-decoration-line", pnp_svg_inherited(span, "text-decoration", ""));
    if (strstr(lines, "line") != NULL && strcmp(lines, pnp_svg_own(span->node, "text-decoration", "")) != 0)
        return TRUE;

    return strstr(lines, "solid") != NULL || !is_usual_baseline(get_baseline_name(span)) ||
           pnp_svg_get_spacing(span, "word-spacing") != 0 || has_unread_property(span);
}

static double find_alignment(const PnpSvgScope *span)
{
    const char *name = get_baseline_name(span);
    if (is_usual_baseline(name))
        return 0;

    PnpSvgMetrics font = pnp_svg_font_measure(span);
    if (strcmp(name, "middle") == 0)
        return font.x_height / 2;
    if (strcmp(name, "central") == 0)
        return MAX(font.ascent - font.descent, LEAST_CAP_HEIGHT * span->font_size) / 2;
    if (pnp_svg_is_among(name, "hanging mathematical"))
        return font.ascent * (name[0] == 'h' ? 0.8 : 0.5);
    if (pnp_svg_is_among(name, "text-before-edge before-edge text-top"))
        return font.ascent;
    return pnp_svg_is_among(name, "text-after-edge after-edge text-bottom ideographic") ? -font.descent : 0;
}

double pnp_svg_find_baseline(const PnpSvgScope *span, const PnpSvgScope *text)
{
    double down = find_alignment(span);
    for (const PnpSvgScope *scope = span; scope != text; scope = scope->outer) {
        const char *shift = pnp_svg_own(scope->node, "baseline-shift", "0");
        double size = scope->outer->font_size, up = pnp_css_read_length(shift, scope->font_size, size);
        if (pnp_svg_is_among(shift, "sub super"))
            up = size * (strcmp(shift, "sub") == 0 ? SUBSCRIPT_SHIFT : SUPERSCRIPT_SHIFT);
        down -= isfinite(up) ? up : 0;
    }
    return down;
}

static int find_weight(const PnpSvgScope *scope)
{
    if (scope == NULL)
        return PANGO_WEIGHT_NORMAL;

    const char *value = pnp_svg_own(scope->node, "font-weight", "inherit");
    double number = 0;
    if (pnp_css_read_number(value, &number) != NULL)
        return (int)CLAMP(number, 100, 1000);
    if (pnp_svg_is_among(value, "normal bold"))
        return value[0] == 'b' ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL;

    int outer = find_weight(scope->outer);
    if (pnp_svg_is_among(value, "bolder lighter"))
        outer += value[0] == 'b' ? 300 : -300;
    return CLAMP(outer, 100, 1000);
}

static PangoStretch find_stretch(const PnpSvgScope *scope)
{
    static const char *const names[] = {"ultra-condensed", "extra-condensed", "condensed narrower",
                                        "semi-condensed",  "normal",          "semi-expanded",
                                        "expanded wider",  "extra-expanded",  "ultra-expanded"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (pnp_svg_is_among(pnp_svg_inherited(scope, "font-stretch", "normal"), names[i]))
            return (PangoStretch)i;
    return PANGO_STRETCH_NORMAL;
}

/* From 'wght' 700, 'wdth' 80 to wght=700,wdth=80. */
static void set_variations(PangoFontDescription *font, const char *settings)
{
    g_autofree char *bare = g_strdelimit(g_strdup(settings), "\"'", ' ');
    g_auto(GStrv) words = pnp_css_split(bare, PNP_CSS_SPACES ",");
    g_autoptr(GString) variations = g_string_new(NULL);
    for (char **word = words; word[0] != NULL && word[1] != NULL; word += 2)
        g_string_append_printf(variations, "%s%s=%s", word > words ? "," : "", word[0], word[1]);
    if (variations->len > 0)
        pango_font_description_set_variations(font, variations->str);
}

PangoFontDescription *pnp_svg_describe_font(const PnpSvgScope *scope)
{
    g_auto(GStrv) names = pnp_svg_split_families(pnp_svg_inherited(scope, "font-family", DEFAULT_FAMILY));
    g_autofree char *families = g_strjoinv(",", names);
    const char *style = pnp_svg_inherited(scope, "font-style", "normal");

    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, families);
    pango_font_description_set_absolute_size(font, PNP_SVG_SHAPING_SIZE * PANGO_SCALE);
    pango_font_description_set_weight(font, (PangoWeight)find_weight(scope));
    pango_font_description_set_stretch(font, find_stretch(scope));
    set_variations(font, pnp_svg_inherited(scope, "font-variation-settings", ""));

    if (pnp_svg_is_among(style, "italic oblique"))
        pango_font_description_set_style(font, style[0] == 'i' ? PANGO_STYLE_ITALIC : PANGO_STYLE_OBLIQUE);
    if (strcmp(pnp_svg_inherited(scope, "font-variant", ""), "small-caps") == 0 ||
        g_str_has_suffix(pnp_svg_inherited(scope, "font-variant-caps", ""), "small-caps"))
        pango_font_description_set_variant(font, PANGO_VARIANT_SMALL_CAPS);
    return font;
}

PangoAttrList *pnp_svg_list_font_attributes(const PnpSvgScope *scope, gboolean is_spaced)
{
    g_autoptr(GString) list = g_string_new(is_spaced ? "liga 0,clig 0," : "");
    for (gsize v = 0; v < G_N_ELEMENTS(variants); v++)
        for (gsize i = 0; i < G_N_ELEMENTS(features); i++)
            if (pnp_svg_is_among(features[i].keyword, pnp_svg_inherited(scope, variants[v], "")))
                g_string_append_printf(list, "%s,", features[i].features);
    if (strcmp(pnp_svg_inherited(scope, "font-kerning", ""), "none") == 0)
        g_string_append(list, "kern 0,");

    const char *settings = pnp_svg_inherited(scope, "font-feature-settings", "normal");
    g_string_append(list, strcmp(settings, "normal") != 0 ? settings : "");

    PangoAttrList *attributes = pango_attr_list_new();
    if (list->len > 0)
        pango_attr_list_insert(attributes, pango_attr_font_features_new(list->str));
    return attributes;
}
