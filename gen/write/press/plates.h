/* A part of a page, painted plate by plate as a press would blend it. */
#pragma once

#include "art/bitmap/image.h"
#include "render/separator.h"

/* Whether @list has inks that would not survive a journey through RGB: a spot colour, or a gradient or a
 * picture that is given in inks or in grey. */
gboolean pnp_press_needs_plates(const PnpList *list);

/* Returns: (transfer full): the PnpColor of each spot colour in @area of @scene that has a plate to itself.
 */
GArray *pnp_press_list_spots(const PnpList *scene, PnpRect area);

/* Paints @area of @scene into @pixels, whose channels are the four process inks and then @spots. */
gboolean pnp_press_paint_plates(const PnpSeparator *separator, PnpList *scene, PnpRect area,
                                const GArray *spots, PnpPixels *pixels, GError **error);
