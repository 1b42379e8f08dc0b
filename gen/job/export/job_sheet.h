/* The page that tells a shop what it is to make. */
#pragma once

#include "job/export/exporters.h"

#define PNP_JOB_SHEET_FILE "job-sheet.pdf"

/* A file of the job. Its texts live in the run's arena. */
typedef struct {
    const PnpFit *fit;
    const char *path;
    const char *layout; /* how its pages run */
    const char *colors;
    int pages;
    int pieces; /* where it holds only so many of the copies; else 0 */
} PnpJobLine;

/* Returns: (nullable): a rulebook of one page, unless even small type needs more; NULL after errors. */
PnpPart *pnp_job_sheet_new(const PnpExport *export, const PnpSeparator *separator, const GArray *lines);

const char *pnp_pdf_standard_name(PnpPdfStandard standard);
