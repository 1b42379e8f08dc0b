/* The stones, marks and arrows of diagrams. */
#pragma once

#include "draw/list.h"

typedef struct {
    PnpColor color;
    double width;
    double halo;             /* of a contrasting rim, which keeps a mark clear on any ground */
    const PnpStroke *dashed; /* in place of a solid line; may be NULL */
} PnpMarkPen;

/* Black or white, whichever shows on @color. */
PnpColor pnp_mark_contrast(PnpColor color);
/* A darker tone of @color, for its edge. */
PnpColor pnp_mark_shade(PnpColor color);
void pnp_mark_append_cross(PnpPath *path, PnpRect box);

/* Each keeps to @box, but for its halo. A ring or dot in an oblong box has round ends. */
void pnp_mark_draw_cross(PnpList *list, PnpRect box, PnpMarkPen pen);
void pnp_mark_draw_dot(PnpList *list, PnpRect box, PnpMarkPen pen);
void pnp_mark_draw_ring(PnpList *list, PnpRect box, PnpMarkPen pen);
void pnp_mark_draw_stone(PnpList *list, PnpRect box, double radius, PnpColor color);

/* A small sign with round ends, under a label whose ink is @words. Returns its bounds. */
PnpRect pnp_mark_draw_tag(PnpList *list, PnpRect words, double size, PnpColor fill, PnpColor edge);

/* Through two or more points, of which the last two differ; the tip is the last. The head of a @curved one
 * may span several. */
void pnp_mark_draw_arrow(PnpList *list, const PnpPoint *points, int count, gboolean curved, PnpMarkPen pen);
