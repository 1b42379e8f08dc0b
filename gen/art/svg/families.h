/* The font families that an SVG file names, in attributes and in CSS. */
#pragma once

#include <glib.h>

/* Returns: (transfer full): each name once, in the order of the file. */
GPtrArray *pnp_svg_list_families(GBytes *file);
