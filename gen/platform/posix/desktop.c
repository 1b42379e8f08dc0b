/* Starts a browser that outlives the program, and knows where fonts lie. */
#include "platform/desktop.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

/* It would inherit the signals that we block, and Ctrl-C in our terminal would close it. */
static void detach(gpointer unused G_GNUC_UNUSED)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    setsid();
}

/* By custom the variable lists commands with colons between, in which %s may stand for the address. */
static gboolean start(const char *command, const char *address)
{
    g_autoptr(GString) line = g_string_new(command);
    if (g_string_replace(line, "%s", address, 0) == 0)
        g_string_append_printf(line, " %s", address);

    g_auto(GStrv) words = NULL;
    return g_shell_parse_argv(line->str, NULL, &words, NULL) &&
           g_spawn_async(NULL, words, NULL,
                         G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                         detach, NULL, NULL, NULL);
}

gboolean pnp_browser_open(const char *address)
{
    const char *chosen = g_getenv("BROWSER");
    g_auto(GStrv) commands = g_strsplit(chosen != NULL ? chosen : "", ":", -1);
    for (char **command = commands; *command != NULL; command++)
        if (**command != '\0' && start(*command, address))
            return TRUE;
    return start(OPENER, address);
}

GStrv pnp_desktop_font_folders(void)
{
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
#ifdef __APPLE__
    g_autofree char *own = g_build_filename(g_get_home_dir(), "Library", "Fonts", NULL);
    g_strv_builder_add_many(folders, "/System/Library/Fonts", "/Library/Fonts", own, NULL);
#else
    g_autofree char *own = g_build_filename(g_get_user_data_dir(), "fonts", NULL);
    g_autofree char *older = g_build_filename(g_get_home_dir(), ".fonts", NULL);
    g_strv_builder_add_many(folders, "/usr/share/fonts", "/usr/local/share/fonts", own, older, NULL);
#endif
    return g_strv_builder_end(folders);
}
