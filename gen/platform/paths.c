/* Joins, splits and resolves paths. */
#include "platform/paths.h"

#include "platform/native.h"

#include <string.h>

char *pnp_real_path(const char *path)
{
    char *resolved = pnp_native_resolve(path);
    if (resolved != NULL)
        return resolved;

    g_autofree char *trimmed = g_strdup(path);
    for (gsize end = strlen(trimmed); end > 1 && G_IS_DIR_SEPARATOR(trimmed[end - 1]); end--)
        trimmed[end - 1] = '\0';
    g_autofree char *parent = g_path_get_dirname(trimmed);
    if (strcmp(parent, trimmed) == 0)
        return g_canonicalize_filename(path, NULL);

    g_autofree char *name = g_path_get_basename(trimmed);
    g_autofree char *above = pnp_real_path(parent);
    return g_canonicalize_filename(name, above);
}

/* With the separator after it. */
static gsize folder_length(const char *path)
{
    gsize length = strlen(path);
    while (length > 0 && !G_IS_DIR_SEPARATOR(path[length - 1]))
        length--;
    return length;
}

char *pnp_path_beside(const char *beside, const char *path)
{
    gsize folder = g_path_is_absolute(path) ? 0 : folder_length(beside);
    if (folder == 0 && strcmp(path, "-") == 0) /* a file's name, where it comes from a definition */
        return g_strdup("./-");

    gsize length = strlen(path);
    char *joined = g_malloc(folder + length + 1);
    memcpy(joined, beside, folder);
    memcpy(joined + folder, path, length + 1);
    g_strdelimit(joined + folder, "\\", '/');
    return joined;
}

char *pnp_path_as_folder(const char *folder)
{
    return g_build_filename(folder, G_DIR_SEPARATOR_S, NULL);
}

const char *pnp_path_within(const char *folder, const char *path)
{
    const char *rest = path + strlen(folder);
    while (G_IS_DIR_SEPARATOR(*rest))
        rest++;
    return rest;
}

char *pnp_path_within_slashed(const char *folder, const char *path)
{
    return g_strdelimit(g_strdup(pnp_path_within(folder, path)), "\\", '/');
}

static GStrv split_real_path(const char *path)
{
    g_autofree char *real = pnp_real_path(path);
    return g_strsplit(real, G_DIR_SEPARATOR_S, -1);
}

char *pnp_path_between(const char *from_folder, const char *to_folder)
{
    g_auto(GStrv) from = split_real_path(from_folder);
    g_auto(GStrv) to = split_real_path(to_folder);
    int shared = 0;
    while (from[shared] != NULL && g_strcmp0(from[shared], to[shared]) == 0)
        shared++;

    GString *way = g_string_new(NULL);
    gboolean same_drive = shared > 0;
    for (int i = shared; same_drive && from[i] != NULL; i++)
        if (from[i][0] != '\0')
            g_string_append(way, "../");

    for (int i = shared; to[i] != NULL; i++)
        if (to[i][0] != '\0')
            g_string_append_printf(way, "%s/", to[i]);
    return g_string_free(way, FALSE);
}
