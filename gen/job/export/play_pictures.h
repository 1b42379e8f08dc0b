/* The pictures that virtual tables show: single faces, and thumbnails. */
#pragma once

#include "job/export/fit.h"

typedef struct {
    int piece;
    PnpSide side;
} PnpPlayFace;

/* Those of a part, each on a page that is measured in pixels. */
typedef struct {
    const PnpPart *part;
    GArray *listed;     /* PnpPlayFace */
    PnpSize canvas;     /* with the piece in its middle, in points */
    double zoom;        /* from those to pixels */
    gboolean is_cut;    /* and see-through round it; otherwise the table cuts it, and its bleed stays */
    gboolean is_turned; /* a quarter, each side so that they keep one top edge */
} PnpPlayFaces;

/* Returns: (transfer full): of the pieces with copies; with @blank_backs, also the backs that they lack. */
GArray *pnp_play_list_faces(const PnpPart *part, gboolean blank_backs);
PnpPages pnp_play_faces_get_pages(const PnpPlayFaces *faces);

/* Takes the strings of @addresses, one for each page or none. Returns: (transfer full): what the next takes.
 */
GPtrArray *pnp_play_faces_index(const PnpPlayFaces *faces, const GPtrArray *addresses);

/* Returns: (nullable): NULL for a face that was not listed. */
static inline const char *pnp_play_find_address(const GPtrArray *index, int piece, PnpSide side)
{
    return index->pdata[2 * piece + (int)side];
}

/* One square page, which shows a piece of each of the chief parts. */
typedef struct {
    const PnpFit *fits;
    int count;
} PnpThumbnail;

PnpPages pnp_thumbnail_get_pages(const PnpThumbnail *thumbnail);
