/* How large a PDF file will be, told before it is written. Only pictures count: all else is small. */
#pragma once

#include "write/pdf/pdf.h"

/* Quick, and rarely too little: the bytes that a file may hold of @image. */
double pnp_pdf_bound_picture(const PnpPdfOptions *options, const PnpImage *image);

typedef struct PnpPdfWeights PnpPdfWeights;

/* Borrows @options, which state their most_bytes. */
PnpPdfWeights *pnp_pdf_weights_new(const PnpPdfOptions *options);
void pnp_pdf_weights_free(PnpPdfWeights *weights);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPdfWeights, pnp_pdf_weights_free)

/* Each page in turn, and then pnp_pdf_weights_settle(), which packs a few of their pictures. */
void pnp_pdf_weights_add_page(PnpPdfWeights *weights, const PnpPage *page);
gboolean pnp_pdf_weights_settle(PnpPdfWeights *weights, GError **error);

/* The bytes of a file with @count pages from @first on. */
double pnp_pdf_weights_sum(const PnpPdfWeights *weights, int first, int count);
/* Whether that file is within the limit, or so near that the estimate may be wrong. */
gboolean pnp_pdf_weights_may_fit(const PnpPdfWeights *weights, int first, int count);
/* How many pages from @first on stay within @bytes. */
int pnp_pdf_weights_count_fitting(const PnpPdfWeights *weights, int first, double bytes);
