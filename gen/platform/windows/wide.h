/* Between Windows' wide names and error numbers, and ours. */
#pragma once

#include <glib.h>
#include <windows.h>

/* In a form that may be longer than 260 letters. Returns: (nullable): NULL for a name that is not UTF-8. */
wchar_t *pnp_wide_path(const char *path);
/* Without the mark of that form. */
char *pnp_narrow_path(const wchar_t *path);
/* Puts the cause of the last failed call into errno. Returns FALSE. */
gboolean pnp_keep_last_error(void);
