/* See-through text, for formats that paint it letter by letter. */
#pragma once

#include "draw/list.h"

/* Such text darkens where its letters overlap, as at every join of Arabic. Returns: (transfer full)
 * (nullable): a list that paints the run @op in one coat, or NULL where it can be painted as it is. */
PnpList *pnp_letters_in_one_coat(const PnpOp *op);
