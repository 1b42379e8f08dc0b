/* A run that stays loaded, so that any face or sheet of it can be drawn when the page asks. */
#pragma once

#include "job/document.h"

typedef struct {
    PnpJob job;
    PnpDiags *diags;
    PnpSummary summary;
    PnpRun *run;
    gboolean is_sound;     /* it loaded without errors */
    PnpDocument *document; /* its PDF; NULL until it is planned */
    int checked_pages;
    GArray *causes; /* the PnpSpan of each message that the page was last given */
    PnpArena arena;
} PnpScene;

/* Fill in its job, with nodes in its arena, and then load it. */
PnpScene *pnp_scene_new(void);
/* Accepts NULL. */
void pnp_scene_free(PnpScene *scene);

/* Another scene of the job's workspace must be freed first. With a @path, that file is taken to hold @bytes.
 */
void pnp_scene_load(PnpScene *scene, const char *path, GBytes *bytes);

/* Of a sound one. It changes the run, so nothing may be drawn meanwhile. */
void pnp_scene_plan(PnpScene *scene);
/* Draws one more page for its messages. Returns FALSE when none is left. */
gboolean pnp_scene_check_page(PnpScene *scene);

/* Returns: (nullable): NULL past the last. */
const PnpEntry *pnp_scene_get_entry(const PnpScene *scene, int index);

/* One side of one piece. */
typedef struct {
    int part, piece;
    PnpSide side;
} PnpFaceName;

/* Returns: (nullable): its part; NULL where the scene has no such face. */
const PnpPart *pnp_scene_find_face(const PnpScene *scene, PnpFaceName face);
