/* Valid YAML that loses part of what was typed: a comma, a # or an & in text without quotes. */
#pragma once

#include "data/yaml/node.h"

/* A node of a collection, as it was typed. */
typedef struct {
    const PnpNode *node;
    gboolean plain;          /* a scalar without quotes */
    const char *start, *end; /* in the source's text */
} PnpTyped;

/* Of a collection in brackets. A map's @parts are its keys and values in turn. */
void pnp_yaml_check_commas(PnpDiags *diags, PnpNodeKind kind, const PnpTyped *parts, int count);

/* Of a plain scalar that is no key. */
void pnp_yaml_check_hash(PnpDiags *diags, const PnpTyped *value);

/* Of a plain scalar whose anchor no alias uses. */
void pnp_yaml_check_anchor(PnpDiags *diags, const PnpNode *value, const char *anchor);
