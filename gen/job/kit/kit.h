/* A kit: the parts of one game, and what its first page says of them. */
#pragma once

#include "job/run.h"
#include "part/definition.h"

/* Lives until the run's context is freed. */
struct PnpKit {
    PnpCommonKeys common;
    const char *description, *credit, *players, *also, *font, *heading_font;
    PnpColor accent;
    const PnpNode *parts, *header;
    double header_height;
    const PnpDefinition *definition;
};

extern const PnpKeyTable pnp_kit_keys;

/* A part as a kit lists it. */
typedef struct {
    const char *file, *name, *note;
    const PnpNode *sheet;
    gboolean optional;
    int stock; /* 0 as suits its kind, 1 card, 2 paper */
    int count;
} PnpKitPart;

/* Returns: (transfer none): the kit, whose faults have been reported. */
const PnpKit *pnp_kit_read(PnpDefinition *definition);
gboolean pnp_kit_read_part(const PnpKit *kit, int index, PnpKitPart *part);
