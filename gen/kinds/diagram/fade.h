/* Pale copies of drawings. */
#pragma once

#include "draw/list.h"

/* Mixes every colour with the share @fade of white, but for lines thinner than @finest, which would vanish.
 * Returns: (transfer full). */
PnpList *pnp_fade_copy(PnpList *list, double fade, double finest);
