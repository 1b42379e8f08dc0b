/* Gives each element of an SVG file its settings, from attributes, style sheets and its own style. */
#pragma once

#include "art/svg/source.h"

/* Errors give the cause alone. */
gboolean pnp_svg_cascade(PnpSvgDocument *document, PnpSvgJob *job, GError **error);

/* Returns: (nullable): the strongest setting of @node itself that counts. */
PnpSvgSetting *pnp_svg_find_setting(const PnpSvgNode *node, const char *name);
/* The value of the same, or @fallback. */
const char *pnp_svg_own(const PnpSvgNode *node, const char *name, const char *fallback);
/* Adds a setting that wins over all others, and marks the document as changed. */
void pnp_svg_set(PnpSvgDocument *document, PnpSvgNode *node, const char *name, const char *value);
/* Makes all settings of that name void. */
void pnp_svg_unset(PnpSvgNode *node, const char *name);
