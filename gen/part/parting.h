/* Whether cuts leave a piece in one piece. */
#pragma once

#include "part/die.h"

/* A shape with `die`, where it lies on the front. */
typedef struct {
    PnpPath path;
    PnpRect bounds;
    gboolean is_fold, even_odd, is_from_back;
    const PnpSpan *origin;
} PnpDieShape;

/* Returns: (nullable): the one of @shapes with which @blank falls apart. */
const PnpDieShape *pnp_parting_find(const PnpDie *blank, const PnpDieShape *shapes, int count);
