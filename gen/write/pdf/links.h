/* The link annotations of a PDF file. */
#pragma once

#include "draw/links.h"
#include "write/pdf/file.h"

typedef struct PnpPdfLinks PnpPdfLinks;

PnpPdfLinks *pnp_pdf_links_new(PnpPdfFile *file);
void pnp_pdf_links_free(PnpPdfLinks *links);

/* Takes @found, an array of PnpLink whose boxes are in the page's own units, with y running up. */
void pnp_pdf_links_add_page(PnpPdfLinks *links, PnpPdfObject *page, GArray *found);
/* After the last page. A link to a page that the file does not hold is left out. */
void pnp_pdf_links_write(PnpPdfLinks *links);
