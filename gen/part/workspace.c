/* Holds the caches, and keeps them true to their files. */
#include "part/workspace.h"

PnpWorkspace *pnp_workspace_new(gsize kept_bytes)
{
    PnpWorkspace *workspace = g_new(PnpWorkspace, 1);
    *workspace = (PnpWorkspace){pnp_font_library_new(), pnp_art_store_new(kept_bytes)};
    return workspace;
}

void pnp_workspace_free(PnpWorkspace *workspace)
{
    if (workspace == NULL)
        return;

    pnp_art_store_free(workspace->art);
    pnp_font_library_free(workspace->fonts);
    g_free(workspace);
}

void pnp_workspace_refresh(PnpWorkspace *workspace)
{
    pnp_art_store_refresh(workspace->art);

    /* Any shaped word may fall back on any font, so they go together. */
    if (!pnp_font_library_is_current(workspace->fonts)) {
        pnp_font_library_free(workspace->fonts);
        workspace->fonts = pnp_font_library_new();
    }
}

void pnp_workspace_list_paths(const PnpWorkspace *workspace, GPtrArray *paths)
{
    pnp_art_store_list_paths(workspace->art, paths);
    pnp_font_library_list_paths(workspace->fonts, paths);
}
