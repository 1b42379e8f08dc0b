/* YAML to a tree, through libyaml's events. */
#pragma once

#include "data/loader.h"
#include "data/yaml/node.h"

/* Returns: (nullable): the one document of @source, in @arena; NULL after errors. */
const PnpNode *pnp_yaml_parse(const PnpSource *source, PnpArena *arena, PnpDiags *diags);

/* Returns: (nullable): valid until @loader is freed. A missing file is an error at @place. */
const PnpNode *pnp_yaml_load(PnpLoader *loader, const char *path, PnpPlace place);

/* Checks that @root is a map whose `pnpgen:` is a format that this release reads. */
gboolean pnp_yaml_check_format(const PnpNode *root, PnpDiags *diags);
