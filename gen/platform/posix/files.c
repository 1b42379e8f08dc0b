/* Files through POSIX. */
#include "platform/files.h"

#include "platform/native.h"
#include "platform/posix/linux_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static PnpFileType type_of(const struct stat *status)
{
    if (S_ISREG(status->st_mode))
        return PNP_FILE_PLAIN;
    return S_ISDIR(status->st_mode) ? PNP_FILE_FOLDER : PNP_FILE_SPECIAL;
}

static gint64 microseconds(struct timespec time)
{
    return (gint64)time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

gboolean pnp_file_examine(const char *path, PnpFileStatus *status)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return FALSE;

    *status = (PnpFileStatus){.type = type_of(&found),
                              .size = found.st_size,
                              .device = found.st_dev,
                              .number = found.st_ino,
                              .modified = microseconds(found.st_mtim),
                              .touched = microseconds(found.st_ctim)};
    return TRUE;
}

char *pnp_native_resolve(const char *path)
{
    char *real = realpath(path, NULL);
    char *resolved = g_strdup(real);
    free(real);
    return resolved;
}

FILE *pnp_file_open(const char *path)
{
    return fopen(path, "rb");
}

FILE *pnp_file_create_unique(char *pattern)
{
    int descriptor = g_mkstemp_full(pattern, O_WRONLY, 0666);
    if (descriptor < 0)
        return NULL;

    FILE *stream = fdopen(descriptor, "wb");
    if (stream == NULL) {
        int cause = errno;
        close(descriptor);
        unlink(pattern);
        errno = cause;
    }
    return stream;
}

gboolean pnp_file_copy_access(FILE *stream, const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return FALSE;

    /* Only root may give a file away, but its group may be one of ours. */
    int descriptor = fileno(stream);
    gboolean has_group =
        fchown(descriptor, old.st_uid, old.st_gid) == 0 || fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
    return fchmod(descriptor, old.st_mode & 0777) == 0 && has_group;
}

gboolean pnp_file_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

gboolean pnp_native_swap(const char *path G_GNUC_UNUSED, const char *other G_GNUC_UNUSED)
{
#ifdef SYS_renameat2
    return syscall(SYS_renameat2, AT_FDCWD, path, AT_FDCWD, other, RENAME_EXCHANGE) == 0;
#else
    return FALSE;
#endif
}
