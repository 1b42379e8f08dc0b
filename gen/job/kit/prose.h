/* A kit's own Markdown and picture, read as a rulebook reads them. */
#pragma once

#include "job/kit/look.h"

/* Sets @markdown at @ems as one band, or as one for each page where it passes the @room that its first has.
 */
void pnp_kit_add_prose(PnpKitLook *look, GArray *bands, const char *markdown, double ems, double room);

/* The kit's `picture`, which it must have, unscaled. Its list is the caller's. Tells it to @description, if
 * that is not NULL. */
PnpSketch pnp_kit_draw_own_picture(PnpKitLook *look, PnpDescription *description);
