/* The shape that a part is cut to. */
#pragma once

#include "job/export/target.h"

/* By the name of its outline. */
PnpCutShape pnp_part_cut_shape(const PnpPart *part);

/* The shape of a vendor's die that would cut it, turned if need be: by what the outline is, however it was
 * written. A vendor's hexagon has its corners at the ends of its longer axis. */
PnpCutShape pnp_part_sold_shape(const PnpPart *part);
