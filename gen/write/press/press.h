/* PDF/X for a print shop: the PDF writer, with each page prepared for a press first. */
#pragma once

#include "write/pdf/pdf.h"

/* As pnp_pdf_writer_new(). The options must have a separator. */
PnpWriter *pnp_press_writer_new(PnpOutputs *outputs, const char *path, const PnpPdfOptions *options);
