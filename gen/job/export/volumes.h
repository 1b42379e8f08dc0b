/* A shop's PDF, in numbered files where one cannot hold it. */
#pragma once

#include "job/run.h"
#include "write/pdf/pdf.h"

typedef struct {
    PnpPages pages;
    int together;       /* so many pages in a row stay in one file, as a front and its back do */
    gboolean last_ends; /* the last page ends each file, as the back of all cards does */
    gboolean is_listed; /* on a job sheet */
} PnpBinding;

typedef struct {
    const char *path; /* in the run's arena */
    int first, count; /* of the pages, without the last where that ends each file */
} PnpVolume;

/* Writes "@stem.pdf", or "@stem--1.pdf" and so on; a dry run only plans them. All faces were drawn before.
 * Returns: (transfer full): a PnpVolume for each. */
GArray *pnp_volumes_write(PnpRun *run, const char *stem, PnpBinding binding, const PnpPdfOptions *options);
