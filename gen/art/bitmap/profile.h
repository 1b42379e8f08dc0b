/* From a picture's own colours to sRGB. */
#pragma once

#include "art/bitmap/image.h"

/* Whether @profile is whole, and made for @channels. */
gboolean pnp_profile_is_usable(GBytes *profile, int channels);
/* Whether @profile is usable for @channels and shows colours otherwise than sRGB. */
gboolean pnp_profile_matters(GBytes *profile, int channels);
/* Grey stays grey; CMYK becomes RGB, also where @profile is NULL. */
void pnp_profile_to_srgb(GBytes *profile, PnpPixels *pixels);

/* Turns rows of 16 bits a sample into rows of 8. It converts the colours first, or the shadows of a picture
 * with a linear curve would fall into bands. */
typedef struct PnpNarrower PnpNarrower;

/* @profile may be NULL, and is for grey or RGB. */
PnpNarrower *pnp_narrower_new(GBytes *profile, int channels, gboolean has_alpha);
void pnp_narrower_free(PnpNarrower *narrower);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpNarrower, pnp_narrower_free)

void pnp_narrow_row(const PnpNarrower *narrower, const guint16 *from, guint8 *to, int width);
