/* The running program, its command line and its standard streams. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Call first, before any thread. From then on the standard streams pass bytes unchanged, and a terminal reads
 * them as UTF-8. Returns: (transfer none): the words after the program's name, in UTF-8. */
char **pnp_process_begin(char **argv);
/* The folder that the program's own file lies in. */
char *pnp_program_folder(void);
/* Fills @secret with up to 256 bytes that no other program can guess. */
gboolean pnp_process_draw_secret(guint8 *secret, gsize size);
FILE *pnp_standard_input(void);
/* Whether standard error is a terminal that takes control codes. */
gboolean pnp_errors_reach_terminal(void);
