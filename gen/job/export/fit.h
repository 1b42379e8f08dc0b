/* Whether a target can make a part, and how the part lies in its files. */
#pragma once

#include "job/export/shape.h"
#include "job/run.h"

typedef struct {
    const PnpEntry *entry;
    const PnpProduct *product; /* NULL where any size will do */
    gboolean turned;           /* the product is the other way up */
    gboolean has_backs;        /* that the target prints */
} PnpFit;

/* The target's bleed, safe zone and resolution. It borrows @target. */
PnpDestination pnp_target_destination(const PnpTarget *target);
/* Returns FALSE after reporting why the entry is left out or refused. */
gboolean pnp_target_fit(const PnpTarget *target, const PnpEntry *entry, PnpFit *fit);
