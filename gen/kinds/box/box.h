/* Tuck boxes, and trays with lids. */
#pragma once

#include "part/kind.h"

extern const PnpKind pnp_box_kind;
