/* Turns the plain SVG that Cairo writes into a display list. */
#pragma once

#include "art/bitmap/image.h"

/* Clips to @frame. Embedded pictures are added to @images, as PnpImage that own their memory; NULL says that
 * the art has none, so that any picture is a coarse stand-in for something else.
 * Returns: (transfer full) (nullable): a shared list, or NULL if anything at all could not be carried over.
 */
PnpList *pnp_svg_trace(const GString *plain, PnpRect frame, GPtrArray *images);
