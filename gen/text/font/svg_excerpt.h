/* One glyph's part of an SVG document that holds many. */
#pragma once

#include <glib.h>

/* Returns: (transfer full) (nullable): the element @id of @document, and all that it refers to. NULL where
 * only the whole document is sure to draw the same. */
char *pnp_svg_excerpt(const char *document, const char *id);
