/* The spot colours of a part of a page, each on its own plate. */
#pragma once

#include "art/bitmap/image.h"

/* Returns: (transfer full): the PnpColor of each spot colour in @area of @scene that has a plate to itself.
 */
GArray *pnp_press_list_spots(const PnpList *scene, PnpRect area);

/* Returns: (transfer full): @area of @scene as the process inks see it, with paper where those spots lie. */
PnpList *pnp_press_without_spots(PnpList *scene, PnpRect area);

/* Gives @pixels, which show @area of @scene in the process inks, a further channel for each of @spots. */
gboolean pnp_press_add_spot_plates(PnpPixels *pixels, PnpList *scene, PnpRect area, const GArray *spots,
                                   GError **error);
