/* Where a build's files go. */
#pragma once

#include "job/run.h"

typedef struct {
    const char *path;
    gboolean is_file; /* or else a folder */
    PnpFormat format;
} PnpBuildOutput;

/* Borrows the path from @job. */
PnpBuildOutput pnp_build_output(const PnpJob *job);

/* Returns: (transfer full): the file named @stem among those of @entry, where the output is a folder. */
char *pnp_build_output_path(const PnpRun *run, PnpBuildOutput output, const PnpEntry *entry,
                            const char *stem);
