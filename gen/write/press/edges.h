/* Where on a page the lines of a path lie. */
#pragma once

#include "draw/map.h"

/* An array of small rectangles on the page that together cover a path's line and @reach round it. */
GArray *pnp_press_edge_boxes(const PnpPath *path, PnpMatrix matrix, double reach, gboolean close_all);
/* The same for the stroke of the site's shape. */
GArray *pnp_press_stroke_boxes(const PnpOpSite *site);
