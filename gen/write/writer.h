/* What every back end offers. Pages are encoded on any thread and added in order; files go through
 * PnpOutputs, so nothing takes its name before the run has succeeded. */
#pragma once

#include "base/outputs.h"
#include "draw/page.h"

typedef struct PnpWriter PnpWriter;
struct PnpWriter {
    /* Any thread. The result does not borrow @page. */
    gpointer (*encode)(PnpWriter *writer, const PnpPage *page, GError **error);
    /* Takes the result of encode(), also when it fails. */
    gboolean (*add)(PnpWriter *writer, gpointer encoded, GError **error);
    GDestroyNotify discard; /* frees a result that is not added */
    gboolean (*finish)(PnpWriter *writer, GError **error);
    void (*free)(PnpWriter *writer);
    double dpi;              /* where pages become pixels; else 0 */
    gboolean holds_pictures; /* in each encoded page */
};

static inline void pnp_writer_free(PnpWriter *writer)
{
    if (writer != NULL)
        writer->free(writer);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpWriter, pnp_writer_free)

typedef enum { PNP_FORMAT_PDF, PNP_FORMAT_SVG, PNP_FORMAT_PNG } PnpFormat;
