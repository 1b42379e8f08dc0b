/* An operation in its place on the page, as the stages of flattening need it. */
#pragma once

#include "draw/map.h"

/* How a page's see-through colours are mixed: in RGB as on a screen, or ink by ink as in PDF/X-4. */
typedef enum { PNP_BLEND_LIGHT, PNP_BLEND_INKS } PnpBlending;

/* By its own paint, not by that of the operations in it. */
gboolean pnp_press_is_transparent(const PnpOp *op);
/* Whether it is a shape or a run with a single paint, which is neither a gradient nor a spot colour. */
gboolean pnp_press_has_one_plain_color(PnpOp op);

/* Returns: (transfer full): a list of @op alone. */
PnpList *pnp_press_list_of(const PnpOp *op);
/* Adds @inner in place of the list of @group, at full strength. */
void pnp_press_add_opaque(PnpList *list, PnpGroup group, PnpList *inner);
/* Takes @top, which is in the coordinates of the site's list, and returns it as it lies on the page: within
 * its groups' clips, and over all that was painted in @area before it. */
PnpList *pnp_press_put_on_page(const PnpOpSite *site, PnpList *top, PnpRect area);
