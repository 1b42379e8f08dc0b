/* The shadow of an element: a group of its own just before the element's, whose matrix is its offset. */
#pragma once

#include "art/stencils.h"
#include "element/element.h"

typedef struct {
    PnpColor color; /* with the opacity as its alpha */
    PnpPoint offset;
    double blur;
} PnpShadow;

extern const PnpKeyTable pnp_shadow_keys;

/* Adds the shadow, if @instance asks for one, of the @element that is about to be added to @list. */
void pnp_shadow_draw(const PnpInstance *instance, const PnpGroup *element, PnpList *list);

/* Returns: (transfer full): @list, with the shadows in it offset so that they still fall the same way once
 * @motion has turned it. */
PnpList *pnp_shadows_keep_direction(PnpList *list, PnpMatrix motion);

/* Guides and other shadows cast none. */
gboolean pnp_op_casts_shadow(const PnpOp *op);

/* These add the shadow of @drawing in its place, in the opaque @ink. A bitmap takes no spot colour. */

/* shadow_hard.c */
void pnp_shadow_add_hard(PnpStencils *stencils, const PnpList *drawing, PnpColor ink, PnpList *out);

/* shadow_soft.c */
void pnp_shadow_add_soft(PnpStencils *stencils, const PnpList *drawing, PnpColor ink, double blur,
                         PnpList *out);
/* Of a bitmap's @picture, without a blur. */
void pnp_shadow_add_picture(PnpStencils *stencils, const PnpOp *picture, PnpColor ink, PnpList *out);
