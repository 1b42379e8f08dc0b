/* Converts names and error numbers. */
#include "platform/windows/wide.h"

#include <errno.h>
#include <string.h>

#define LONG_FORM "\\\\?\\"
#define LONG_SHARE LONG_FORM "UNC\\"

wchar_t *pnp_wide_path(const char *path)
{
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    if (strlen(full) < MAX_PATH || g_str_has_prefix(full, LONG_FORM))
        return g_utf8_to_utf16(path, -1, NULL, NULL, NULL);

    g_autofree char *marked = g_str_has_prefix(full, "\\\\") ? g_strconcat(LONG_SHARE, full + 2, NULL)
                                                             : g_strconcat(LONG_FORM, full, NULL);
    return g_utf8_to_utf16(g_strdelimit(marked, "/", '\\'), -1, NULL, NULL, NULL);
}

char *pnp_narrow_path(const wchar_t *path)
{
    g_autofree char *narrow = g_utf16_to_utf8(path, -1, NULL, NULL, NULL);
    if (narrow == NULL || !g_str_has_prefix(narrow, LONG_FORM))
        return g_steal_pointer(&narrow);
    if (g_str_has_prefix(narrow, LONG_SHARE))
        return g_strconcat("\\\\", narrow + strlen(LONG_SHARE), NULL);
    return g_strdup(narrow + strlen(LONG_FORM));
}

gboolean pnp_keep_last_error(void)
{
    static const struct {
        DWORD error;
        int number;
    } causes[] = {{ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},
                  {ERROR_INVALID_DRIVE, ENOENT},    {ERROR_BAD_NETPATH, ENOENT},
                  {ERROR_INVALID_NAME, EINVAL},     {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
                  {ERROR_ACCESS_DENIED, EACCES},    {ERROR_WRITE_PROTECT, EROFS},
                  {ERROR_SHARING_VIOLATION, EBUSY}, {ERROR_LOCK_VIOLATION, EBUSY},
                  {ERROR_USER_MAPPED_FILE, EBUSY},  {ERROR_FILE_EXISTS, EEXIST},
                  {ERROR_ALREADY_EXISTS, EEXIST},   {ERROR_DISK_FULL, ENOSPC}};

    DWORD error = GetLastError();
    errno = EIO;
    for (gsize i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].error == error)
            errno = causes[i].number;
    return FALSE;
}
