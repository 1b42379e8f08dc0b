/* The flat net of a tuck box, seen from outside. Pure arithmetic.
 *
 *                           lip
 *     flap           flap   top
 *     left   front   right  back   glue tab
 *     flap   bottom  flap
 *            lip
 */
#pragma once

#include "draw/path/path.h"

typedef enum {
    PNP_PANEL_LEFT,
    PNP_PANEL_FRONT,
    PNP_PANEL_RIGHT,
    PNP_PANEL_BACK,
    PNP_PANEL_TOP,
    PNP_PANEL_BOTTOM,
    PNP_PANEL_COUNT
} PnpPanel;

typedef struct {
    PnpSize size;
    PnpRect panels[PNP_PANEL_COUNT];
    PnpRect tab;
    double lip, flap; /* how far these reach from their folds */
    double notch;     /* the radius of the thumb notch, or 0 */
} PnpBoxNet;

/* @face is the front panel. Lengths run from fold to fold. */
PnpBoxNet pnp_box_net(PnpSize face, double depth, gboolean notch);

void pnp_box_net_append_outline(const PnpBoxNet *net, PnpPath *outline);
void pnp_box_net_append_tab(const PnpBoxNet *net, PnpPath *path);
void pnp_box_net_append_folds(const PnpBoxNet *net, PnpPath *folds, PnpPath *slits);

/* From a panel's own upright coordinates to the net's. */
PnpMatrix pnp_box_net_panel_matrix(const PnpBoxNet *net, PnpPanel panel);
/* What a panel's art may cover, in its own coordinates: @bleed on each edge that no other panel shares. */
PnpRect pnp_box_net_panel_window(const PnpBoxNet *net, PnpPanel panel, double bleed);
