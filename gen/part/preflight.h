/* Checks a drawn face for what would spoil the print. */
#pragma once

#include "part/part.h"

/* Text smaller than this, in points, is not read easily. */
#define PNP_SMALLEST_TEXT 5

/* The origin of operations that the definition asks not to check. */
extern const PnpSpan pnp_unchecked_origin;

struct PnpPreflight *pnp_preflight_new(PnpArena *arena);

/* Any thread. */
void pnp_preflight_face(const PnpPart *part, int piece, PnpSide side, const PnpList *face);

/* Reports the text, QR codes and counted repetitions of @list that @clip would hide, each at its own origin.
 * Messages call the clip @name, and take their card from @place. */
void pnp_preflight_clip(const PnpList *list, const PnpPath *clip, const char *name, PnpPlace place);
/* The same for the clip of a group, and for a rectangle. */
void pnp_preflight_group(const PnpGroup *group, const char *name, PnpPlace place);
void pnp_preflight_window(const PnpList *list, PnpRect window, const char *name, PnpPlace place);
