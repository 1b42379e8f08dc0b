/* One run, from its context to the moment that its files take their names. */
#pragma once

#include "job/job.h"
#include "part/part.h"
#include "sheet/options.h"

typedef struct PnpKit PnpKit;

/* A part, with what its kit says about it. */
typedef struct {
    PnpPart *part;
    const PnpKit *kit;              /* may be NULL */
    PnpSheetLayer kit_sheet, sheet; /* the kit's own `sheet:`, and the one that it gives this part */
    const char *stem;               /* for its files: unique in its folder */
    const char *note;               /* may be NULL */
    gboolean optional;
    PnpStock stock;
    const PnpMaking *making;    /* may be NULL */
    gboolean is_made_otherwise; /* than its kind would have it */
    gboolean shown;             /* an illustration that the kit's rulebook prints already */
} PnpEntry;

typedef struct {
    const PnpJob *job;
    PnpDiags *diags;
    PnpSummary *summary;
    PnpContext *context;
    PnpLoad load; /* what each input starts from */
    PnpOutputs *outputs;
    GPtrArray *superseded;  /* paths of earlier files; see earlier.h */
    GPtrArray *doubtful;    /* the same, of those that may be of another export */
    gboolean keeps_earlier; /* it has only some cards or sides, and removes none of them */
    GPtrArray *heeded;      /* the names of the flags that have had an effect; see unused.h */
    GPtrArray *entries;     /* PnpEntry, in the order of the inputs */
    PnpArena arena;
} PnpRun;

/* Starts @summary too, and borrows its arguments. */
PnpRun *pnp_run_new(const PnpJob *job, const PnpDestination *destination, PnpDiags *diags,
                    PnpSummary *summary);
void pnp_run_free(PnpRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpRun, pnp_run_free)

/* For messages about the run as a whole. */
PnpPlace pnp_run_place(const PnpRun *run);
gboolean pnp_run_has_errors(const PnpRun *run);
/* Reports a failed write or a library's fault, and returns FALSE. */
gboolean pnp_run_fail(PnpRun *run, const GError *error);

/* The sheet options of a part's `sheet:`, under its kit's, under the flags. */
gboolean pnp_run_read_options(PnpRun *run, PnpSheetLayer own, PnpSheetLayer of_kit, PnpSheetLayer for_part,
                              PnpSheetOptions *options);

/* Adds a line to the summary, unless it is there. */
void pnp_run_advise(PnpRun *run, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef struct {
    int count;
    PnpPage (*draw)(gconstpointer data, int page); /* any thread */
    gconstpointer data;
} PnpPages;

/* Draws the pages on all threads and streams them to @writer, which it finishes and frees. In a dry run, or
 * with a NULL writer, they are only drawn, which checks them. */
gboolean pnp_run_write(PnpRun *run, PnpPages pages, PnpWriter *writer);
/* Its two halves, which borrow @writer. */
gboolean pnp_run_add_pages(PnpRun *run, PnpPages pages, PnpWriter *writer);
gboolean pnp_run_finish_writer(PnpRun *run, PnpWriter *writer);

/* Gives the files their names, unless there was a message that fails the run, and removes those that they
 * supersede. */
gboolean pnp_run_finish(PnpRun *run);
