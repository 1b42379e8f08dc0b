/* The blocks that links lead to: where each starts, and the page that references give for it. */
#pragma once

#include "kinds/rulebook/markdown/markdown.h"

typedef struct PnpGalley PnpGalley;
typedef struct PnpTargets PnpTargets;

PnpTargets *pnp_targets_new(void);
void pnp_targets_free(PnpTargets *targets);

/* The page that a reference to @block prints: the one that it had when the book was last set. */
int pnp_targets_cite(PnpTargets *targets, const PnpBlock *block);

/* Notes that @block starts with the next strip, if a link can lead to it. */
void pnp_galley_note_target(PnpGalley *galley, const PnpBlock *block);
/* Before the galley is cut into pages: no target may now come before the page that its references give. */
void pnp_galley_hold_targets(PnpGalley *galley);
/* Once the strips have their pages. Returns whether all references gave the right ones; if not, they will
 * give these when the book is set again. */
gboolean pnp_galley_check_targets(PnpGalley *galley);
/* Once the pages are final. */
void pnp_galley_draw_anchors(PnpGalley *galley);
