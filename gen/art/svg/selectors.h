/* CSS selectors, matched against the elements of a picture that nobody points at or clicks. */
#pragma once

#include "art/svg/document.h"

typedef struct PnpCssTest PnpCssTest;

typedef struct {
    const PnpCssTest *tests;
    int specificity;
    const char *key;    /* a class or id that every match has; may be NULL */
    gboolean is_modern; /* librsvg drops the whole rule for it */
} PnpCssSelector;

/* @text holds one selector, not a list. Returns whether it is understood. */
gboolean pnp_css_selector_read(PnpArena *arena, const char *text, PnpCssSelector *selector);
/* Each step takes one from @steps_left, and nothing matches once that is spent. */
gboolean pnp_css_selector_matches(const PnpCssSelector *selector, const PnpSvgNode *node, gint64 *steps_left);
