/* How a part is made, as far as its sheets do not show that. A kit's guide adds printing, cutting and
 * mounting, which follow from the plan. */
#pragma once

#include "part/part.h"

/* Bits, in the order in which a guide lists them. */
typedef enum {
    PNP_TOOL_KNIFE = 1 << 0, /* with a steel rule and a mat */
    PNP_TOOL_SCISSORS = 1 << 1,
    PNP_TOOL_CUTTER = 1 << 2,
    PNP_TOOL_NEEDLE = 1 << 3,
    PNP_TOOL_PENCIL = 1 << 4,
    PNP_TOOL_SCORER = 1 << 5,
    PNP_TOOL_GLUE = 1 << 6,
    PNP_TOOL_TAPE = 1 << 7,
    PNP_TOOL_STAPLER = 1 << 8,
    PNP_TOOL_THICK_CARD = 1 << 9,
    PNP_TOOL_FASTENER = 1 << 10,
} PnpTool;

typedef struct {
    const char *phrase;  /* an id in language/phrases/guide.c */
    const char *drawing; /* templates/guide/NAME.svg */
    unsigned tools;
} PnpStep;

/* Static. In a kit, only parts with the same steps before cutting share sheets. */
typedef struct PnpMaking {
    const PnpStep *before_cutting, *after_cutting; /* each ends with an empty step, and may be NULL */
    gboolean says_how_to_cut;                      /* by hand, so the guide does not */
    gboolean is_of_paper;                          /* whatever its kind is printed on */
    gboolean is_solid;                             /* it is folded up, and does not lie flat */
} PnpMaking;

/* The sheet is glued onto thick card before it is cut. */
extern const PnpMaking pnp_thick_making;

typedef enum {
    PNP_ASSEMBLY_AUTO,
    PNP_ASSEMBLY_NONE,
    PNP_ASSEMBLY_THICK,
    PNP_ASSEMBLY_GLUE,
    PNP_ASSEMBLY_PIN,
    PNP_ASSEMBLY_PAD
} PnpAssembly;

extern const char *const pnp_assembly_names[];
#define PNP_ASSEMBLY_HELP                                                                                    \
    "What a kit's guide says to do with the pieces: mount them on thick card, fold and glue them, pin them " \
    "together to turn, or bind them as a pad. Default: auto, which is thick for shapes without backs or "    \
    "folds"

/* Returns: (nullable): how the pieces of @part are made. */
const PnpMaking *pnp_assembly_find_making(PnpAssembly assembly, const PnpPart *part);
