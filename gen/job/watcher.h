/* Waits until a build's inputs are no longer what that build read. */
#pragma once

#include "job/job.h"

typedef struct PnpWatcher PnpWatcher;

/* @inputs, NULL-terminated, are watched from the start. */
PnpWatcher *pnp_watcher_new(const char *const *inputs);
void pnp_watcher_free(PnpWatcher *watcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpWatcher, pnp_watcher_free)

/* Waits for a save that is under way to end, and notes the state of the files. Build straight after it. */
void pnp_watcher_settle(PnpWatcher *watcher);

/* Returns once an input of that build has changed, which may have happened while it ran. */
void pnp_watcher_wait(PnpWatcher *watcher, const PnpSummary *summary);

/* Its steps, for a caller with other work. */

/* Takes @inputs as the paths to watch. Returns whether a new one was touched since the watcher settled. */
gboolean pnp_watcher_follow(PnpWatcher *watcher, const GPtrArray *inputs);
/* Looks at each of them, and does not wait. */
gboolean pnp_watcher_sees_change(PnpWatcher *watcher);
/* Until one may have changed, or the default main context is woken; a second at most. */
void pnp_watcher_sleep(PnpWatcher *watcher);
