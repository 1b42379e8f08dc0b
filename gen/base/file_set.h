/* Sets of files by identity, not by name: there are links, and some disks take "Spark" and "spark" for one.
 */
#pragma once

#include <glib.h>

/* Of those of @paths that exist now; @paths may be NULL. Returns: (transfer full). */
GHashTable *pnp_file_set_new(const GPtrArray *paths);
void pnp_file_set_add(GHashTable *set, const GPtrArray *paths);
gboolean pnp_file_set_has(GHashTable *set, const char *path);
