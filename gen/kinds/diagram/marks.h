/* The stones, marks and arrows of diagrams. */
#pragma once

#include "draw/list.h"

typedef struct {
    PnpColor color;
    double width;
    double halo; /* of a contrasting rim, which keeps a mark clear on any ground */
} PnpMarkPen;

/* Black or white, whichever shows on @color. */
PnpColor pnp_mark_contrast(PnpColor color);
void pnp_mark_append_cross(PnpPath *path, PnpRect box);

/* Each keeps to @box, but for its halo. A ring or dot in an oblong box has round ends. */
void pnp_mark_draw_cross(PnpList *list, PnpRect box, PnpMarkPen pen);
void pnp_mark_draw_dot(PnpList *list, PnpRect box, PnpMarkPen pen);
void pnp_mark_draw_ring(PnpList *list, PnpRect box, PnpMarkPen pen);
void pnp_mark_draw_stone(PnpList *list, PnpRect box, PnpColor color);

/* Through two or more points, of which the last two differ; the tip is the last. */
void pnp_mark_draw_arrow(PnpList *list, const PnpPoint *points, int count, PnpMarkPen pen);
