/* What shapes are painted with: colours, gradients, dashes and hatching. */
#pragma once

#include "data/yaml/keys.h"
#include "draw/list.h"

extern const PnpKeyTable pnp_gradient_keys, pnp_hatch_keys;

/* A colour, or a gradient across @box, which lives in the reader's arena. */
gboolean pnp_read_fill(const PnpReader *reader, const PnpNode *node, PnpRect box, PnpFill *fill);

/* solid or no, dashed or yes, dotted, or lengths that are drawn and left out in turn. The stroke's width must
 * be set. */
gboolean pnp_read_dashes(const PnpReader *reader, const PnpNode *node, PnpStroke *stroke);
#define PNP_DASH_HELP "solid or no, dashed or yes, dotted, or lengths that are drawn and left out in turn"

/* Fills @path with parallel lines, as a colour or a map of the hatch keys asks. */
void pnp_hatch_draw(const PnpReader *reader, const PnpNode *node, const PnpPath *path, PnpList *list);
