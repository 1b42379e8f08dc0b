/* The marks that follow one piece: its outline, corner crosses, slits and folds. */
#pragma once

#include "sheet/frame.h"

/* What is drawn over one side of a piece, in the coordinates of that face. The list may be empty. */
PnpList *pnp_piece_marks_new(const PnpDie *die, PnpSide side, const PnpSheetOptions *options);
/* Whether its outline is drawn round the cut rather than on it, and must be kept off the neighbours. */
gboolean pnp_piece_marks_lie_outside(const PnpDie *die, const PnpSheetOptions *options);

/* Dashes that show on any colour. */
void pnp_fold_stroke(PnpList *list, const PnpPath *path, PnpColor color);
