/* Several files in one sentence. */
#pragma once

#include <glib.h>

/* "a, b, c", or "a, b and 300 more" for very many. Returns: (transfer full). */
char *pnp_list_paths(const GPtrArray *paths);
