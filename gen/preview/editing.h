/* Moves an element by changing the user's file. */
#pragma once

#include "preview/live.h"

typedef struct {
    PnpFaceName face;
    int spot;
    const char *seal; /* of the anatomy in which the user chose it */
    PnpRect box;      /* for its grip */
} PnpEdit;

/* Needs the gate alone. Nothing is written unless the changed file has been loaded, and puts the element
 * there. An error's message is a sentence for the user. */
gboolean pnp_live_edit(PnpLive *live, PnpEdit edit, GError **error);
