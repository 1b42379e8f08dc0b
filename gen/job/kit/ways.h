/* The other ways of making a kit, which its guide names in a line each. */
#pragma once

#include "job/kit/index.h"
#include "job/kit/look.h"

/* A way of making a kit, and the command or flags that lead to it. */
typedef struct {
    const char *flags;
    const char *text; /* Markdown */
} PnpKitWay;

/* Returns: (transfer full): a PnpKitWay for each that the steps do not give. */
GArray *pnp_kit_list_other_ways(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding);
