/* The steps that prepare a page's list for a press. Each returns a list that the caller owns, or NULL where a
 * picture cannot be read. Safe from any thread. */
#pragma once

#include "write/pdf/content.h"
#include "write/press/scene.h"

/* Gives black and grey text and fine detail the black ink alone: four inks never register so finely. */
PnpList *pnp_press_use_black_ink(const PnpPdfContext *context, PnpList *list, PnpSize page);

/* Replaces all transparency with opaque colours and pictures. */
PnpList *pnp_press_flatten(const PnpPdfContext *context, PnpList *list, PnpSize page, PnpBlending blending,
                           GError **error);

/* Has solid black text and fine detail overprint, wherever the ink limit allows it. */
PnpList *pnp_press_overprint_black(const PnpPdfContext *context, PnpList *list, PnpSize page, GError **error);
