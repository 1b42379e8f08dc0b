/* The caches that can outlast a run: open fonts, shaped words and loaded pictures. One run at a time. */
#pragma once

#include "art/art.h"
#include "text/font/font.h"

typedef struct {
    PnpFontLibrary *fonts;
    PnpArtStore *art;
} PnpWorkspace;

/* Of decoded and packed pictures, where one run follows another. */
#define PNP_KEPT_PICTURE_BYTES ((gsize)512 << 20)

/* @kept_bytes is 0 for a single run. */
PnpWorkspace *pnp_workspace_new(gsize kept_bytes);
/* Accepts NULL. */
void pnp_workspace_free(PnpWorkspace *workspace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpWorkspace, pnp_workspace_free)

/* Before a run: forgets whatever came from a file that has changed. */
void pnp_workspace_refresh(PnpWorkspace *workspace);
/* After a run: adds a copy of the path of each picture and font that it may depend on. */
void pnp_workspace_list_paths(const PnpWorkspace *workspace, GPtrArray *paths);
