/* Whether a file that is there may be replaced: never by one of another kind. */
#pragma once

#include "base/diag.h"
#include "base/outputs.h"

/* Refuses to put @fresh in place of a file of another kind. Returns whether the run may go on. */
gboolean pnp_check_same_kind(const char *path, PnpBytes fresh, PnpPlace place);

/* The same for all of @outputs, before their commit; and names the files of the same kind that were made by
 * another program or for another purpose. Passes over @inputs (may be NULL), which the commit refuses. */
void pnp_check_replacements(const PnpOutputs *outputs, const GPtrArray *inputs, PnpPlace place);
