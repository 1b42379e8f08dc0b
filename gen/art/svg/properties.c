/* What librsvg 2.54 draws right, by itself or after the survey's changes. A value that is not listed here is
 * reported, so a property that is not drawn at all lists only the values that do nothing. */
#include "art/svg/properties.h"

#include <stdatomic.h>
#include <string.h>

#define ATTRIBUTE PNP_CSS_ATTRIBUTE
#define PASSED (PNP_CSS_INHERITED | ATTRIBUTE)
#define FILL (PNP_CSS_FILL | PASSED)
#define STROKE (PNP_CSS_STROKE | PASSED)
#define MARKER (PNP_CSS_SHAPE | PASSED)
#define FONT (PNP_CSS_TEXT | PASSED)
#define TEXT (PNP_CSS_TEXT | PNP_CSS_INHERITED)
#define TYPESET (TEXT | PNP_CSS_TYPESET)
#define GROUP PNP_CSS_DRAWN
#define EFFECT (PNP_CSS_EFFECT | PNP_CSS_OWN | ATTRIBUTE)
#define GEOMETRY (PNP_CSS_SHAPE | PNP_CSS_PICTURE | PNP_CSS_OWN)

#define BASELINES                                                                                            \
    "alphabetic middle central hanging mathematical ideographic text-before-edge text-after-edge"

static const PnpCssProperty properties[] = {
    {"fill", PNP_CSS_SHAPE | FONT, PNP_CSS_PAINT, "black none context-fill context-stroke"},
    {"fill-opacity", FILL, PNP_CSS_LENGTH, "1"},
    {"fill-rule", FILL, PNP_CSS_KEYWORD, "nonzero evenodd"},
    {"stroke", PNP_CSS_SHAPE | FONT, PNP_CSS_PAINT, "none context-fill context-stroke"},
    {"stroke-opacity", STROKE, PNP_CSS_LENGTH, "1"},
    {"stroke-width", STROKE, PNP_CSS_LENGTH, "1"},
    {"stroke-linecap", STROKE, PNP_CSS_KEYWORD, "butt round square"},
    {"stroke-linejoin", STROKE, PNP_CSS_KEYWORD, "miter round bevel"},
    {"stroke-miterlimit", STROKE, PNP_CSS_NUMBER, "4"},
    {"stroke-dasharray", STROKE, PNP_CSS_LENGTHS, "none"},
    {"stroke-dashoffset", STROKE, PNP_CSS_LENGTH, "0 none"},
    {"stroke-alignment", STROKE, PNP_CSS_KEYWORD, "center"},
    {"paint-order", STROKE, PNP_CSS_KEYWORDS, "normal fill stroke markers"},
    {"vector-effect", PNP_CSS_STROKE | PNP_CSS_OWN | ATTRIBUTE, PNP_CSS_KEYWORD, "none non-scaling-stroke"},
    {"marker", MARKER, PNP_CSS_ANYTHING, "none"},
    {"marker-start", MARKER, PNP_CSS_LINK, "none"},
    {"marker-mid", MARKER, PNP_CSS_LINK, "none"},
    {"marker-end", MARKER, PNP_CSS_LINK, "none"},
    {"color", PASSED, PNP_CSS_COLOR, "black"},
    {"color-interpolation", PNP_CSS_EFFECT | PASSED, PNP_CSS_ANYTHING, "srgb"},
    {"color-interpolation-filters", PNP_CSS_EFFECT | PASSED, PNP_CSS_KEYWORD, "linearrgb srgb auto"},
    {"stop-color", EFFECT, PNP_CSS_COLOR, "black"},
    {"stop-opacity", EFFECT, PNP_CSS_LENGTH, "1"},
    {"flood-color", EFFECT, PNP_CSS_COLOR, "black"},
    {"flood-opacity", EFFECT, PNP_CSS_LENGTH, "1"},
    {"lighting-color", EFFECT, PNP_CSS_COLOR, "white"},
    {"solid-color", ATTRIBUTE, PNP_CSS_COLOR, "black"},
    {"solid-opacity", ATTRIBUTE, PNP_CSS_LENGTH, "1"},
    {"background", 0, PNP_CSS_ANYTHING, "none"},
    {"background-color", 0, PNP_CSS_ANYTHING, "transparent"},
    {"image-rendering", PASSED, PNP_CSS_ANYTHING, "auto"},

    {"display", ATTRIBUTE, PNP_CSS_ANYTHING, "inline"},
    {"visibility", GROUP | PASSED, PNP_CSS_KEYWORD, "visible hidden collapse"},
    {"overflow", ATTRIBUTE, PNP_CSS_ANYTHING, "visible"},
    {"opacity", GROUP | ATTRIBUTE, PNP_CSS_LENGTH, "1"},
    {"clip", GROUP | ATTRIBUTE, PNP_CSS_KEYWORD, "auto"},
    {"clip-path", GROUP | PNP_CSS_CLIP | ATTRIBUTE, PNP_CSS_LINK, "none"},
    {"clip-rule", PNP_CSS_CLIP | PASSED, PNP_CSS_KEYWORD, "nonzero evenodd"},
    {"mask", GROUP | ATTRIBUTE, PNP_CSS_LINK, "none"},
    {"mask-type", GROUP | ATTRIBUTE, PNP_CSS_KEYWORD, "luminance alpha"},
    {"mask-image", GROUP, PNP_CSS_KEYWORD, "none"},
    {"mask-mode", GROUP, PNP_CSS_KEYWORD, "match-source"},
    {"-webkit-mask", GROUP, PNP_CSS_KEYWORD, "none"},
    {"-webkit-mask-image", GROUP, PNP_CSS_KEYWORD, "none"},
    {"filter", GROUP | ATTRIBUTE, PNP_CSS_FILTERS, "none"},
    {"backdrop-filter", GROUP, PNP_CSS_KEYWORD, "none"},
    {"isolation", GROUP, PNP_CSS_KEYWORD, "auto isolate"},
    {"mix-blend-mode", GROUP, PNP_CSS_KEYWORD,
     "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference "
     "exclusion hue saturation color luminosity"},
    {"offset-path", GROUP, PNP_CSS_KEYWORD, "none"},
    {"perspective", GROUP, PNP_CSS_KEYWORD, "none"},
    {"zoom", GROUP, PNP_CSS_KEYWORD, "1 normal 100%"},

    /* These are read, and reported, where an element is placed. */
    {"transform", 0, PNP_CSS_ANYTHING, "none"},
    {"transform-origin", ATTRIBUTE, PNP_CSS_ANYTHING, "0"},
    {"transform-box", ATTRIBUTE, PNP_CSS_ANYTHING, "view-box"},
    {"translate", 0, PNP_CSS_ANYTHING, "none"},
    {"rotate", 0, PNP_CSS_ANYTHING, "none"},
    {"scale", 0, PNP_CSS_ANYTHING, "none"},
    {"d", 0, PNP_CSS_ANYTHING, "none"},

    {"x", GEOMETRY, PNP_CSS_LENGTH, "0"},
    {"y", GEOMETRY, PNP_CSS_LENGTH, "0"},
    {"cx", GEOMETRY, PNP_CSS_LENGTH, "0"},
    {"cy", GEOMETRY, PNP_CSS_LENGTH, "0"},
    {"r", GEOMETRY, PNP_CSS_LENGTH, "0"},
    {"rx", GEOMETRY, PNP_CSS_LENGTH, "auto"},
    {"ry", GEOMETRY, PNP_CSS_LENGTH, "auto"},
    {"width", GEOMETRY, PNP_CSS_LENGTH, "auto"},
    {"height", GEOMETRY, PNP_CSS_LENGTH, "auto"},

    {"font", TEXT, PNP_CSS_KEYWORD, "inherit caption icon menu message-box small-caption status-bar"},
    {"font-family", FONT, PNP_CSS_FAMILIES, "serif"},
    {"font-size", FONT, PNP_CSS_LENGTH,
     "medium xx-small x-small small large x-large xx-large smaller larger"},
    {"font-size-adjust", FONT, PNP_CSS_KEYWORD, "none"},
    {"font-style", FONT, PNP_CSS_KEYWORD, "normal italic oblique"},
    {"font-weight", FONT, PNP_CSS_WEIGHT, "normal bold bolder lighter regular"},
    {"font-stretch", FONT, PNP_CSS_KEYWORD,
     "normal 100% wider narrower ultra-condensed extra-condensed condensed semi-condensed semi-expanded "
     "expanded extra-expanded ultra-expanded"},
    {"font-variant", FONT, PNP_CSS_KEYWORD, "normal small-caps none"},
    {"font-variant-caps", TYPESET, PNP_CSS_KEYWORD, "normal small-caps all-small-caps"},
    {"font-variant-ligatures", TYPESET, PNP_CSS_KEYWORDS,
     "normal none common-ligatures no-common-ligatures discretionary-ligatures no-discretionary-ligatures "
     "historical-ligatures no-historical-ligatures contextual no-contextual"},
    {"font-variant-numeric", TYPESET, PNP_CSS_KEYWORDS,
     "normal lining-nums oldstyle-nums proportional-nums tabular-nums diagonal-fractions stacked-fractions "
     "ordinal slashed-zero"},
    {"font-variant-position", TYPESET, PNP_CSS_KEYWORD, "normal sub super"},
    {"font-variant-alternates", TEXT, PNP_CSS_KEYWORD, "normal"},
    {"font-variant-east-asian", TEXT, PNP_CSS_KEYWORD, "normal"},
    {"font-feature-settings", TYPESET, PNP_CSS_ANYTHING, "normal"},
    {"font-variation-settings", TYPESET, PNP_CSS_ANYTHING, "normal"},
    {"font-kerning", TEXT, PNP_CSS_KEYWORD, "auto normal none"},
    {"kerning", FONT, PNP_CSS_KEYWORD, "auto 0"},
    {"letter-spacing", FONT, PNP_CSS_LENGTH, "normal"},
    {"word-spacing", FONT, PNP_CSS_LENGTH, "normal"},
    {"line-height", PNP_CSS_INHERITED, PNP_CSS_ANYTHING, "normal"},
    {"text-align", PNP_CSS_INHERITED, PNP_CSS_ANYTHING, "start"},
    {"text-anchor", FONT, PNP_CSS_KEYWORD, "start middle end left"},
    {"text-transform", TYPESET, PNP_CSS_KEYWORD, "none uppercase lowercase capitalize"},
    {"text-decoration", FONT, PNP_CSS_KEYWORDS, "none underline overline line-through solid blink"},
    {"text-decoration-line", TEXT, PNP_CSS_KEYWORDS, "none underline overline line-through blink"},
    {"text-decoration-style", TEXT, PNP_CSS_KEYWORD, "solid"},
    {"text-shadow", TEXT, PNP_CSS_KEYWORD, "none"},
    {"-webkit-text-stroke", TEXT, PNP_CSS_KEYWORD, "0"},
    {"white-space", PASSED, PNP_CSS_ANYTHING, "normal"},
    {"inline-size", 0, PNP_CSS_ANYTHING, "auto"},
    {"shape-inside", 0, PNP_CSS_ANYTHING, "none"},
    {"baseline-shift", PNP_CSS_TEXT | ATTRIBUTE, PNP_CSS_LENGTH, "baseline sub super"},
    {"dominant-baseline", FONT, PNP_CSS_KEYWORD,
     "auto baseline use-script no-change reset-size text-top text-bottom " BASELINES},
    {"alignment-baseline", PNP_CSS_TEXT | PNP_CSS_OWN | ATTRIBUTE, PNP_CSS_KEYWORD,
     "auto baseline before-edge after-edge " BASELINES},
    {"direction", FONT, PNP_CSS_KEYWORD, "ltr rtl"},
    {"unicode-bidi", PNP_CSS_TEXT | ATTRIBUTE, PNP_CSS_KEYWORD,
     "normal embed isolate bidi-override isolate-override plaintext"},
    {"writing-mode", FONT, PNP_CSS_KEYWORD,
     "horizontal-tb vertical-rl vertical-lr lr lr-tb rl rl-tb tb tb-rl"},
    {"text-orientation", TEXT, PNP_CSS_ANYTHING, "mixed"},
    {"glyph-orientation-horizontal", FONT, PNP_CSS_KEYWORD, "0 0deg"},

    /* librsvg reads these; they tell only how edges are smoothed, or what a filter may look at. */
    {"shape-rendering", 0, PNP_CSS_ANYTHING, "auto"},
    {"text-rendering", 0, PNP_CSS_ANYTHING, "auto"},
    {"enable-background", 0, PNP_CSS_ANYTHING, "accumulate"},
    {"glyph-orientation-vertical", 0, PNP_CSS_ANYTHING, "auto"},
};

/* They serve the pointer, the boxes and paragraphs of a web page, or an editor. */
static const char harmless_names[] =
    "cursor pointer-events user-select touch-action color-rendering color-profile color-scheme "
    "buffered-rendering will-change contain content position top right bottom left float clear z-index "
    "vertical-align box-sizing box-shadow max-width max-height min-width min-height aspect-ratio order gap "
    "text-indent text-overflow text-wrap text-wrap-mode text-decoration-color text-size-adjust word-break "
    "word-wrap line-break block-progression shape-padding shape-margin shape-subtract tab-size hyphens "
    "orphans "
    "widows font-optical-sizing font-smooth font-synthesis font-language-override font-display "
    "font-variant-emoji white-space-collapse backface-visibility transform-style forced-color-adjust "
    "print-color-adjust appearance resize src";
static const char *const harmless_starts[] = {
    "-",      "margin",  "padding", "border",    "outline",    "overflow-", "background-", "flex",    "grid",
    "align-", "justify", "list-",   "animation", "transition", "object-",   "scroll",      "inkscape"};

static GHashTable *get_index(void)
{
    static GHashTable *_Atomic index;
    GHashTable *known = index;
    if (known != NULL)
        return known;

    GHashTable *made = g_hash_table_new(g_str_hash, g_str_equal);
    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++)
        g_hash_table_insert(made, (char *)properties[i].name, (gpointer)&properties[i]);
    if (atomic_compare_exchange_strong(&index, &known, made))
        return made;

    g_hash_table_unref(made);
    return known;
}

const PnpCssProperty *pnp_css_property_find(const char *name)
{
    return g_hash_table_lookup(get_index(), name);
}

gboolean pnp_css_is_harmless(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(harmless_starts); i++)
        if (g_str_has_prefix(name, harmless_starts[i]))
            return TRUE;
    return pnp_svg_is_among(name, harmless_names);
}

void pnp_css_list_attributes(GPtrArray *names)
{
    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++)
        if (properties[i].traits & ATTRIBUTE)
            g_ptr_array_add(names, (char *)properties[i].name);
}

const char *pnp_css_get_initial(PnpArena *arena, const PnpCssProperty *property)
{
    return pnp_arena_strndup(arena, property->values, strcspn(property->values, " "));
}

gboolean pnp_css_is_keyword(const char *value)
{
    for (gsize i = 0; i < G_N_ELEMENTS(properties) && g_ascii_isalpha(value[0]); i++)
        if (pnp_svg_is_among(value, properties[i].values))
            return TRUE;
    return FALSE;
}

gboolean pnp_css_is_initial(const PnpCssProperty *property, const char *value)
{
    gsize length = strcspn(property->values, " ");
    return strlen(value) == length && g_ascii_strncasecmp(value, property->values, length) == 0;
}
