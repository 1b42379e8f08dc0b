/* The home printer as a destination, and what a destination overrules. */
#include "part/options.h"

/* Below this a picture looks soft from a home printer. */
#define HOME_DPI 150

const PnpDestination pnp_home_printer = {.bleed = -1, .safe = -1, .board_bleed = -1, .min_dpi = HOME_DPI};

double pnp_destination_bleed(const PnpDestination *destination, double own)
{
    return destination->bleed >= 0 ? destination->bleed : own;
}

double pnp_destination_safe(const PnpDestination *destination, double own)
{
    return destination->safe >= 0 ? destination->safe : own;
}
