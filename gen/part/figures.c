/* Loads and keeps the parts that figures show. */
#include "part/figures.h"

#include <string.h>

struct PnpFigures {
    PnpLoad load;
    GHashTable *parts; /* by path; NULL for one that failed */
};

PnpFigures *pnp_figures_new(const PnpLoad *load)
{
    PnpFigures *figures = g_new(PnpFigures, 1);
    figures->load = *load;
    figures->load.as_figure = TRUE;
    figures->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)pnp_part_free);
    return figures;
}

void pnp_figures_free(PnpFigures *figures)
{
    g_hash_table_unref(figures->parts);
    g_free(figures);
}

const PnpPart *pnp_figures_load(PnpFigures *figures, const char *path, PnpPlace place)
{
    if (!g_hash_table_contains(figures->parts, path))
        g_hash_table_insert(figures->parts, g_strdup(path), pnp_part_load(&figures->load, path, place));
    return g_hash_table_lookup(figures->parts, path);
}

gboolean pnp_figures_include(const PnpFigures *figures, const char *path)
{
    g_autofree char *wanted = g_canonicalize_filename(path, NULL);
    g_autoptr(GList) paths = g_hash_table_get_keys(figures->parts);

    for (const GList *link = paths; link != NULL; link = link->next) {
        g_autofree char *shown = g_canonicalize_filename(link->data, NULL);
        if (strcmp(shown, wanted) == 0)
            return TRUE;
    }
    return FALSE;
}
