/* The running program and its standard streams. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* The folder that the program's own file lies in. */
char *pnp_program_folder(void);
/* Asks the allocator to keep freed memory of a picture's size for the next picture. Before any thread. */
void pnp_process_reuse_memory(void);
/* Fills @secret with up to 256 bytes that no other program can guess. */
gboolean pnp_process_draw_secret(guint8 *secret, gsize size);
FILE *pnp_standard_input(void);
/* Whether standard error is a terminal that takes control codes. */
gboolean pnp_errors_reach_terminal(void);
