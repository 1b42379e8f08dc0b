/* Tells the files that pnpgen wrote from the user's own, which are never removed. */
#pragma once

#include <glib.h>

gboolean pnp_file_is_ours(const char *path);
