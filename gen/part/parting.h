/* Whether cuts leave a piece in one piece. */
#pragma once

#include "part/die_shape.h"

/* Returns: (nullable): the one of @shapes with which @blank falls apart. */
const PnpDieShape *pnp_parting_find(const PnpDie *blank, const PnpDieShape *shapes, int count);
