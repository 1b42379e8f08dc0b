/* Keeps files by their identities. */
#include "base/file_set.h"

#include "platform/files.h"

GHashTable *pnp_file_set_new(const GPtrArray *paths)
{
    GHashTable *set = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    pnp_file_set_add(set, paths);
    return set;
}

void pnp_file_set_add(GHashTable *set, const GPtrArray *paths)
{
    for (guint i = 0; paths != NULL && i < paths->len; i++) {
        char *identity = pnp_file_identify(paths->pdata[i]);
        if (identity != NULL)
            g_hash_table_add(set, identity);
    }
}

gboolean pnp_file_set_has(GHashTable *set, const char *path)
{
    g_autofree char *identity = pnp_file_identify(path);
    return identity != NULL && g_hash_table_contains(set, identity);
}
