/* The properties of CSS that we know, with the values of each that are drawn right. */
#pragma once

#include "art/svg/document.h"
#include "art/svg/values.h"

typedef enum {
    /* What a property has an effect on. */
    PNP_CSS_FILL = 1 << 0,
    PNP_CSS_STROKE = 1 << 1,
    PNP_CSS_SHAPE = 1 << 2,
    PNP_CSS_TEXT = 1 << 3,
    PNP_CSS_PICTURE = 1 << 4,
    PNP_CSS_EFFECT = 1 << 5, /* a gradient's stop, or a step of a filter */
    PNP_CSS_CLIP = 1 << 6,
    PNP_CSS_DRAWN = PNP_CSS_SHAPE | PNP_CSS_TEXT | PNP_CSS_PICTURE,

    PNP_CSS_INHERITED = 1 << 8,
    PNP_CSS_OWN = 1 << 9,        /* it means nothing on a group */
    PNP_CSS_ATTRIBUTE = 1 << 10, /* it may be written as one */
    PNP_CSS_TYPESET =
        1 << 11, /* librsvg ignores it, so a text with another value than the first is set here */
} PnpCssTrait;

struct PnpCssProperty {
    const char *name;
    unsigned traits;
    PnpCssForm form;
    const char *values; /* its initial one, then keywords, in lower case and parted by spaces */
};

/* Returns: (nullable). */
const PnpCssProperty *pnp_css_property_find(const char *name);
/* For the others: whether it changes no pixel of a still picture. */
gboolean pnp_css_is_harmless(const char *name);
/* Adds the names of those that may be attributes. */
void pnp_css_list_attributes(GPtrArray *names);

const char *pnp_css_get_initial(PnpArena *arena, const PnpCssProperty *property);
/* Whether @value is a keyword of any property. */
gboolean pnp_css_is_keyword(const char *value);
gboolean pnp_css_is_initial(const PnpCssProperty *property, const char *value);
