/* A kit: the parts of one game, and what its first page says of them. */
#pragma once

#include "job/run.h"
#include "part/definition.h"
#include "part/making.h"

/* Lives until the run's context is freed. */
struct PnpKit {
    PnpCommonKeys common;
    const char *description, *credit, *players, *time, *picture, *also, *font, *heading_font;
    gboolean lacks_picture; /* it says none */
    PnpColor accent;
    const PnpNode *parts, *header;
    double header_height;
    const PnpDefinition *definition;
};

extern const PnpKeyTable pnp_kit_keys;

/* With AUTO, the kind of the part decides. */
typedef enum { PNP_KIT_STOCK_AUTO, PNP_KIT_STOCK_CARD, PNP_KIT_STOCK_PAPER } PnpKitStock;

/* A part as a kit lists it. */
typedef struct {
    const char *file, *name, *note;
    const PnpNode *sheet;
    gboolean optional;
    gboolean thick, says_thick;
    PnpAssembly assembly;
    PnpKitStock stock;
    int count;
} PnpKitPart;

/* Returns: (transfer none): the kit, whose faults have been reported. */
const PnpKit *pnp_kit_read(PnpDefinition *definition);
gboolean pnp_kit_read_part(const PnpKit *kit, int index, PnpKitPart *part);
/* Gives an entry of @part the stock and the way of making that the kit asks for. */
void pnp_kit_part_apply_making(const PnpKitPart *part, PnpPlace place, PnpEntry *entry);

static inline PnpSheetLayer pnp_kit_get_sheet(const PnpKit *kit)
{
    return (PnpSheetLayer){kit->common.sheet, &kit->definition->reader};
}

/* Returns: (transfer full): what its folder or its one file is called, such as "liubo". */
char *pnp_kit_get_short_stem(const PnpKit *kit);

/* The name of the entry's kit, or else of its part: what a run that starts with it is called. */
const char *pnp_entry_get_game_name(const PnpEntry *entry);

/* Returns: (transfer none): the kit's definition, to be changed; it lasts as long as the run. */
PnpDefinition *pnp_kit_copy_definition(PnpRun *run, const PnpKit *kit);
