/* What is done with files and folders in the same way on every system. */
#include "platform/files.h"

#include "platform/native.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

gboolean pnp_file_is_readable(const char *path)
{
    return g_access(path, R_OK) == 0;
}

gboolean pnp_file_is_writable(const char *path)
{
    return g_access(path, W_OK) == 0;
}

char *pnp_file_identify(const char *path)
{
    PnpFileStatus status;
    if (!pnp_file_examine(path, &status))
        return NULL;

    if (status.number == 0)
        return pnp_native_resolve(path);
    return g_strdup_printf("%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT, status.device, status.number);
}

gboolean pnp_file_sync(FILE *stream)
{
    return fflush(stream) == 0 && g_fsync(fileno(stream)) == 0;
}

gboolean pnp_file_swap(const char *path, const char *other)
{
    if (pnp_native_swap(path, other))
        return TRUE;

    g_autofree char *spare = g_strconcat(path, "~", NULL);
    if (!pnp_file_rename(other, spare))
        return FALSE;
    if (pnp_file_rename(path, other))
        return pnp_file_rename(spare, path);

    int cause = errno;
    pnp_file_rename(spare, other);
    errno = cause;
    return FALSE;
}

void pnp_file_remove(const char *path)
{
    g_unlink(path);
}

gboolean pnp_folder_make(const char *path)
{
    return g_mkdir(path, 0777) == 0;
}

void pnp_folder_remove(const char *path)
{
    g_rmdir(path);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *pnp_folder_list(const char *path)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    if (dir == NULL)
        return names;

    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir))
        if (name[0] != '.')
            g_ptr_array_add(names, g_strdup(name));

    g_ptr_array_sort(names, compare_names);
    return names;
}

GPtrArray *pnp_folder_list_stems(const char *path, const char *ending)
{
    g_autoptr(GPtrArray) files = pnp_folder_list(path);
    GPtrArray *stems = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < files->len; i++) {
        const char *name = files->pdata[i];
        if (g_str_has_suffix(name, ending))
            g_ptr_array_add(stems, g_strndup(name, strlen(name) - strlen(ending)));
    }
    return stems;
}
