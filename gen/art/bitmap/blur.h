/* A Gaussian blur whose cost does not depend on its width. */
#pragma once

#include "base/geometry.h"

/* Blurs one channel in place. @deviation is in pixels, across and down. All beyond the edges counts as 0. */
void pnp_blur(guint8 *samples, int width, int height, PnpSize deviation);

/* In pixels: how far that spreads a sample at most. */
int pnp_blur_reach(double deviation);
