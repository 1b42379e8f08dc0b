/* The table on a kit's first page. */
#pragma once

#include "job/kit/index.h"
#include "job/kit/look.h"

/* Adds its heading and its rows. */
void pnp_kit_add_contents(PnpKitLook *look, const PnpKitIndex *index, GArray *bands);
