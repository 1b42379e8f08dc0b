/* Faces and sheets as pictures for the page, from the renderer that writes PNG files. Any thread. */
#pragma once

#include "preview/scene.h"

typedef struct {
    double scale;              /* pixels to a point; less is taken where the picture would be too large */
    PnpRect window;            /* what is wanted of it; may be PNP_EVERYWHERE */
    gboolean cut, bleed, safe; /* guides, on a face */
    gboolean light;            /* on a sheet: its other side shows through */
    gboolean upright;          /* on a sheet: a tile that lies on its side is turned */
} PnpView;

typedef struct {
    GBytes *png;
    PnpRect area, whole; /* what it shows, and all that there is */
    gboolean is_faulty;  /* drawing it brought an error */
} PnpSnapshot;

gboolean pnp_snapshot_face(const PnpPart *part, int piece, PnpSide side, PnpView view, PnpSnapshot *snapshot,
                           GError **error);
gboolean pnp_snapshot_page(const PnpDocument *document, int page, PnpView view, PnpSnapshot *snapshot,
                           GError **error);

/* Whether the pages of @plan are tiles that lie on their side. */
gboolean pnp_plan_has_turned_tiles(const PnpPlan *plan);
