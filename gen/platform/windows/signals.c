/* Ctrl-C and a closed console, which Windows reports on a thread of their own. */
#include "platform/signals.h"

#include <glib.h>
#include <windows.h>

static void (*before_ending)(void);

static BOOL WINAPI handle_ending(DWORD event G_GNUC_UNUSED)
{
    before_ending();
    return FALSE; /* the next handler ends the process */
}

void pnp_signals_install(void (*clean_up)(void))
{
    before_ending = clean_up;
    SetConsoleCtrlHandler(handle_ending, TRUE);
}
