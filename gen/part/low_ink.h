/* Faces for prototypes, which spare the printer's ink. */
#pragma once

#include "draw/list.h"

/* Backgrounds go white, panels and pictures pale, and light text dark. Returns: (transfer full). */
PnpList *pnp_low_ink_copy(PnpList *face, PnpSize size);
