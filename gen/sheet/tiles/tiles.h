/* A plan of tiles, as its planning and its drawing share it. */
#pragma once

#include "platform/threads.h"
#include "sheet/tiles/facts.h"
#include "sheet/tiles/marks.h"

/* The face that was last asked for, on each side. It is drawn by the first page that needs it. */
typedef struct {
    PnpLock lock;
    PnpList *lists[2];
    int pieces[2];
} PnpTileFaces;

typedef struct {
    PnpPlan plan;
    PnpTileSet set;
    PnpTiling tiling;
    PnpTileFacts facts;
    GArray *copies;  /* the piece that each is of */
    int tile_sheets; /* of all copies; the overview follows them */
    gboolean whole;
    PnpTileFaces *faces;
} PnpTilePlan;

/* page.c */
PnpPage pnp_tiles_draw_page(const PnpPlan *plan, int index);
PnpSize pnp_tiles_trace_sheet(const PnpPlan *plan, int position, PnpPath *cuts, PnpPath *folds);
/* Whether @die has lines besides the straight edges of its tiles. */
gboolean pnp_tiles_show_die(const PnpDie *die);
