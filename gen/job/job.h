/* What a command asks for, and what came of it. */
#pragma once

#include "base/limits.h"
#include "base/parallel.h"
#include "data/yaml/keys.h"
#include "part/options.h"
#include "part/workspace.h"
#include "write/writer.h"

typedef struct {
    PnpOptions options;        /* first, so that a key table over PnpOptions fills a job too */
    const char *const *inputs; /* NULL-terminated */
    const PnpNode *sheet;      /* the flags that are keys of `sheet:`; may be NULL */
    const PnpNode *flags;      /* all that were given; may be NULL */
    gboolean dry;              /* everything but the writing */
    PnpProgress progress;      /* may be NULL */
    PnpWorkspace *workspace;   /* of earlier runs; may be NULL */

    gboolean strict, pedantic;
    const char *only;           /* may be NULL */
    const char *record, *since; /* paths of print records; may be NULL */
    gboolean contact_sheet;

    const char *output; /* NULL is "output" */
    int format;         /* a PnpFormat, or -1 where no flag gave one */
    double dpi, max_dpi;
    gsize most_pdf_bytes;
} PnpJob;

#define PNP_JOB_DEFAULTS                                                                                     \
    {                                                                                                        \
        .format = -1, .dpi = 300, .most_pdf_bytes = PNP_MAX_PDF_BYTES                                        \
    }

/* Flags, as tables over a PnpJob: how a table is read; how inputs are loaded; how files are written. */
extern const PnpKeyTable pnp_table_flags, pnp_input_flags, pnp_output_flags;
/* The base of pnp_table_flags: those that do not lay out a bare table. */
extern const PnpKeyTable pnp_reading_flags;
/* Print records and the contact sheet. */
extern const PnpKeyTable pnp_proof_flags;
extern const char *const pnp_format_names[];

/* Returns the format that a path's ending names, or -1. */
int pnp_format_of_path(const char *path);

/* Whether it prints only some of the pieces; a kit then has no first page. */
gboolean pnp_job_is_partial(const PnpJob *job);

/* The mildest message that fails the run. */
PnpSeverity pnp_job_failing_severity(const PnpJob *job);

typedef struct {
    int cards; /* copies */
    int pages, sheets;
    GPtrArray *files;   /* that were written */
    GPtrArray *advice;  /* lines on how to print them */
    GPtrArray *changes; /* lines on what differs from a print record */
    GPtrArray *inputs;  /* every path that was read, or looked for */
} PnpSummary;

void pnp_summary_clear(PnpSummary *summary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpSummary, pnp_summary_clear)

/* Sheets for a home printer. Returns whether the run succeeded; @summary is filled either way. */
gboolean pnp_build(const PnpJob *job, PnpDiags *diags, PnpSummary *summary);
