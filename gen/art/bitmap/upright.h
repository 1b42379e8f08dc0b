/* The eight orientations of EXIF. */
#pragma once

#include "base/geometry.h"

/* From this one on, a picture is stored on its side. */
#define PNP_FIRST_SIDEWAYS_ORIENTATION 5

/* The map from a picture's stored unit square that stretches it, upright, over @rect. */
PnpMatrix pnp_upright_over(int orientation, PnpRect rect);
