/* `extends`: a definition merged over the templates and files that it names. */
#pragma once

#include "data/loader.h"
#include "data/yaml/node.h"

/* Returns: (nullable): the merged tree, in @arena; NULL after errors. */
const PnpNode *pnp_extends_resolve(PnpLoader *loader, PnpDiags *diags, PnpArena *arena, const PnpNode *root);

/* Returns: (transfer full): the names of the bundled templates. */
GPtrArray *pnp_templates_list(void);

/* @root with what its @kit lends: the defaults, and where that has `replace` or `markup`, those with its
 * icons, styles and colours. Its own entries win. */
const PnpNode *pnp_extends_borrow(PnpArena *arena, const PnpNode *kit, const PnpNode *root);
