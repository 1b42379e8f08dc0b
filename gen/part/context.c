/* Sets up and frees what a run's definitions share. */
#include "part/context.h"

PnpContext *pnp_context_new(const PnpOptions *options, PnpWorkspace *workspace, PnpDiags *diags)
{
    static const PnpOptions defaults;
    PnpContext *context = g_new0(PnpContext, 1);
    context->options = options != NULL ? options : &defaults;
    context->diags = diags;
    context->loader = pnp_loader_new();
    context->wordings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    context->styled = pnp_styled_cells_new();
    context->languages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    context->settable = g_hash_table_new(g_str_hash, g_str_equal);

    context->owns_workspace = workspace == NULL;
    context->workspace = workspace != NULL ? workspace : pnp_workspace_new(0);
    pnp_workspace_refresh(context->workspace);
    context->art = context->workspace->art;
    context->fonts = pnp_font_library_get_fonts(context->workspace->fonts);
    return context;
}

void pnp_context_free(PnpContext *context)
{
    if (context == NULL)
        return;

    g_hash_table_unref(context->wordings);
    g_hash_table_unref(context->languages);
    g_hash_table_unref(context->settable);
    pnp_styled_cells_free(context->styled);
    pnp_loader_free(context->loader);
    if (context->owns_workspace)
        pnp_workspace_free(context->workspace);
    g_free(context);
}

gboolean pnp_context_keep_looks(PnpContext *context, PnpTable *table)
{
    if (table->styled_count == 0)
        return FALSE;

    for (int i = 0; i < table->styled_count; i++)
        pnp_styled_cells_add(context->styled, table->styled[i].plain, table->styled[i].marked);
    pnp_loader_keep(context->loader, table, (GDestroyNotify)pnp_table_free);
    return TRUE;
}

GPtrArray *pnp_context_list_paths(const PnpContext *context)
{
    GPtrArray *paths = pnp_loader_list_paths(context->loader);
    pnp_workspace_list_paths(context->workspace, paths);
    return paths;
}
