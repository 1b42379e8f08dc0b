/* What lies over and under one mark of a face: a run of letters, an icon or a QR code. */
#pragma once

#include "draw/list.h"

/* A larger picture that is faint is decoration. */
#define PNP_LARGEST_ICON (20 * PNP_MM)

#define PNP_MOST_LAYERS 96
#define PNP_MOST_LAYER_CLIPS 32

/* An operation and the groups round it. A shared list has many places, so an operation alone names none. */
typedef struct PnpTrail PnpTrail;
struct PnpTrail {
    const PnpTrail *outer; /* NULL on the face itself */
    const PnpOp *op;
};

typedef struct PnpLayerClip PnpLayerClip;
struct PnpLayerClip {
    const PnpLayerClip *outer;
    const PnpPath *path;
    PnpMatrix from_face;
};

/* An operation that is no group. */
typedef struct {
    const PnpOp *op;
    PnpMatrix from_face;
    double opacity;
    const PnpLayerClip *clip; /* those whose edge may cross the area */
    const PnpSpan *origin;
    PnpOpRole role;
    gboolean is_counted; /* one of the repetitions that a cell counts out */
    gboolean is_even;    /* its fill or picture covers all of the area, and no stroke touches that */
} PnpLayer;

/* It is large, and points into itself. */
typedef struct {
    PnpRect area;
    PnpLayer all[PNP_MOST_LAYERS]; /* from the top down, as far as one that hides the rest */
    int count, above;
    gboolean lacks_some; /* there were too many, so the lowest are missing */
    PnpColor shadow;     /* of the one that the mark stands on, which sets it off; else no colour */
    PnpLayerClip clips[PNP_MOST_LAYER_CLIPS];
    int clip_count;
} PnpLayers;

/* For one face, on one thread. */
typedef struct {
    const PnpList *face;
    GPtrArray *stack;
    gint64 steps; /* operations that were looked at, over all searches */
} PnpLayerSearch;

void pnp_layer_search_clear(PnpLayerSearch *search);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpLayerSearch, pnp_layer_search_clear)

/* Of two operations in one list. */
static inline gboolean pnp_ops_share_text(const PnpOp *first, const PnpOp *second)
{
    return first->origin == second->origin && (first->kind == PNP_OP_GLYPHS || first->role == PNP_AS_ICON) &&
           (second->kind == PNP_OP_GLYPHS || second->role == PNP_AS_ICON);
}

/* Finds what paints in @area, but for the @mark itself and the other lines of its text. */
void pnp_layers_find(PnpLayerSearch *search, const PnpTrail *mark, PnpRect area, PnpLayers *layers);

/* Whether its clips let @point of the face through. */
gboolean pnp_layer_reaches(const PnpLayer *layer, PnpPoint point);
