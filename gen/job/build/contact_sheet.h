/* The contact sheet: one of each card, reduced to fit a single page. */
#pragma once

#include "job/document.h"

/* Of the decks among the run's entries. Returns: (nullable): NULL after errors. */
PnpDocument *pnp_contact_sheet_new(PnpRun *run);
