/* Opaque pictures in inks, which stand in for a transparent part of a page. Safe from any thread. */
#pragma once

#include "write/pdf/content.h"
#include "write/press/scene.h"

/* Adds pictures to @out that show @area of @scene. Their pixels are made only as the file is saved. */
void pnp_press_add_patch(const PnpPdfContext *context, PnpList *scene, PnpRect area, PnpBlending blending,
                         PnpList *out);
