/* The user's browser. */
#pragma once

#include <glib.h>

/* Starts the one that BROWSER names, or else the system's, and does not wait for it. */
gboolean pnp_browser_open(const char *address);
