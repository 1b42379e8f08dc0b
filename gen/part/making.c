/* The ways of making that belong to no one kind. */
#include "part/making.h"

static const PnpStep thickening[] = {{"guide.thicken", "thicken", PNP_TOOL_GLUE | PNP_TOOL_THICK_CARD}, {0}};

const PnpMaking pnp_thick_making = {.before_cutting = thickening};
