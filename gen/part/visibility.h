/* The half of preflight that asks whether the texts, icons and QR codes of a face can be seen. */
#pragma once

#include "part/part.h"
#include "sight/thumbnails.h"

/* Any thread. @face is as it will be printed. Returns whether all can. */
gboolean pnp_visibility_check(const PnpPart *part, int piece, PnpSide side, const PnpList *face,
                              PnpThumbnails *thumbnails);
