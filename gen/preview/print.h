/* The PDF that the page hands out, and the command that gives the same file. */
#pragma once

#include "preview/scene.h"

/* Returns: (transfer full): where the command puts the file: after -o, or else named like the first part of a
 * sound @scene. */
char *pnp_print_name_file(const PnpScene *scene);

/* Returns: (transfer full): for a POSIX shell, in the folder where the preview was started. */
char *pnp_print_write_command(const PnpJob *job, const char *path);

/* Builds it anew, as that command would. No other run may be at work meanwhile.
 * Returns: (transfer full) (nullable): NULL with the message that stopped it. */
GBytes *pnp_print_build(const PnpJob *job, GError **error);
