/* Where an element's new values are typed: in its own place, or in an `override`. */
#pragma once

#include "data/yaml/patch.h"
#include "element/spot.h"
#include "preview/edit/files.h"

typedef struct {
    const PnpSourceFile *file; /* one of the user's own */
    PnpPatch *patch;
    gboolean overrides;  /* the element is typed elsewhere */
    gboolean is_shared;  /* an alias takes some of the numbers that change */
    const char *refusal; /* in place of all these: why not, as a sentence for the user */
    PnpArena arena;
} PnpRevision;

/* Fills an empty @revision with what moves the element's grip to @wanted. Returns FALSE with a refusal. */
gboolean pnp_revision_plan(PnpRevision *revision, PnpSourceFiles *files, const PnpSpot *spot, PnpRect wanted);

void pnp_revision_clear(PnpRevision *revision);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpRevision, pnp_revision_clear)

/* Returns: (nullable): the map under `override` that changes the element. */
const PnpNode *pnp_spot_find_override(const PnpSpot *spot);
