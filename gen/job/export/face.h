/* One face as a page of its own. */
#pragma once

#include "job/export/fit.h"

/* The face in the middle of its product's canvas, or else with @bleed round it and @slug round that. A back
 * that the piece lacks is blank. Any thread. */
PnpPage pnp_face_page(const PnpFit *fit, int piece, PnpSide side, double bleed, double slug);

/* From a face's coordinates to those of @page. */
PnpMatrix pnp_face_to_page(const PnpFit *fit, PnpSide side, const PnpPage *page);

/* The room that the marks below need outside the bleed. */
#define PNP_MARKS_SLUG (8 * PNP_MM)

/* Crop and registration marks, on every plate. */
void pnp_page_add_press_marks(PnpPage *page);

/* Solid cuts and dashed folds, each in its overprinting spot colour. */
void pnp_page_add_die_lines(PnpPage *page, const PnpPath *cuts, const PnpPath *folds,
                            const PnpExportOptions *options);
