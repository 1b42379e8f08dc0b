/* Printing only some of a run's pieces. */
#pragma once

#include "job/run.h"

/* Skips every piece that --only does not name. A term that names nothing is an error. */
void pnp_run_select(PnpRun *run);

/* Drops the entries that have nothing left to print, and counts the cards again. */
void pnp_run_drop_skipped(PnpRun *run);

/* Leaves at most @copies of @piece to be printed. */
void pnp_piece_limit(PnpPiece *piece, int copies);

/* Returns: (transfer full): a term of --only that picks the run's entry at @index, and nothing else. */
char *pnp_run_name_part(const PnpRun *run, int index);
