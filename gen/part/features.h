/* The OpenType features that a definition asks of a font. */
#pragma once

#include "data/yaml/reader.h"

/* As a PnpTextStyle takes them. Returns: (nullable): NULL where @node is or names none, and after an error.
 */
const char *pnp_read_features(const PnpReader *reader, const PnpNode *node);
