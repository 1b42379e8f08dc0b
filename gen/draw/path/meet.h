/* How a path lies to a point or a small rectangle. Nothing is allocated, as preflight asks this of every
 * text. */
#pragma once

#include "draw/path/path.h"

/* Whether the outline may pass through @rect. FALSE is certain. */
gboolean pnp_path_may_cross(const PnpPath *path, PnpRect rect);

/* Whether its fill covers @point. Open figures count as closed. */
gboolean pnp_path_fills(const PnpPath *path, gboolean even_odd, PnpPoint point);

/* Whether the outline comes within @reach of @point. */
gboolean pnp_path_passes(const PnpPath *path, PnpPoint point, double reach);

/* Whether the outline comes within @reach of @rect, or runs through it. */
gboolean pnp_path_nears(const PnpPath *path, PnpRect rect, double reach);
