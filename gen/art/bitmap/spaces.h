/* ICC profiles for the colour spaces that files describe in a few numbers. */
#pragma once

#include "base/geometry.h"

/* CIE x and y. */
typedef struct {
    PnpPoint white, red, green, blue;
} PnpPrimaries;

/* A sample to the power of @exponent is its light. 0 stands for sRGB's curve, and NULL for its primaries.
 * Returns: (nullable): NULL for what is sRGB in all but name, and for nonsense. */
GBytes *pnp_space_from_gamma(double exponent, const PnpPrimaries *primaries, int channels);

GBytes *pnp_space_adobe_rgb(void);

/* The code points of ITU-T H.273. */
typedef struct {
    int primaries, transfer;
    gboolean full_range;
} PnpCodePoints;

/* Returns: (nullable): NULL for code points that are not known. */
GBytes *pnp_space_from_code_points(PnpCodePoints points, int channels);
/* Whether it holds light brighter than white, which the profile above turns into white. */
gboolean pnp_code_points_are_hdr(PnpCodePoints points);
