/* The edits that the preview has saved, to undo and redo them. One thread at a time. */
#pragma once

#include <glib.h>

/* All zeros is an empty one. */
typedef struct {
    GQueue done, undone; /* the last step comes first */
} PnpHistory;

void pnp_history_clear(PnpHistory *history);

/* Both write a file through pnp_source_file_replace(), and change nothing where that fails. */
gboolean pnp_history_save(PnpHistory *history, const char *path, GBytes *before, GBytes *after,
                          GError **error);
/* Undoes the last step, or with @forward redoes one. */
gboolean pnp_history_step(PnpHistory *history, gboolean forward, GError **error);
