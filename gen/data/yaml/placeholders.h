/* Filling {{placeholders}} from a scope. */
#pragma once

#include "data/yaml/reader.h"

/* The text of a scalar with its placeholders filled. Returns: (nullable): NULL after an error. */
const char *pnp_template_fill(const PnpReader *reader, const PnpNode *scalar);

/* Reports each placeholder anywhere in @node that is malformed, or that the reader's scope lacks. */
gboolean pnp_template_check(const PnpReader *reader, const PnpNode *node);

/* The value of the column that @name gives without braces. Returns: (nullable): NULL after an error. */
const char *pnp_template_lookup(const PnpReader *reader, const PnpNode *name);
