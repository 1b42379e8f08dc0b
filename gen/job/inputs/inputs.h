/* From the inputs on a command line to a run's entries. */
#pragma once

#include "job/run.h"
#include "part/definition.h"

/* Loads every input, applies --only, and counts the cards into the summary. Returns FALSE after errors. */
gboolean pnp_run_load_inputs(PnpRun *run);

/* Adds entries for the parts of one definition, which may be a kit. */
void pnp_run_add_definition(PnpRun *run, PnpDefinition *definition);
/* Makes an entry like @model for each of @parts, and takes them out of that array. */
void pnp_run_add_parts(PnpRun *run, GPtrArray *parts, PnpEntry model);

/* Where an entry's files go: @folder, or a kit's own folder in it when the run has further inputs. */
char *pnp_entry_folder(const PnpRun *run, const PnpEntry *entry, const char *folder);
