/* Turns the plain SVG that Cairo writes into a display list. */
#pragma once

#include "art/bitmap/image.h"

/* Either may be NULL. Without @embedded, any picture in Cairo's SVG is a coarse copy of something else. */
typedef struct {
    GPtrArray *embedded;       /* gets those pictures, as PnpImage that own their memory */
    const GPtrArray *stood_in; /* see art/svg/stand_ins.h */
} PnpSvgImages;

/* Clips to @frame.
 * Returns: (transfer full) (nullable): a shared list, or NULL if anything at all could not be carried over.
 */
PnpList *pnp_svg_trace(const GString *plain, PnpRect frame, PnpSvgImages images);
