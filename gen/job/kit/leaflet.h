/* A kit's first page and guide, as a part whose pieces are pages. */
#pragma once

#include "job/kit/index.h"

/* @leaflet_sheets is what it is taken to add to the sheets of @index. It leaves @slack free at the foot of
 * each page. Returns: (nullable): NULL after errors. */
PnpPart *pnp_kit_leaflet_new(PnpRun *run, const PnpKit *kit, const PnpKitIndex *index,
                             const PnpSheetOptions *binding, int leaflet_sheets, double slack);
