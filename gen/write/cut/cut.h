/* Paths for a cutting machine, as SVG and DXF in millimetres. */
#pragma once

#include "base/color.h"
#include "draw/path/path.h"

typedef struct {
    PnpSize size;
    PnpPath cuts, folds;
} PnpCutSheet;

/* Copies the paths so that no line is followed twice, and no fold lies on a cut. A figure that shares no edge
 * with an earlier one stays closed; the others keep what is left of them. */
PnpCutSheet pnp_cut_sheet(PnpSize size, const PnpPath *cuts, const PnpPath *folds);
void pnp_cut_sheet_clear(PnpCutSheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpCutSheet, pnp_cut_sheet_clear)

typedef struct {
    PnpColor cut, fold;
} PnpCutColors;

/* Hairlines, in the groups "cut" and "fold". The group "page" has an unseen frame round the sheet. */
char *pnp_cut_to_svg(const PnpCutSheet *sheet, PnpCutColors colors);
/* Release 12 polylines on the layers CUT and FOLD, from the bottom left corner of the sheet. The layer PAGE
 * has a frame round it, in a third colour. */
char *pnp_cut_to_dxf(const PnpCutSheet *sheet, PnpCutColors colors);
