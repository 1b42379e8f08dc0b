/* A kit's making guide. */
#pragma once

#include "job/kit/index.h"
#include "job/kit/look.h"

/* Adds it to @pages (of PnpList): one page, unless it cannot be made to fit. */
void pnp_kit_draw_guide(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding,
                        GPtrArray *pages);
