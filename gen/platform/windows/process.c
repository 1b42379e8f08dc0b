/* Reads the command line in Unicode, and sets up the console. */
#include "platform/process.h"

#include "platform/paths.h"
#include "platform/windows/wide.h"

#include <bcrypt.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#define LONGEST_PATH 32768

static GStrv words;
static UINT earlier_code_page;

/* The console is the shell's, and outlives us. */
static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

char **pnp_process_begin(char **argv G_GNUC_UNUSED)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);

    earlier_code_page = GetConsoleOutputCP();
    if (earlier_code_page != 0 && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);

    words = g_win32_get_command_line();
    return words[0] != NULL ? words + 1 : words;
}

char *pnp_program_folder(void)
{
    g_autofree wchar_t *wide = g_new0(wchar_t, LONGEST_PATH + 1);
    GetModuleFileNameW(NULL, wide, LONGEST_PATH);
    g_autofree char *program = pnp_narrow_path(wide);
    g_autofree char *real = pnp_real_path(program != NULL ? program : ".");
    return g_path_get_dirname(real);
}

gboolean pnp_process_draw_secret(guint8 *secret, gsize size)
{
    return BCRYPT_SUCCESS(BCryptGenRandom(NULL, secret, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG));
}

FILE *pnp_standard_input(void)
{
    return stdin;
}

/* A console takes control codes once it is asked to, and one from before Windows 10 refuses. */
gboolean pnp_errors_reach_terminal(void)
{
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(errors, &mode) && SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
