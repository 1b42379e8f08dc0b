/* The fonts that come with the program. */
#pragma once

#include "text/font/face.h"

typedef struct {
    const char *name, *file;
    const char *original; /* (nullable): the font that it was cut from, which it stands in for */
    unsigned styles;
    gboolean has_serifs;
    gboolean stays_upright; /* its script has no italic, so amid italic words it is not slanted */
} PnpBundledFamily;

/* Both take a folded name. Returns: (nullable). */
const PnpBundledFamily *pnp_bundled_family_find(const char *name);
const PnpBundledFamily *pnp_bundled_family_find_by_original(const char *name);
/* Adds a PnpFontFile for each style to @files, with its path in @arena. */
void pnp_bundled_family_list_files(const PnpBundledFamily *family, const char *folder, PnpArena *arena,
                                   GArray *files);
/* Adds the names, sorted and borrowed. */
void pnp_bundled_families_list(GPtrArray *names);
