/* Cairo 1.18 cannot write librsvg's pictures as SVG, and puts coarse bitmaps in their place. So each picture
 * goes through it as a rectangle whose gradient says which picture it is and where that lies. */
#pragma once

#include "art/bitmap/image.h"

gboolean pnp_svg_needs_stand_ins(void);

/* Adds the pictures of @source, which is self-contained, to @images, as PnpImage that own their memory.
 * Returns: (transfer full) (nullable): @source with stand-ins, or NULL where they might show otherwise. */
GBytes *pnp_svg_with_stand_ins(GBytes *source, GPtrArray *images);

/* Returns: (nullable): the one of @images that @gradient stands for. The gradient's matrix then starts from
 * the picture's pixels. */
const PnpImage *pnp_svg_find_stood_in(const PnpGradient *gradient, const GPtrArray *images);
