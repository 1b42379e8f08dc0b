/* A kit's first page. */
#pragma once

#include "job/kit/index.h"
#include "job/kit/look.h"

#define PNP_KIT_HEADER_BLEED (3 * PNP_MM)

/* Adds it to @pages (of PnpList), and further ones where its words or its list of parts run over. */
void pnp_kit_draw_cover(PnpKitLook *look, const PnpKitIndex *index, int leaflet_sheets, GPtrArray *pages);
