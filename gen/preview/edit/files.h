/* The files that a run's definitions were read from, and which of them the preview may write. */
#pragma once

#include "data/loader.h"
#include "data/yaml/manuscript.h"

typedef struct {
    const char *path;          /* as the loader has it */
    char *name;                /* for people */
    PnpBytes bytes;            /* as they were read */
    PnpManuscript *manuscript; /* NULL where the definition is only a part of the file */
    enum { PNP_FILE_OWN, PNP_FILE_BUNDLED, PNP_FILE_READ_ONLY, PNP_FILE_MADE_UP } standing;
} PnpSourceFile;

/* Looks at each file once. One thread at a time; it must not outlast @loader. */
typedef struct PnpSourceFiles PnpSourceFiles;
PnpSourceFiles *pnp_source_files_new(PnpLoader *loader);
void pnp_source_files_free(PnpSourceFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpSourceFiles, pnp_source_files_free)

/* Returns: (transfer none): that of a @source with text. */
const PnpSourceFile *pnp_source_files_get(PnpSourceFiles *files, const PnpSource *source);

/* Puts @after in place of the file at @path, whole or not at all, with the same mode. Refuses unless the file
 * still holds @before. An error's message is a sentence for the user. */
gboolean pnp_source_file_replace(const char *path, GBytes *before, GBytes *after, GError **error);
