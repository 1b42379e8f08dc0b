/* How a part is made, as far as its sheets do not show that. A kit's guide adds printing, cutting and
 * mounting, which follow from the plan. */
#pragma once

#include <glib.h>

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
} PnpMaking;

/* The sheet is glued onto thick card before it is cut. */
extern const PnpMaking pnp_thick_making;
