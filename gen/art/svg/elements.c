/* What librsvg 2.54 draws right, by itself or after the survey's changes. Any other element is reported where
 * it would be drawn, and so is any other value of these attributes. */
#include "art/svg/elements.h"

#define BOX "x y width height"
#define VIEW "viewBox preserveAspectRatio"
#define GRADIENT "gradientUnits gradientTransform spreadMethod"
#define LETTERS "x y dx dy rotate textLength lengthAdjust"
#define SPANS "text tspan tref altGlyph"

static const PnpSvgKind kinds[] = {
    {"path", PNP_SVG_SHAPE, "d pathLength transform"},
    {"g a", PNP_SVG_GROUP, "transform"},
    {"rect", PNP_SVG_SHAPE, BOX " rx ry pathLength transform"},
    {"circle ellipse", PNP_SVG_SHAPE, "cx cy r rx ry pathLength transform"},
    {"line", PNP_SVG_SHAPE, "x1 y1 x2 y2 pathLength transform"},
    {"polyline polygon", PNP_SVG_SHAPE, "points pathLength transform"},
    {"use", PNP_SVG_USE, BOX " transform"},
    {"svg", PNP_SVG_GROUP, BOX " " VIEW " transform"},
    {"switch", PNP_SVG_SWITCH, "transform"},
    {"image", PNP_SVG_PICTURE, BOX " preserveAspectRatio transform"},
    {"text", PNP_SVG_TEXT, LETTERS " transform"},
    {"flowRoot", PNP_SVG_FLOWED_TEXT, "transform"},
    {"foreignObject", PNP_SVG_FOREIGN, ""},

    {"tspan tref altGlyph", PNP_SVG_SILENT, LETTERS},
    {"textPath", PNP_SVG_SILENT, "startOffset textLength lengthAdjust method side path"},
    {"symbol", PNP_SVG_SILENT, BOX " " VIEW " refX refY"},
    {"linearGradient", PNP_SVG_SILENT, "x1 y1 x2 y2 " GRADIENT},
    {"radialGradient", PNP_SVG_SILENT, "cx cy r fx fy fr " GRADIENT},
    {"pattern", PNP_SVG_SILENT, BOX " " VIEW " patternUnits patternContentUnits patternTransform"},
    {"clipPath", PNP_SVG_SILENT, "clipPathUnits transform"},
    {"mask", PNP_SVG_SILENT, BOX " maskUnits maskContentUnits"},
    {"marker", PNP_SVG_SILENT, VIEW " refX refY markerUnits markerWidth markerHeight orient"},
    {"filter", PNP_SVG_SILENT, BOX " filterUnits primitiveUnits"},
    {"defs title desc metadata style script view cursor color-profile font font-face glyph missing-glyph "
     "altGlyphDef solidcolor solidColor meshgradient meshGradient hatch handler listener flowRegion flowPara "
     "flowDiv flowSpan flowLine",
     PNP_SVG_SILENT, ""},
    {"animate animateColor animateMotion animateTransform set discard", PNP_SVG_ANIMATION, ""},

    {"stop", PNP_SVG_EFFECT, "offset"},
    {"feFlood feTile feMerge feMergeNode feComponentTransfer", PNP_SVG_EFFECT, BOX},
    {"feImage", PNP_SVG_EFFECT, BOX " preserveAspectRatio"},
    {"feBlend", PNP_SVG_EFFECT, BOX " mode"},
    {"feColorMatrix", PNP_SVG_EFFECT, BOX " type values"},
    {"feComposite", PNP_SVG_EFFECT, BOX " operator k1 k2 k3 k4"},
    {"feOffset feGaussianBlur feDropShadow", PNP_SVG_EFFECT, BOX " dx dy stdDeviation"},
    {"feMorphology", PNP_SVG_EFFECT, BOX " operator radius"},
    {"feDisplacementMap", PNP_SVG_EFFECT, BOX " scale xChannelSelector yChannelSelector"},
    {"feTurbulence", PNP_SVG_EFFECT, BOX " baseFrequency numOctaves seed stitchTiles type"},
    {"feConvolveMatrix", PNP_SVG_EFFECT,
     BOX " order kernelMatrix divisor bias targetX targetY edgeMode kernelUnitLength preserveAlpha"},
    {"feDiffuseLighting feSpecularLighting", PNP_SVG_EFFECT,
     BOX " surfaceScale diffuseConstant specularConstant specularExponent kernelUnitLength"},
    {"feDistantLight fePointLight feSpotLight", PNP_SVG_EFFECT,
     "azimuth elevation x y z pointsAtX pointsAtY pointsAtZ specularExponent limitingConeAngle"},
    {"feFuncR feFuncG feFuncB feFuncA", PNP_SVG_EFFECT,
     "type tableValues slope intercept amplitude exponent offset"},
};

/* The first row that fits counts, and the last fits all. */
static const PnpSvgAttribute attributes[] = {
    {"d path", NULL, PNP_CSS_PATH, ""},
    {"transform gradientTransform patternTransform", NULL, PNP_CSS_TRANSFORM, "none"},
    {"x y dx dy", SPANS, PNP_CSS_LENGTHS, ""},
    {"x y width height refX refY", "symbol", PNP_CSS_LENGTH, "auto"},
    {"width height rx ry", NULL, PNP_CSS_LENGTH, "auto"},
    {"x y x1 y1 x2 y2 cx cy r fx fy fr offset refX refY markerWidth markerHeight textLength startOffset",
     NULL, PNP_CSS_LENGTH, ""},
    {"points", NULL, PNP_CSS_POINTS, ""},
    {"viewBox rotate values tableValues stdDeviation radius baseFrequency order kernelMatrix "
     "kernelUnitLength",
     NULL, PNP_CSS_NUMBERS, ""},
    {"preserveAspectRatio", NULL, PNP_CSS_KEYWORDS,
     "none defer meet slice xminymin xmidymin xmaxymin xminymid xmidymid xmaxymid xminymax xmidymax "
     "xmaxymax"},
    {"gradientUnits patternUnits patternContentUnits clipPathUnits maskUnits maskContentUnits filterUnits "
     "primitiveUnits",
     NULL, PNP_CSS_KEYWORD, "userspaceonuse objectboundingbox"},
    {"markerUnits", NULL, PNP_CSS_KEYWORD, "userspaceonuse strokewidth"},
    {"spreadMethod", NULL, PNP_CSS_KEYWORD, "pad reflect repeat"},
    {"orient", NULL, PNP_CSS_ANGLE, "auto auto-start-reverse"},
    {"lengthAdjust", NULL, PNP_CSS_KEYWORD, "spacing spacingandglyphs"},
    {"method", NULL, PNP_CSS_KEYWORD, "align"},
    {"side", NULL, PNP_CSS_KEYWORD, "left right"},
    {"mode", NULL, PNP_CSS_KEYWORD,
     "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference "
     "exclusion hue saturation color luminosity"},
    {"type", "feColorMatrix", PNP_CSS_KEYWORD, "matrix saturate huerotate luminancetoalpha"},
    {"type", "feTurbulence", PNP_CSS_KEYWORD, "turbulence fractalnoise"},
    {"type", NULL, PNP_CSS_KEYWORD, "identity table discrete linear gamma"},
    {"operator", "feMorphology", PNP_CSS_KEYWORD, "erode dilate"},
    {"operator", NULL, PNP_CSS_KEYWORD, "over in out atop xor arithmetic"},
    {"xChannelSelector yChannelSelector", NULL, PNP_CSS_KEYWORD, "r g b a"},
    {"stitchTiles", NULL, PNP_CSS_KEYWORD, "stitch nostitch"},
    {"edgeMode", NULL, PNP_CSS_KEYWORD, "duplicate wrap none"},
    {"preserveAlpha", NULL, PNP_CSS_KEYWORD, "true false"},
    {NULL, NULL, PNP_CSS_NUMBER, ""},
};

const PnpSvgKind *pnp_svg_kind_of(const PnpSvgNode *element)
{
    static const PnpSvgKind unknown = {"", PNP_SVG_UNKNOWN, ""}, other = {"", PNP_SVG_SILENT, ""};
    if (element->space != NULL)
        return &other;

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (pnp_svg_is_among(element->name, kinds[i].names))
            return &kinds[i];
    return &unknown;
}

const PnpSvgAttribute *pnp_svg_attribute_find(const PnpSvgKind *kind, const PnpSvgNode *element,
                                              const char *name)
{
    if (!pnp_svg_is_among(name, kind->attributes))
        return NULL;

    const PnpSvgAttribute *row = attributes;
    while (row->names != NULL && !(pnp_svg_is_among(name, row->names) &&
                                   (row->elements == NULL || pnp_svg_node_is(element, row->elements))))
        row++;
    return row;
}
