/* The part of a cutter's path that lies on one tile. */
#pragma once

#include "draw/path/path.h"

/* Adds what lies of @path inside @region to @out, as open lines. */
void pnp_tile_crop_path(const PnpPath *path, PnpRect region, PnpMatrix matrix, PnpPath *out);
