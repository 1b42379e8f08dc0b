/* The circumstances in which one input is loaded. Copy it to change a member. */
#pragma once

#include "language/wording.h"
#include "part/context.h"

typedef struct PnpLoad PnpLoad;
struct PnpLoad {
    PnpContext *context;
    const PnpDestination *destination;
    const PnpFonts *fonts;  /* with the names of its kit */
    const char *language;   /* the `lang` of the definition, or else of its kit; may be NULL */
    const char *written_in; /* the same, whatever --lang asks for */
    const char *game;   /* the folder of the outermost definition, which may hold languages; may be NULL */
    PnpSize paper;      /* upright: the page of a rulebook */
    gboolean booklet;   /* rulebook pages are half the paper, to be folded */
    gboolean as_figure; /* it is shown in a rulebook or a diagram, not cut out */
    const PnpNode *kit; /* the root of the one that lists it; may be NULL */
    int depth;          /* of definitions that load definitions */
    GHashTable *inputs; /* a file set of what the run and its kits print; may be NULL */

    /* Adds the parts of a file of any kind to @parts, so that one kind can show another without knowing it.
     * Returns FALSE after errors. */
    gboolean (*read_parts)(const PnpLoad *load, const char *path, PnpPlace place, GPtrArray *parts);
};

/* Only while definitions load. Returns: (transfer none) (nullable): it lasts as long as the context. */
const PnpWording *pnp_load_get_wording(const PnpLoad *load);
