/* Files through Windows' own calls: its C library has no file numbers, and times only to the second. */
#include "platform/files.h"

#include "platform/native.h"
#include "platform/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

#define MICROSECONDS_BEFORE_1970 G_GINT64_CONSTANT(11644473600000000)
#define NAME_TRIES 100
#define RENAME_TRIES 10
#define RENAME_PAUSE_MS 30

/* Others may still replace or remove the file, as an editor does when it saves, and we do at Ctrl-C. */
static HANDLE open_handle(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    g_autofree wchar_t *wide = pnp_wide_path(path);
    HANDLE file =
        CreateFileW(wide != NULL ? wide : L"", access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, creation, flags, NULL);
    if (file == INVALID_HANDLE_VALUE)
        pnp_keep_last_error();
    return file;
}

/* Of a file or a folder. */
static HANDLE open_to_ask(const char *path)
{
    return open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

static gint64 microseconds(LARGE_INTEGER time)
{
    return time.QuadPart / 10 - MICROSECONDS_BEFORE_1970;
}

static gboolean examine(HANDLE file, PnpFileStatus *status)
{
    *status = (PnpFileStatus){.type = PNP_FILE_SPECIAL};
    if (GetFileType(file) != FILE_TYPE_DISK)
        return TRUE;

    BY_HANDLE_FILE_INFORMATION found;
    FILE_BASIC_INFO times;
    if (!GetFileInformationByHandle(file, &found) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))
        return pnp_keep_last_error();

    status->type = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PNP_FILE_FOLDER : PNP_FILE_PLAIN;
    status->size = (gint64)found.nFileSizeHigh << 32 | found.nFileSizeLow;
    status->device = found.dwVolumeSerialNumber;
    status->number = (guint64)found.nFileIndexHigh << 32 | found.nFileIndexLow;
    status->modified = microseconds(times.LastWriteTime);
    status->touched = microseconds(times.ChangeTime);
    return TRUE;
}

gboolean pnp_file_examine(const char *path, PnpFileStatus *status)
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return FALSE;

    gboolean examined = examine(file, status);
    CloseHandle(file);
    return examined;
}

char *pnp_native_resolve(const char *path)
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;

    DWORD room = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
    g_autofree wchar_t *real = g_new0(wchar_t, room);
    DWORD length = GetFinalPathNameByHandleW(file, real, room, 0);
    CloseHandle(file);
    return length > 0 && length < room ? pnp_narrow_path(real) : g_canonicalize_filename(path, NULL);
}

/* Takes the handle. */
static FILE *stream_of(HANDLE file, int flags, const char *mode)
{
    if (file == INVALID_HANDLE_VALUE)
        return NULL;

    int descriptor = _open_osfhandle((intptr_t)file, flags | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(file);
        return NULL;
    }

    FILE *stream = _fdopen(descriptor, mode);
    if (stream == NULL)
        _close(descriptor);
    return stream;
}

FILE *pnp_file_open(const char *path)
{
    return stream_of(open_handle(path, GENERIC_READ, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL), _O_RDONLY, "rb");
}

FILE *pnp_file_create_unique(char *pattern)
{
    char *letters = g_strrstr(pattern, "XXXXXX");
    HANDLE file = INVALID_HANDLE_VALUE;
    for (int i = 0; i < NAME_TRIES; i++) {
        for (gsize j = 0; j < strlen("XXXXXX"); j++)
            letters[j] = (char)g_random_int_range('a', 'z' + 1);

        file = open_handle(pattern, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL);
        if (file != INVALID_HANDLE_VALUE || errno != EEXIST)
            break;
    }
    return stream_of(file, _O_WRONLY, "wb");
}

/* A new file has the rights of its folder, as the old one had unless they were set by hand. */
gboolean pnp_file_copy_access(FILE *stream G_GNUC_UNUSED, const char *path G_GNUC_UNUSED)
{
    return FALSE;
}

/* Windows only denies access to a file that it is asked to replace, whatever the reason. */
static gboolean is_held(const char *path)
{
    g_autofree wchar_t *wide = pnp_wide_path(path);
    HANDLE file = CreateFileW(wide, GENERIC_READ, 0, NULL, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;

    CloseHandle(file);
    return FALSE;
}

static gboolean rename_once(const char *from, const char *to)
{
    g_autofree wchar_t *wide_from = pnp_wide_path(from);
    g_autofree wchar_t *wide_to = pnp_wide_path(to);
    if (wide_from == NULL || wide_to == NULL) {
        errno = EINVAL;
        return FALSE;
    }
    if (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING))
        return TRUE;

    pnp_keep_last_error();
    int cause = errno;
    errno = cause == EACCES && is_held(to) ? EBUSY : cause;
    return FALSE;
}

/* A virus scanner holds every new file for a moment. */
gboolean pnp_file_rename(const char *from, const char *to)
{
    for (int i = 1; !rename_once(from, to); i++) {
        if (errno != EBUSY || i == RENAME_TRIES)
            return FALSE;
        Sleep(RENAME_PAUSE_MS);
    }
    return TRUE;
}

gboolean pnp_native_swap(const char *path G_GNUC_UNUSED, const char *other G_GNUC_UNUSED)
{
    return FALSE;
}
