/* The first stage of flattening. */
#pragma once

#include "draw/list.h"

/* Leaves each transparent thing with a single paint, and lifts die lines out of harm's way into @die_lines.
 * Returns: (transfer full). */
PnpList *pnp_press_sort_paints(PnpList *list, PnpRect page, PnpList *die_lines);
