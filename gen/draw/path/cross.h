/* Where paths cross each other and themselves. */
#pragma once

#include "draw/path/path.h"

/* Whether the line from @a to @b crosses that from @c to @d, and at which @share of its length. Lines that
 * run side by side never do. */
gboolean pnp_lines_cross(PnpPoint a, PnpPoint b, PnpPoint c, PnpPoint d, double *share);

/* Of one closed figure. A corner that only touches an edge does not count. */
gboolean pnp_path_crosses_itself(const PnpPath *path);

typedef enum { PNP_LIES_WITHIN, PNP_LIES_ACROSS, PNP_LIES_WITHOUT } PnpLie;

/* Adds what lies in the closed @area of one @figure to @out, or within @slack of it. A figure that loses
 * nothing keeps its curves. */
PnpLie pnp_path_crop_to_area(const PnpPath *figure, const PnpPath *area, double slack, PnpPath *out);
