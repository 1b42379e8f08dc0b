/* Colour separation for a press, through lcms2. Safe from any thread. */
#pragma once

#include "base/color.h"
#include "data/loader.h"

typedef struct PnpSeparator PnpSeparator;

/* @profile_path is a CMYK output profile, or NULL for the bundled one. @ink_limit is in per cent.
 * Returns: (nullable): NULL after an error at @place that names the file. */
PnpSeparator *pnp_separator_new(PnpLoader *loader, const char *profile_path, double ink_limit,
                                PnpPlace place);
void pnp_separator_free(PnpSeparator *separator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpSeparator, pnp_separator_free)

/* The profile's own description. */
const char *pnp_separator_get_name(const PnpSeparator *separator);

/* RGB becomes CMYK within the ink limit. Spot colours pass unchanged, and so does CMYK within the limit. */
PnpColor pnp_separator_convert(const PnpSeparator *separator, PnpColor color);

/* The colour in black ink alone that is as dark as the RGB @color. */
PnpColor pnp_separator_convert_to_black(const PnpSeparator *separator, PnpColor color);
/* The RGB colour that the press makes of a CMYK or spot @color. */
PnpColor pnp_separator_proof(const PnpSeparator *separator, PnpColor color);

/* Turns @count pixels of three bytes into four, within the ink limit. */
void pnp_separator_convert_pixels(const PnpSeparator *separator, const guint8 *rgb, guint8 *cmyk,
                                  gsize count);
/* Brings the sum of each pixel's four bytes down to @most. */
void pnp_pixels_limit_ink(guint8 *cmyk, gsize count, int most);

/* In per cent. */
double pnp_separator_get_ink_limit(const PnpSeparator *separator);
/* The major version of the profile's format. */
int pnp_separator_get_version(const PnpSeparator *separator);
/* The profile's file. */
GBytes *pnp_separator_get_profile(const PnpSeparator *separator);
/* Returns: (nullable): the registered name of its printing condition, where we know it. */
const char *pnp_separator_get_condition(const PnpSeparator *separator);
