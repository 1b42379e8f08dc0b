/* Flows: elements set one after another in a row or a column, each as large as it needs. */
#pragma once

#include "element/element.h"

typedef enum { PNP_FLOW_NONE, PNP_FLOW_ROW, PNP_FLOW_COLUMN } PnpFlowDirection;

/* The names of the directions; NULL-terminated. */
extern const char *const pnp_flow_names[];

typedef struct {
    PnpFlowDirection direction;
    PnpPoint gap;
    PnpAlign align;
    PnpValign valign;
    gboolean wrap, shrink;
} PnpFlowRules;

/* Fills @frame. An overflow is reported at @blame. */
void pnp_flow_draw(const PnpFlowRules *rules, const PnpSequence *sequence, PnpFrame frame,
                   const PnpNode *blame, PnpList *list);
/* Returns FALSE where nothing in it shows. */
gboolean pnp_flow_measure(const PnpFlowRules *rules, const PnpSequence *sequence, const PnpFrame *frame,
                          PnpSize room, PnpSize *size);
/* What has no size of its own in a flow is a square. In a wrapping row, only the frame bounds it. */
PnpSize pnp_flow_largest_square(PnpSize room, const PnpFrame *frame);
