/* PDF through libharu, for a home printer (RGB) or as PDF/X for a shop (CMYK). */
#pragma once

#include "render/separator.h"
#include "write/pdf/file.h"
#include "write/writer.h"

typedef enum { PNP_DUPLEX_NONE, PNP_DUPLEX_LONG_EDGE, PNP_DUPLEX_SHORT_EDGE } PnpDuplex;
typedef enum { PNP_PDF_X4, PNP_PDF_X1A } PnpPdfStandard;

typedef struct PnpPdfContext PnpPdfContext;

typedef struct {
    const char *title;
    const char *language; /* such as "ru"; NULL is English */
    double max_dpi;       /* finer pictures are resampled; 0 keeps them */
    PnpDuplex duplex;     /* what a home file asks of viewers, beside no scaling */
    int threads;          /* for converting pictures; 0 is one for each processor */
    gsize most_bytes;     /* of the file; 0 is PNP_MAX_PDF_BYTES */
    PnpSignature signature;
    /* The rest is for a shop, and goes to pnp_press_writer_new(). */
    const PnpSeparator *separator; /* NULL for a home file */
    PnpPdfStandard standard;
    gboolean text_as_outlines;
    /* Any thread. Returns: (transfer full) (nullable): what is written in place of the page's list. */
    PnpList *(*prepare)(const PnpPdfContext *context, const PnpPage *page, GError **error);
} PnpPdfOptions;

static inline gboolean pnp_pdf_is_x1a(const PnpPdfOptions *options)
{
    return options->separator != NULL && options->standard == PNP_PDF_X1A;
}

/* "2 GiB" */
char *pnp_pdf_size_text(double bytes);

/* Copies its arguments, but borrows @outputs and the separator. A file that fails with PNP_PDF_TOO_LARGE is
 * withdrawn. */
PnpWriter *pnp_pdf_writer_new(PnpOutputs *outputs, const char *path, const PnpPdfOptions *options);
/* A file of this one page. Any thread. */
GBytes *pnp_pdf_from_page(const PnpPage *page, const PnpPdfOptions *options, GError **error);
