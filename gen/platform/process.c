/* Finds the program's own file, and asks about its streams. */
#include "platform/process.h"

#include "platform/paths.h"

#include <sys/random.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static char *find_program(void)
{
    char *linked = g_file_read_link("/proc/self/exe", NULL);
    if (linked != NULL)
        return linked;

    /* Without /proc, main() has left argv[0] as the program's name. */
    g_autofree char *found = g_find_program_in_path(g_get_prgname() != NULL ? g_get_prgname() : "pnpgen");
    return pnp_real_path(found != NULL ? found : ".");
}

char *pnp_program_folder(void)
{
    g_autofree char *program = find_program();
    g_autofree char *absolute = g_canonicalize_filename(program, NULL);
    return g_path_get_dirname(absolute);
}

/* glibc would hand it back, and the system would clear it again page by page. */
void pnp_process_reuse_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

gboolean pnp_process_draw_secret(guint8 *secret, gsize size)
{
    return getentropy(secret, size) == 0;
}

FILE *pnp_standard_input(void)
{
    return stdin;
}

gboolean pnp_errors_reach_terminal(void)
{
    return isatty(fileno(stderr)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}
