/* The files that `new` writes. None of them ever replaces a file. */
#pragma once

#include "job/job.h"

/* NULL-terminated. */
extern const char *const pnp_starter_kinds[];

typedef struct {
    const char *kind, *folder;
    const char *source;   /* a table or a folder of pictures, for which a deck is written; may be NULL */
    const char *schema;   /* the JSON Schema, which is saved beside the definitions */
    const char *language; /* the code for the kind "language", and else NULL */
} PnpStarter;

/* Writes all files or none. @job says how the table is read. @summary is filled either way. */
gboolean pnp_starter_write(const PnpStarter *starter, const PnpJob *job, PnpDiags *diags,
                           PnpSummary *summary);
