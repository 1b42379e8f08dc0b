/* Faces for prototypes, which spare the printer's ink. */
#pragma once

#include "part/part.h"

/* Backgrounds go white, panels and pictures pale, and light text dark. Returns: (transfer full). */
PnpList *pnp_low_ink_copy(PnpList *face, PnpSize size);
/* The same for a piece, whose background leaves a line of its colour along the cut. */
PnpList *pnp_low_ink_copy_piece(PnpList *face, const PnpDie *die, PnpSide side);
/* For a picture of a piece: its face in the ink of this run, without preflight. Returns: (transfer full). */
PnpList *pnp_low_ink_draw_piece(const PnpPart *part, int piece, PnpSide side);
