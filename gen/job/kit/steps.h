/* What a kit's guide says: its steps, in order, from the parts and the options in force. */
#pragma once

#include "job/kit/index.h"
#include "job/kit/look.h"

typedef struct {
    const char *text;        /* Markdown */
    const char *drawing;     /* templates/guide/NAME.svg */
    const PnpKitItem *tiled; /* whose map stands in place of a drawing; may be NULL */
    unsigned tools;          /* PnpTool */
    GArray *pages;           /* PnpKitPage: those that it is about */
    GPtrArray *names;        /* of the parts on them */
} PnpKitStep;

/* Returns: (transfer full): an array of PnpKitStep pointers. @binding holds the kit's own options. */
GPtrArray *pnp_kit_list_steps(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding);
