/* The flat net of a box, seen from outside. Pure arithmetic; lengths run from fold to fold. */
#pragma once

#include "part/die.h"

/* As the box stands on a shelf, with its largest face to the front. */
typedef enum {
    PNP_PANEL_LEFT,
    PNP_PANEL_FRONT,
    PNP_PANEL_RIGHT,
    PNP_PANEL_BACK,
    PNP_PANEL_TOP,
    PNP_PANEL_BOTTOM,
    PNP_PANEL_COUNT
} PnpPanel;

#define PNP_MOST_TABS 4

typedef struct {
    PnpRect rect; /* PNP_NO_RECT where the net has no such panel, or leaves it plain */
    gboolean is_upside_down;
    PnpEdges open; /* 1 for each of its own edges that no other panel shares */
} PnpNetPanel;

typedef struct {
    PnpRect rect;
    PnpPath outline;
    PnpRect landing; /* the patch of a panel behind which it is glued */
} PnpGlueTab;

typedef struct {
    PnpDie die;
    PnpNetPanel panels[PNP_PANEL_COUNT];
    PnpGlueTab tabs[PNP_MOST_TABS];
    int tab_count;
} PnpBoxNet;

void pnp_box_net_clear(PnpBoxNet *net);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpBoxNet, pnp_box_net_clear)

/* From a panel's own upright coordinates to the net's. */
PnpMatrix pnp_net_panel_matrix(const PnpNetPanel *panel);
/* What a panel's art may cover, in its own coordinates: @bleed on each open edge. */
PnpRect pnp_net_panel_window(const PnpNetPanel *panel, double bleed);

/* Of the room in a box. */
typedef struct {
    PnpSize face;
    double depth;
} PnpBoxRoom;

/*                           lip
 *     flap           flap   top
 *     left   front   right  back   glue tab
 *     flap   bottom  flap
 *            lip
 */
PnpBoxNet pnp_tuck_net(PnpBoxRoom room, gboolean notch);

/*     tab    top     tab
 *     left   floor   right
 *     tab    bottom  tab
 *
 * @room is left between its walls and tabs, which are @wall thick. A lid's floor is the front. A tray's is
 * the back, and its walls are plain. */
PnpBoxNet pnp_tray_net(PnpBoxRoom room, double wall, gboolean is_lid, gboolean notch);
/* Its outside, once it is glued. */
PnpBoxRoom pnp_tray_measure(PnpBoxRoom room, double wall);
/* The room in a lid that slides @depth deep over that tray. */
PnpBoxRoom pnp_tray_find_lid(PnpBoxRoom room, double wall, double depth);
