/* Starts the browser, and knows where fonts lie. */
#include "platform/desktop.h"

#include <windows.h>

#define SHELL_LAST_ERROR 32

gboolean pnp_browser_open(const char *address)
{
    const char *chosen = g_getenv("BROWSER");
    g_autofree wchar_t *program = chosen != NULL ? g_utf8_to_utf16(chosen, -1, NULL, NULL, NULL) : NULL;
    g_autofree wchar_t *wide = g_utf8_to_utf16(address, -1, NULL, NULL, NULL);

    if (program != NULL && program[0] != 0 &&
        (INT_PTR)ShellExecuteW(NULL, NULL, program, wide, NULL, SW_SHOWNORMAL) > SHELL_LAST_ERROR)
        return TRUE;
    return (INT_PTR)ShellExecuteW(NULL, NULL, wide, NULL, NULL, SW_SHOWNORMAL) > SHELL_LAST_ERROR;
}

GStrv pnp_desktop_font_folders(void)
{
    const char *windows = g_getenv("SystemRoot");
    g_autofree char *shared = g_build_filename(windows != NULL ? windows : "C:\\Windows", "Fonts", NULL);
    g_autofree char *own = g_build_filename(g_get_user_data_dir(), "Microsoft", "Windows", "Fonts", NULL);
    return g_strdupv((char *[]){shared, own, NULL});
}
