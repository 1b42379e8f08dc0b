/* How far each piece's bleed may reach: to the margin, and halfway to a neighbour. Arithmetic only. */
#pragma once

#include "sheet/cards/pattern.h"

typedef struct {
    PnpRect rect; /* on the front page */
    /* The corners that a staggered neighbour cuts off: bit 0 top left, 1 top right, 2 and 3 below them. */
    unsigned slants;
} PnpWindow;

/* Returns: (transfer full): the windows of the first @count slots, inside @limit. */
PnpWindow *pnp_windows_new(const PnpPattern *pattern, int count, double bleed, PnpRect limit);

/* Adds the window of a slot to @path as a convex figure. */
void pnp_window_append(PnpWindow window, const PnpPattern *pattern, PnpSlot slot, PnpPath *path);
