/* Makes bleed for a picture that ends at the cut. */
#pragma once

#include "draw/list.h"

typedef enum { PNP_EXTEND_NONE, PNP_EXTEND_MIRROR, PNP_EXTEND_EDGE } PnpExtend;

/* The rectangles are in the picture's list's coordinates. */
typedef struct {
    PnpExtend how;
    PnpRect shown; /* what the picture covers */
    PnpRect trim, bleed;
    gboolean may_be_clear; /* so its corners are looked at */
} PnpExtension;

/* Whether a side of the picture reaches the cut, but not the bleed. */
gboolean pnp_extension_is_needed(const PnpExtension *extension);

/* Returns: (transfer full): what to paint under @picture: its bleed, and the filling of clear, round corners.
 */
PnpList *pnp_extension_draw(const PnpExtension *extension, PnpList *picture);
