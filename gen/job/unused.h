/* Flags that a run accepts and has no use for. One command line may serve many games, so they get a note. */
#pragma once

#include "job/run.h"
#include "sheet/plan.h"

/* @name must last as long as the run. */
void pnp_run_heed(PnpRun *run, const char *name);
/* Heeds the sheet flags that do something for @plan. */
void pnp_run_heed_plan(PnpRun *run, const PnpPlan *plan);

/* Notes the flag @name if it was given and not heeded. @why ends the sentence "--NAME has no effect". */
void pnp_run_note_unused(PnpRun *run, const char *name, const char *why);

/* The same for the flags of a kind. */
void pnp_run_note_unused_sheet_flags(PnpRun *run);
void pnp_run_note_unused_resolution(PnpRun *run, PnpFormat format);
void pnp_run_note_unused_size(PnpRun *run);
/* --set and --data, without which other cards are printed than were asked for. */
void pnp_run_report_unused_values(PnpRun *run);
