/* A file for each page: SVG in true millimetres, PNG, or a one-page PDF. */
#pragma once

#include "write/writer.h"

typedef struct {
    PnpFormat format;
    double dpi;           /* of a PNG, which is the page's size at this resolution, rounded */
    double max_dpi;       /* finer pictures in an SVG or PDF are resampled; 0 keeps them */
    const char *title;    /* of a PDF; borrowed; may be NULL */
    gboolean transparent; /* a PNG without white paper under it */
    const int *repeats;   /* borrowed: how many paths in a row each page goes to; NULL for one each */
} PnpPagesOptions;

/* Page n goes to the nth of @paths, to which the writer takes a reference. */
PnpWriter *pnp_pages_writer_new(PnpOutputs *outputs, GPtrArray *paths, const PnpPagesOptions *options);
