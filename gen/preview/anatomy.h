/* The elements of one face, with their sources. Any thread, but one for each anatomy. */
#pragma once

#include "element/spot.h"
#include "preview/edit/files.h"
#include "preview/json.h"

typedef struct {
    GArray *spots; /* PnpSpot: those of elements that are typed somewhere */
    PnpSourceFiles *files;
} PnpAnatomy;

/* It must not outlast the part. */
PnpAnatomy pnp_anatomy_take(const PnpPart *part, int piece, PnpSide side);
void pnp_anatomy_clear(PnpAnatomy *anatomy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpAnatomy, pnp_anatomy_clear)

/* Returns: (nullable): NULL past the last. */
const PnpSpot *pnp_anatomy_get_spot(const PnpAnatomy *anatomy, int index);

/* Returns: (transfer full): a text that changes with any box, and with any byte of the files behind them. An
 * edit must show the one that its user saw. */
char *pnp_anatomy_seal(const PnpAnatomy *anatomy);

/* Returns: (transfer full): a Face of web/types.js, without its row. */
json_t *pnp_anatomy_survey(const PnpAnatomy *anatomy);

/* Returns the spot whose element has a key or a value at @cause, or -1. */
int pnp_anatomy_find_cause(const PnpAnatomy *anatomy, PnpSpan cause);
