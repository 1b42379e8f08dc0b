/* Files and folders through GLib and POSIX. */
#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static PnpFileType type_of(const GStatBuf *status)
{
    if (S_ISREG(status->st_mode))
        return PNP_FILE_PLAIN;
    return S_ISDIR(status->st_mode) ? PNP_FILE_FOLDER : PNP_FILE_SPECIAL;
}

static void read_times(const GStatBuf *found, PnpFileStatus *status)
{
    status->modified = (gint64)found->st_mtime * G_USEC_PER_SEC;
    status->touched = (gint64)found->st_ctime * G_USEC_PER_SEC;
#ifdef __linux__
    status->modified += found->st_mtim.tv_nsec / 1000;
    status->touched += found->st_ctim.tv_nsec / 1000;
#endif
}

gboolean pnp_file_examine(const char *path, PnpFileStatus *status)
{
    GStatBuf found;
    if (g_stat(path, &found) != 0)
        return FALSE;

    *status = (PnpFileStatus){
        .type = type_of(&found), .size = found.st_size, .device = found.st_dev, .number = found.st_ino};
    read_times(&found, status);
    return TRUE;
}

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
        return g_canonicalize_filename(path, NULL);
    return g_strdup_printf("%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT, status.device, status.number);
}

FILE *pnp_file_open(const char *path)
{
    return g_fopen(path, "rb");
}

FILE *pnp_file_create_unique(char *pattern)
{
    int descriptor = g_mkstemp_full(pattern, O_WRONLY, 0666);
    if (descriptor < 0)
        return NULL;

    FILE *stream = fdopen(descriptor, "wb");
    if (stream == NULL) {
        int cause = errno;
        g_close(descriptor, NULL);
        g_unlink(pattern);
        errno = cause;
    }
    return stream;
}

gboolean pnp_file_copy_access(FILE *stream, const char *path)
{
    GStatBuf old;
    if (g_stat(path, &old) != 0)
        return FALSE;

    /* Only root may give a file away, but its group may be one of ours. */
    int descriptor = fileno(stream);
    gboolean has_group =
        fchown(descriptor, old.st_uid, old.st_gid) == 0 || fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
    return fchmod(descriptor, old.st_mode & 0777) == 0 && has_group;
}

gboolean pnp_file_sync(FILE *stream)
{
    return fflush(stream) == 0 && g_fsync(fileno(stream)) == 0;
}

gboolean pnp_file_rename(const char *from, const char *to)
{
    return g_rename(from, to) == 0;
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
