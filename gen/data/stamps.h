/* The state of some files when they were read, so that a cache can tell whether they have changed. One thread
 * at a time. */
#pragma once

#include <glib.h>

typedef struct PnpStamps PnpStamps;

PnpStamps *pnp_stamps_new(void);
/* Accepts NULL. */
void pnp_stamps_free(PnpStamps *stamps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpStamps, pnp_stamps_free)

/* Call it before the file is read. The file need not exist. */
void pnp_stamps_add(PnpStamps *stamps, const char *path);
/* Whether every file is surely as it was. */
gboolean pnp_stamps_hold(const PnpStamps *stamps);
/* Adds a copy of each path, in the order in which they came. */
void pnp_stamps_list_paths(const PnpStamps *stamps, GPtrArray *paths);
