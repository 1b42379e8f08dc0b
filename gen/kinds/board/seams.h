/* Where a board may be cut into tiles: at its own `seams:`, and else between its cells. */
#pragma once

#include "kinds/board/grid/grid.h"
#include "part/part.h"

extern const PnpKeyTable pnp_seam_keys;

/* Sets the part's seams from @node, which may be NULL, and its gaps from @grid. */
gboolean pnp_board_seams_read(PnpPart *part, const PnpReader *reader, const PnpNode *node,
                              const PnpGrid *grid);
