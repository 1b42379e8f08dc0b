/* Finds the program's own file, and asks about its streams. */
#include "platform/process.h"

#include "platform/paths.h"
#include "platform/posix/linux_calls.h"

#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

char **pnp_process_begin(char **argv)
{
#ifdef __GLIBC__
    /* It would hand back each picture's memory, and the system would clear that again page by page. */
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
    g_set_prgname(argv[0]);
    return argv[0] != NULL ? argv + 1 : argv;
}

static char *find_program(void)
{
    char *linked = g_file_read_link("/proc/self/exe", NULL);
    if (linked != NULL)
        return linked;

    /* Without /proc, there is only the name that it was started by. */
    g_autofree char *found = g_find_program_in_path(g_get_prgname() != NULL ? g_get_prgname() : "pnpgen");
    return pnp_real_path(found != NULL ? found : ".");
}

char *pnp_program_folder(void)
{
    g_autofree char *program = find_program();
    g_autofree char *absolute = g_canonicalize_filename(program, NULL);
    return g_path_get_dirname(absolute);
}

/* getentropy() is younger than glibc 2.17. */
gboolean pnp_process_draw_secret(guint8 *secret, gsize size)
{
#ifdef SYS_getrandom
    if (syscall(SYS_getrandom, secret, size, 0) == (long)size)
        return TRUE;
#endif
    FILE *source = fopen("/dev/urandom", "rb");
    if (source == NULL)
        return FALSE;

    gboolean drawn = fread(secret, 1, size, source) == size;
    fclose(source);
    return drawn;
}

FILE *pnp_standard_input(void)
{
    return stdin;
}

gboolean pnp_errors_reach_terminal(void)
{
    return isatty(fileno(stderr)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}
