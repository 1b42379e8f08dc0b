/* Where on the parts a message belongs. Any thread. */
#pragma once

#include "preview/scene.h"

typedef struct {
    PnpFaceName face;
    int spot; /* in its anatomy, or -1 */
} PnpLocation;

/* Looks for @cause in a sound scene: on the piece of @card if that is one, and else on all parts. */
gboolean pnp_scene_locate(const PnpScene *scene, PnpSpan cause, PnpFaceName card, PnpLocation *location);
