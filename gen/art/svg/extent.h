/* How much an SVG file draws once its references are written out, known before librsvg spends the time. */
#pragma once

#include <glib.h>

typedef struct PnpSvgExtent PnpSvgExtent;

PnpSvgExtent *pnp_svg_extent_new(void);
void pnp_svg_extent_free(PnpSvgExtent *extent);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpSvgExtent, pnp_svg_extent_free)

/* Call these at each start and end tag. @attributes are names and values in turn; @link, the element's
 * href, may be NULL. */
void pnp_svg_extent_open(PnpSvgExtent *extent, const char *name, const char **attributes, const char *link);
void pnp_svg_extent_close(PnpSvgExtent *extent);

/* Refuses a cycle, and a drawing that is too deep or too heavy. Errors give the cause alone. */
gboolean pnp_svg_extent_check(PnpSvgExtent *extent, GError **error);
