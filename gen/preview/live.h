/* What the preview shows now. A save or a choice loads it anew; then the page gets its pictures, and only
 * then are the sheets planned and all pages checked. */
#pragma once

#include "preview/bulletin.h"
#include "preview/edit/history.h"
#include "preview/gate.h"
#include "preview/scene.h"

typedef struct {
    PnpJob given; /* on the command line */
    PnpBulletin *bulletin;
    _Atomic gint64 served_at; /* when a picture was last asked for or sent */

    PnpGate gate; /* for all below */
    json_t *choices, *offered;
    PnpHistory history;
    PnpScene *whole;   /* with every part */
    PnpScene *printed; /* once that is planned, where its PDF is not the one to print; else NULL */
    PnpWorkspace *whole_workspace, *printed_workspace;
    int generation; /* rises whenever a picture may have changed */
    gint64 loaded_at, told_at;
    gboolean has_told_sheets, is_finished;
} PnpLive;

/* Borrows what @job points at. Load it before anything else. */
PnpLive *pnp_live_new(const PnpJob *job);
void pnp_live_free(PnpLive *live);

/* These need the gate alone. */

/* With a @path, that file is taken to hold @bytes. */
void pnp_live_load(PnpLive *live, const char *path, GBytes *bytes);
/* Tells the page of what was loaded. */
void pnp_live_announce(PnpLive *live);
/* Both. */
void pnp_live_reload(PnpLive *live);
/* Returns: (transfer full): every path that it has read or looked for so far. */
GPtrArray *pnp_live_list_paths(const PnpLive *live);

/* These enter the gate themselves. */

/* Enters it together with others, at a time when a sound scene is planned. */
void pnp_live_enter_planned(PnpLive *live);

typedef enum { PNP_LIVE_IDLE, PNP_LIVE_BUSY, PNP_LIVE_FINISHED } PnpLiveProgress;
/* Does a little of what is left after a load, unless the page is being served. One thread. */
PnpLiveProgress pnp_live_work(PnpLive *live);

/* In the gate: the job whose PDF is downloaded, with nodes in @arena. */
PnpJob pnp_live_make_print_job(const PnpLive *live, PnpArena *arena);
