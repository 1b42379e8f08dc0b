/* The elements of SVG that we know, and the attributes of each that are drawn right. */
#pragma once

#include "art/svg/document.h"
#include "art/svg/values.h"

typedef enum {
    PNP_SVG_UNKNOWN,
    PNP_SVG_SILENT, /* it draws nothing, or only where something refers to it */
    PNP_SVG_ANIMATION,
    PNP_SVG_GROUP,
    PNP_SVG_SWITCH,
    PNP_SVG_USE,
    PNP_SVG_SHAPE,
    PNP_SVG_PICTURE,
    PNP_SVG_TEXT,
    PNP_SVG_FLOWED_TEXT,
    PNP_SVG_FOREIGN,
    PNP_SVG_EFFECT, /* a gradient's stop, or a step of a filter */
} PnpSvgRole;

typedef struct {
    const char *names;
    PnpSvgRole role;
    const char *attributes;
} PnpSvgKind;

typedef struct {
    const char *names;
    const char *elements; /* NULL for all that have it */
    PnpCssForm form;
    const char *keywords;
} PnpSvgAttribute;

/* An element of another namespace is silent. */
const PnpSvgKind *pnp_svg_kind_of(const PnpSvgNode *element);
/* Returns: (nullable): NULL where it means nothing on that element. */
const PnpSvgAttribute *pnp_svg_attribute_find(const PnpSvgKind *kind, const PnpSvgNode *element,
                                              const char *name);
