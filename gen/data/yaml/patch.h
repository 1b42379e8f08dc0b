/* Changes to a manuscript, which leave every other byte as it is. */
#pragma once

#include "data/yaml/manuscript.h"

typedef struct PnpPatch PnpPatch;

/* Borrows @manuscript. */
PnpPatch *pnp_patch_new(const PnpManuscript *manuscript);
void pnp_patch_free(PnpPatch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPatch, pnp_patch_free)

/* Makes the value at @extent, which reads as @old, read as @value. What both share stays as it is typed.
 * Returns FALSE where a comment or its lines would be lost. */
gboolean pnp_patch_replace(PnpPatch *patch, const PnpExtent *extent, const PnpNode *old,
                           const PnpNode *value);

/* Adds the keys of @entries, which it must lack, to the map that the NULL-terminated @path of keys leads to
 * from @map. Maps on the way are made. Returns FALSE where something else stands in their place. */
gboolean pnp_patch_add(PnpPatch *patch, const PnpExtent *map, const char *const *path,
                       const PnpNode *entries);

/* Whether an alias names something that it changes. */
gboolean pnp_patch_changes_aliases(const PnpPatch *patch);

/* Returns: (transfer full): the changed file, in its own encoding. */
GBytes *pnp_patch_apply(PnpPatch *patch);
