/* From the inputs on a command line to a run's entries. */
#pragma once

#include "job/run.h"

/* Loads every input, applies --only, and counts the cards into the summary. Returns FALSE after errors. */
gboolean pnp_run_load_inputs(PnpRun *run);

/* Where an entry's files go: @folder, or a kit's own folder in it when the run has further inputs. */
char *pnp_entry_folder(const PnpRun *run, const PnpEntry *entry, const char *folder);

/* Returns: (transfer full): the names of the bundled games. */
GPtrArray *pnp_games_list(void);
