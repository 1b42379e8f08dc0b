/* Flattening without a picture, for a transparent thing on a flat colour. */
#pragma once

#include "draw/map.h"
#include "render/separator.h"
#include "write/press/scene.h"

/* Adds the site's operation to @out in an opaque colour. Returns FALSE where it has, or lies on, several. */
gboolean pnp_press_add_mixed(const PnpSeparator *separator, PnpBlending blending, const PnpOpSite *site,
                             PnpList *out);
