/* The shapes with `die` that a piece's faces have. */
#pragma once

#include "part/die.h"

/* Where it lies on the front. */
typedef struct {
    PnpPath path;
    PnpRect bounds;
    gboolean is_fold, even_odd, is_from_back;
    const PnpSpan *origin;
} PnpDieShape;

/* Returns: (transfer full): the PnpDieShape of each of the traced @lines. */
GArray *pnp_die_shapes_gather(const PnpList *lines);

/* Whether a blade would follow one line for both. */
gboolean pnp_die_shapes_coincide(const PnpDieShape *a, const PnpDieShape *b);
/* Whether they stand alike on the two sides of a piece, as each side is seen. */
gboolean pnp_die_shapes_stand_alike(const PnpDieShape *a, const PnpDieShape *b, const PnpDie *blank);

gboolean pnp_die_shape_is_point(const PnpDieShape *shape);
/* Whether it is a cut that would leave nothing of @blank. */
gboolean pnp_die_shape_takes_all(const PnpDieShape *shape, const PnpDie *blank);
/* Whether it is a cut round a figure that crosses itself. */
gboolean pnp_die_shape_is_tangled(const PnpDieShape *shape);
