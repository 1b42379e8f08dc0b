/* One net of a box as a part, and the drawing of its panels and tabs. */
#pragma once

#include "element/elements.h"
#include "kinds/box/net.h"

typedef enum { PNP_TUCK_BOX, PNP_LID, PNP_TRAY } PnpNetStyle;

typedef struct {
    PnpPart part;
    PnpNetStyle style;
    PnpBoxNet net; /* whose die the part has taken */
    PnpBoxRoom room;
    double wall;
    gboolean has_notch;
    PnpColor background;
    const PnpElements *panels[PNP_PANEL_COUNT];
    const char *values[2];
    PnpPairs pairs;
} PnpBox;

PnpCanvas pnp_box_canvas(const PnpBox *box, PnpPanel panel);
/* Gives its piece the cuts and folds that its elements ask for. */
void pnp_box_set_die(PnpBox *box);
PnpList *pnp_box_draw(const PnpPart *part, int piece, PnpSide side);
void pnp_box_describe(const PnpPart *part, int piece, PnpSide side, PnpDescription *description);
