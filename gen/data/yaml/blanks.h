/* The one rule for blank cells: a value that they leave with nothing to say counts as not given. */
#pragma once

#include "data/yaml/reader.h"

/* Whether the placeholders of @node leave it empty, or with only a unit or a sign, as of "{{width}}mm". A
 * list is blank where all its items are. Reports nothing. */
gboolean pnp_value_is_blank(const PnpReader *reader, const PnpNode *node);

/* Whether @path, which the placeholders of @node made, names no file: "art/{{set}}/{{art}}.png" without art.
 */
gboolean pnp_path_is_blank(const PnpNode *node, const char *path);
