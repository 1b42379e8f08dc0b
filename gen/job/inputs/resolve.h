/* From a word on the command line to a path. */
#pragma once

#include "job/run.h"

/* Returns: (nullable): NULL after an error. */
char *pnp_input_resolve(PnpRun *run, const char *input);

gboolean pnp_is_definition_file(const char *path);
/* A definition with one of the usual names, or else the only one there. Returns: (nullable). */
char *pnp_folder_find_definition(const char *folder);

/* Returns: (transfer full): the names of the bundled games. */
GPtrArray *pnp_games_list(void);

/* Once all is loaded, names the definitions in an input @folder that it does not stand for. */
void pnp_folder_note_unread(PnpRun *run, const char *folder);
