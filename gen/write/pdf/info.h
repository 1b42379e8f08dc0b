/* What a PDF file says about itself. */
#pragma once

#include "write/pdf/file.h"
#include "write/pdf/pdf.h"

/* Adds the title and dates; then a home file's wishes for printing, or what PDF/X asks of a shop's.
 * Call it after all other objects are added, since the file's ID is made from them. */
void pnp_pdf_describe(PnpPdfFile *file, const PnpPdfOptions *options);
