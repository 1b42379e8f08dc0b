/* The colour spaces of spot colours. */
#pragma once

#include "base/color.h"
#include "write/pdf/file.h"

/* With the four process inks, as many as a colour space can have. */
#define PNP_PDF_MOST_SPOTS 28

/* The space of one spot colour. */
void pnp_pdf_append_spot_space(GString *out, PnpColor spot);

/* The space of the four process inks and then @spots, an array of PnpColor. It adds an object to @file. */
void pnp_pdf_append_plates_space(GString *out, PnpPdfFile *file, const GArray *spots);
