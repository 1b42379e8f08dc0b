/* The files of earlier runs. This is the only place that removes one: a file goes if this run supersedes it,
 * and then the summary says so. Where the run has only some cards or sides, it stays and is named. */
#pragma once

#include "job/run.h"

/* Whether the file says that an earlier run wrote it for @purpose, or is too old to say for which. */
gboolean pnp_earlier_serves(const char *path, PnpPurpose purpose);

/* Returns: (transfer full): the paths of such files in @folder that are named @stem and a tail which matches
 * the regular expression @tails. */
GPtrArray *pnp_earlier_list(const char *folder, const char *stem, const char *tails, PnpPurpose purpose);

/* The file could pass for one of this run's. Nothing comes of that if the run writes or reads it. */
void pnp_earlier_supersede(PnpRun *run, const char *path);
void pnp_earlier_supersede_all(PnpRun *run, const GPtrArray *paths);

/* The file has such a name, but may be of another export: it stays, and is named. */
void pnp_earlier_doubt(PnpRun *run, const char *path);

/* Says which files a run with only some cards or sides replaces. Call it when all of its own are written. */
void pnp_earlier_note_narrowed(PnpRun *run);

/* Returns: (transfer full): the files in @folder that say they are for @purpose, and that will stay beside
 * this run's. Call it when all of those are written. */
GPtrArray *pnp_earlier_list_strangers(PnpRun *run, const char *folder, PnpPurpose purpose);

/* For pnp_run_finish(). The first names the files that stay, and leaves in the run those that are to go; the
 * second removes them, after the commit. */
void pnp_earlier_settle(PnpRun *run, const GPtrArray *inputs);
void pnp_earlier_remove(PnpRun *run);
