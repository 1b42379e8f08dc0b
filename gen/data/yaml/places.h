/* Where each character of a scalar was typed, which libyaml does not tell. */
#pragma once

#include "data/yaml/node.h"

/* A scalar whose formulas know their lines and columns. @typed is where it starts in the source, at @span.
 * It borrows @text. */
const PnpNode *pnp_yaml_place_scalar(PnpArena *arena, PnpSpan span, const char *text, const char *typed);
