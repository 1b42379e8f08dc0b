/* The user's browser and fonts. */
#pragma once

#include <glib.h>

/* Starts the one that BROWSER names, or else the system's, and does not wait for it. */
gboolean pnp_browser_open(const char *address);
/* The folders that fonts are installed in, whether they exist or not. */
GStrv pnp_desktop_font_folders(void);
