/* What every definition in one run shares. */
#pragma once

#include "data/loader.h"
#include "part/options.h"
#include "part/workspace.h"

typedef struct {
    const PnpOptions *options;
    PnpDiags *diags;
    PnpLoader *loader;

    PnpWorkspace *workspace;
    gboolean owns_workspace;
    PnpArtStore *art;
    const PnpFonts *fonts; /* without any definition's names: for our own captions */
    GHashTable *wordings;  /* see load.h */

    int subjects;               /* the cards so far, which gives each its order */
    _Atomic gboolean exhausted; /* a face has passed its limit, so the run has failed and draws no more */
} PnpContext;

/* Borrows its arguments, and refreshes @workspace. NULL @options are the defaults, and without a @workspace
 * it makes one of its own. */
PnpContext *pnp_context_new(const PnpOptions *options, PnpWorkspace *workspace, PnpDiags *diags);
void pnp_context_free(PnpContext *context);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpContext, pnp_context_free)

/* Returns: (transfer full): every path that was read or looked for, in no fixed order. */
GPtrArray *pnp_context_list_paths(const PnpContext *context);
