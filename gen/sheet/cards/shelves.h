/* Packs pieces of several sizes onto shared sheets, in rows. Arithmetic only. */
#pragma once

#include "sheet/cards/pattern.h"

/* The cards of a batch's last sheet. */
typedef struct {
    PnpSize size;
    int batch;
    int first, count;
    gboolean starts_sheet;
} PnpLeftover;

/* Each piece must fit the frame one way up or the other.
 * Returns: (transfer full): a PnpPattern for each sheet, whose slots count cards from the plan's first. */
GPtrArray *pnp_shelves_pack(const PnpLeftover *leftovers, int count, const PnpSheetFrame *frame,
                            PnpPoint gap);
